package roguemind.maze;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;

/** How a body moves among whole cells. The player also meets the outlines of furniture, in {@code Footwork}. */
public final class Feet {
    public static final double RADIUS = 0.25;

    private static final double GAP = 1e-6;

    /** A body that clips a corner by less than this is eased round it. */
    private static final double CORNER = 0.22;

    private Feet() {}

    /** Takes a short step, one axis at a time, so that a body slides along what it cannot cross. */
    public static Point step(Grid grid, IntPredicate open, Point from, double dx, double dy) {
        Predicate<Point> fits = at -> fits(grid, open, at);
        return stepAlong(fits, stepAlong(fits, from, dx, dy, Side.EAST), dy, dx, Side.SOUTH);
    }

    private static Point stepAlong(Predicate<Point> fits, Point from, double metres, double sideways, Side axis) {
        Point to = shifted(from, axis, metres);
        if (fits.test(to)) {
            return to;
        }
        double at = axis == Side.EAST ? from.x() : from.y();
        double touching = metres > 0
                ? Math.floor(at + metres + RADIUS) - RADIUS - GAP
                : Math.floor(at + metres - RADIUS) + 1 + RADIUS + GAP;
        Point stopped = shifted(from, axis, touching - at);
        if (Math.abs(metres) > 2 * Math.abs(sideways)) {
            for (Side way : List.of(axis.right(), axis.right().opposite())) {
                Point eased = shifted(stopped, way, Math.abs(metres) / 2);
                if (fits.test(shifted(to, way, CORNER)) && fits.test(eased)) {
                    return eased;
                }
            }
        }
        return fits.test(stopped) ? stopped : from;
    }

    private static Point shifted(Point point, Side way, double metres) {
        return new Point(point.x() + way.dx() * metres, point.y() + way.dy() * metres);
    }

    /** The cells that a body at this point touches. */
    public static Rect under(Point at) {
        return Rect.around(at, RADIUS);
    }

    public static boolean fits(Grid grid, Point at) {
        return fits(grid, index -> !grid.stopsFeet(index), at);
    }

    /** Whether the player may be at a point: clear of every {@link Grid#barrier}, though perhaps in or over furniture. */
    public static boolean fitsPlayer(Grid grid, Point at) {
        return fits(grid, index -> !grid.barrier(index), at);
    }

    public static boolean fits(Grid grid, IntPredicate open, Point at) {
        int left = Cell.floor(at.x() - RADIUS);
        int right = Cell.floor(at.x() + RADIUS);
        int top = Cell.floor(at.y() - RADIUS);
        int bottom = Cell.floor(at.y() + RADIUS);
        if (open.test(grid.index(left, top))
                && open.test(grid.index(right, top))
                && open.test(grid.index(left, bottom))
                && open.test(grid.index(right, bottom))) {
            return true;
        }
        // A body that is part way through a link must fit on both sides of it.
        Rect under = under(at);
        for (Portal portal : grid.portals()) {
            if (portal.in().cells().overlaps(under)
                    && fitsBefore(grid, open, portal.in(), at)
                    && fitsBefore(grid, open, portal.out(), portal.apply(at))) {
                return true;
            }
        }
        return false;
    }

    private static boolean fitsBefore(Grid grid, IntPredicate open, WallFace face, Point at) {
        return under(at).overlaps(face.front())
                && under(at).all(cell -> face.cells().contains(cell) || open.test(grid.index(cell)));
    }

    /** The portal that a body which has just stepped to a point has gone through, if any. Of two on one wall, it is the nearer. */
    public static Optional<Portal> crossed(Grid grid, Point at) {
        return grid.linked(grid.index(at))
                ? grid.portals().stream()
                        .filter(portal -> portal.in().cells().contains(at.cell()))
                        .min(Comparator.comparingDouble(
                                portal -> portal.in().front().distanceTo(at)))
                : Optional.empty();
    }

    /** The pose in which a body comes out of a portal, nudged just clear of the far wall. */
    public static Pose through(Portal portal, Pose pose) {
        Pose beyond = portal.apply(pose);
        return new Pose(shifted(beyond.at(), portal.out().through(), -GAP), beyond.heading());
    }

    /** Whether a body can walk straight between two points and touch only open cells. */
    public static boolean straight(Rect bounds, Point from, Point to, IntPredicate open) {
        for (int corner = 0; corner < 4; corner++) {
            double dx = corner % 2 == 0 ? -RADIUS : RADIUS;
            double dy = corner < 2 ? -RADIUS : RADIUS;
            if (!Sight.unbroken(bounds, from.x() + dx, from.y() + dy, to.x() + dx, to.y() + dy, open, 0)) {
                return false;
            }
        }
        return true;
    }
}
