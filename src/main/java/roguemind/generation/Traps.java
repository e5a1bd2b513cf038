package roguemind.generation;

import java.util.List;
import java.util.Optional;
import roguemind.core.Dice;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Pathfinder;
import roguemind.maze.Placement;

/** Lays a trap only where it makes a choice: in plain sight, across the short way between two doorways, with a longer way round. */
record Traps(Draft draft, Dice dice) {
    /** The share of leaves that are searched for such a place. Few have one. */
    private static final double SEARCHED = 0.5;

    private static final int WIDEST = 3;
    /** The steps that going round must add. A trap costs about this much time, and is loud besides. */
    private static final int LEAST_DETOUR = 4;
    /** Cells of bare floor on both sides, from which it is seen before it is under the picture. */
    private static final int SEEN_FROM = 3;

    void lay() {
        if (draft.thresholds().size() < 2 || !dice.chance(SEARCHED)) {
            return;
        }
        List<Rect> doorways = dice.shuffled(draft.thresholds());
        Pathfinder pathfinder = new Pathfinder(draft.area());
        Cell from = doorways.get(0).corner();
        Cell to = doorways.get(1).corner();
        List<Cell> way = path(pathfinder, from, to, Rect.of(from));
        for (int i = 1; i < way.size(); i++) {
            Cell cell = way.get(i);
            Optional<Rect> gap =
                    gapAcross(cell, Side.nearest(way.get(i - 1).centre().headingTo(cell.centre())));
            if (gap.isPresent() && path(pathfinder, from, to, gap.get()).size() >= way.size() + LEAST_DETOUR) {
                gap.get()
                        .cells()
                        .forEach(each -> draft.add(new Placement(
                                draft.theme().trap(),
                                each.centre(),
                                dice.pick(Side.ALL).heading())));
                return;
            }
        }
    }

    private List<Cell> path(Pathfinder pathfinder, Cell from, Cell to, Rect barred) {
        Rect area = draft.area();
        return pathfinder.find(
                from,
                to,
                1,
                index ->
                        draft.isWalkable(area.x(index), area.y(index)) && !barred.contains(area.x(index), area.y(index))
                                ? 1
                                : 0);
    }

    /** The narrow run of floor through a cell, across someone's way, if it is bounded at both ends and can be seen from both sides. */
    private Optional<Rect> gapAcross(Cell cell, Side along) {
        Rect gap = Rect.spanning(
                lastBare(cell, along.right()), lastBare(cell, along.right().opposite()));
        return gap.area() <= WIDEST
                        && gap.allAt(draft::isVacant)
                        && !draft.isByADoorway(gap)
                        && Rect.spanning(cell.step(along, SEEN_FROM), cell.step(along, -SEEN_FROM))
                                .allAt(draft::isBare)
                ? Optional.of(gap)
                : Optional.empty();
    }

    private Cell lastBare(Cell from, Side toward) {
        int steps = 0;
        while (steps < WIDEST && draft.isBare(from.step(toward, steps + 1))) {
            steps++;
        }
        return from.step(toward, steps);
    }
}
