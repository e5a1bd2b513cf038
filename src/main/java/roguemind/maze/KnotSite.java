package roguemind.maze;

import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;

/** Where a knot lies.
 *
 * @param gate the stretch of its far wall that the key's room is behind
 */
public record KnotSite(Rect hall, Doorway entrance, WallFace gate) {
    private static final int FORECOURT_DEPTH = 19;
    /** Cells of the forecourt on each side of the entrance. */
    private static final int FORECOURT_WING = 9;

    /** From the entrance toward the gate. */
    public Side forward() {
        return gate.through();
    }

    /** The point that lies {@code across} metres right of the gate's middle, and {@code before} metres in front of it. */
    public Point at(double across, double before) {
        return gate.middle()
                .moved(forward().right().heading(), across)
                .moved(forward().heading(), -before);
    }

    /** How far before the gate's wall a point is. */
    public double before(Point point) {
        Point middle = gate.middle();
        return (middle.x() - point.x()) * forward().dx()
                + (middle.y() - point.y()) * forward().dy();
    }

    /** How far to the right of the gate's middle a point is. */
    public double across(Point point) {
        Point middle = gate.middle();
        return (point.x() - middle.x()) * forward().right().dx()
                + (point.y() - middle.y()) * forward().right().dy();
    }

    /** The floor just outside the entrance. */
    public Rect porch() {
        return entrance.cells().beside(forward().opposite());
    }

    /** The ground outside the entrance that a great room may take. */
    public Rect forecourt() {
        Side out = forward().opposite();
        Side across = out.right();
        Rect middle =
                porch().union(porch().shifted(out.dx() * (FORECOURT_DEPTH - 1), out.dy() * (FORECOURT_DEPTH - 1)));
        return middle.shifted(across.dx() * FORECOURT_WING, across.dy() * FORECOURT_WING)
                .union(middle.shifted(-across.dx() * FORECOURT_WING, -across.dy() * FORECOURT_WING));
    }

    /** The gate, as it is met from the key's room. */
    public WallFace gateFromHome() {
        return new WallFace(gate.cells(), forward().opposite());
    }
}
