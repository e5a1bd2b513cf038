package roguemind.content;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import roguemind.content.syntax.ContentLine;
import roguemind.content.syntax.ContentSection;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;

/** Reads the heights of a room's floor, and refuses any that could not be walked. */
record LevelReader(ContentSection entry, Rect inside, Set<Cell> blocked, List<Cell> walls) {
    /** In centimetres, row by row, or none if the room is flat. */
    List<Integer> read() {
        List<ContentLine> rows = entry.all("level");
        if (rows.isEmpty()) {
            return List.of();
        }
        int step = (int) Math.round(100 * entry.one("step").number(0, -0.45, 0.45));
        double ceiling = RoomStyle.ceiling(entry.one("height"), 0);
        if (rows.size() != inside.height()) {
            throw rows.get(0)
                    .mistake("there are " + rows.size() + " 'level' lines, for " + inside.height()
                            + " rows inside the wall");
        }
        List<Integer> levels = new ArrayList<>();
        for (ContentLine row : rows) {
            if (!row.typed(0).matches("[0-9]{" + inside.width() + "}")) {
                throw row.mistake("a 'level' line is " + inside.width() + " digits, one for each cell inside the wall");
            }
            row.typed(0).chars().forEach(digit -> levels.add(step * (digit - '0')));
        }
        inside.cells().forEach(cell -> check(cell, levels, ceiling, rows.get(cell.y())));
        return List.copyOf(levels);
    }

    private void check(Cell cell, List<Integer> levels, double ceiling, ContentLine row) {
        int level = levels.get(inside.indexOf(cell));
        String where = "column " + (cell.x() + 1);
        if (level != 0 && !inside.grown(-1).contains(cell)) {
            throw row.mistake(where + " is by the outer wall, where a doorway may be cut, and so must be 0");
        }
        if (!RoomPlan.fitsUnder(level, ceiling)) {
            throw row.mistake(where + " is too deep, or too near the ceiling");
        }
        for (Side side : Side.ALL) {
            Cell next = cell.step(side);
            if (inside.contains(next)
                    && !blocked.contains(cell)
                    && !walls.contains(next)
                    && level - levels.get(inside.indexOf(next)) > RoomPlan.HIGHEST_STEP) {
                throw row.mistake(where + " is above a drop of over " + RoomPlan.HIGHEST_STEP
                        + " cm, and needs a rail or something else solid on it");
            }
        }
    }
}
