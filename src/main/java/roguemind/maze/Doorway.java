package roguemind.maze;

import java.util.List;
import roguemind.core.Lists;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;

/** A gap in a wall, one cell thick and at least two wide. */
public record Doorway(Rect cells, Kind kind) {
    /** Metres from the floor to the lintel. */
    public static final double HEIGHT = 2.15;

    /** Nothing stands on a cell that is within this many of a doorway, which keeps a metre and a half clear. */
    private static final int CLEAR_CELLS = 2;

    /** What fills the gap. */
    public enum Kind {
        OPEN,
        DOOR,
        /** A door that the player drew. */
        CHALK,
        /** Can be seen through, but not crossed. */
        WINDOW,
        /** A window that shut eyes can open, in a doorway on the way to a goal. */
        BARRED
    }

    /** The two-cell gap that starts at a cell, and is crossed by walking toward or away from a side. */
    public static Doorway at(Cell first, Side through, Kind kind) {
        return new Doorway(
                through.dx() != 0 ? new Rect(first.x(), first.y(), 1, 2) : new Rect(first.x(), first.y(), 2, 1), kind);
    }

    /** Every place for a doorway in a wall, away from its corners unless it is very short. */
    public static List<Doorway> sitesIn(Rect wall, Side through) {
        List<Cell> cells = wall.cells();
        int margin = cells.size() >= 4 ? 1 : 0;
        return Lists.map(cells.subList(margin, cells.size() - 1 - margin), first -> at(first, through, Kind.OPEN));
    }

    /** The direction across the doorway: east or south. A door hangs on the other face and swings this way, into the wall. */
    public Side through() {
        return cells.width() == 1 ? Side.EAST : Side.SOUTH;
    }

    /** The cells on either side of it. */
    public List<Rect> thresholds() {
        return List.of(cells.beside(through().opposite()), cells.beside(through()));
    }

    /** Whether it opens into an area from outside. */
    public boolean borders(Rect area) {
        return area.touches(cells)
                && !area.overlaps(cells)
                && (area.overlaps(cells.beside(through()))
                        || area.overlaps(cells.beside(through().opposite())));
    }

    /** The cells round it that are kept clear of furniture. A window needs none. */
    public Rect clearing() {
        return cells.grown(kind == Kind.WINDOW ? 0 : CLEAR_CELLS);
    }

    public boolean hasDoor() {
        return kind == Kind.DOOR || kind == Kind.CHALK;
    }

    public boolean passable() {
        return kind != Kind.WINDOW && kind != Kind.BARRED;
    }
}
