package roguemind.core.geometry;

import java.util.List;

/** The four ways along the grid, in order of heading. */
public enum Side {
    EAST(1, 0),
    SOUTH(0, 1),
    WEST(-1, 0),
    NORTH(0, -1);

    public static final List<Side> ALL = List.of(values());

    private static final Side[] IN_ORDER = values();

    private final int dx;
    private final int dy;

    Side(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    public static Side nearest(double heading) {
        return ALL.get((int) Math.round(Angles.wrap(heading) / 90) % 4);
    }

    public int dx() {
        return dx;
    }

    public int dy() {
        return dy;
    }

    public double heading() {
        return ordinal() * 90.0;
    }

    public Side right() {
        return IN_ORDER[(ordinal() + 1) & 3];
    }

    public Side opposite() {
        return IN_ORDER[(ordinal() + 2) & 3];
    }
}
