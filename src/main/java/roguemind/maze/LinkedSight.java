package roguemind.maze;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import roguemind.content.Theme;
import roguemind.core.Numbers;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;

/** Straight lines that go through links. */
public final class LinkedSight {
    private static final double HAIR = 1e-7;

    private LinkedSight() {}

    /** Where a line toward a point really ends, or nothing if something opaque stops it. */
    public static Optional<Point> follow(Grid grid, Point from, Point toward) {
        GridRay ray = new GridRay();
        Point start = from;
        Point end = toward;
        for (int links = 0; links <= Link.DEEPEST; links++) {
            double dx = end.x() - start.x();
            double dy = end.y() - start.y();
            ray.start(start.x(), start.y(), dx, dy);
            do {
                ray.step();
            } while (ray.depth() < 1 && !grid.opaque(grid.index(ray.x(), ray.y())));
            Portal portal = ray.depth() < 1 ? grid.portal(grid.index(ray.x(), ray.y()), ray.side()) : null;
            if (portal == null) {
                return ray.depth() < 1 ? Optional.empty() : Optional.of(end);
            }
            Point crossing = portal.apply(new Point(start.x() + dx * ray.depth(), start.y() + dy * ray.depth()));
            Rect front = portal.out().front();
            start = new Point(
                    Numbers.clamp(crossing.x(), front.x() + HAIR, front.right() - HAIR),
                    Numbers.clamp(crossing.y(), front.y() + HAIR, front.bottom() - HAIR));
            end = portal.apply(end);
        }
        return Optional.empty();
    }

    /** Where something seems to be, by the shortest clear line to it, or nothing if there is none within the fog. */
    public static Optional<Point> apparent(Grid grid, Point eye, Point thing) {
        return apparent(grid, eye, thing, Theme.CLEAREST_METRES);
    }

    /** The same, but no farther off than some metres. */
    public static Optional<Point> apparent(Grid grid, Point eye, Point thing, double metres) {
        Point nearest = eye.distanceTo(thing) < Math.min(metres, Theme.CLEAREST_METRES) && Sight.clear(grid, eye, thing)
                ? thing
                : null;
        for (Portal portal : grid.portals()) {
            if (faces(portal.in(), eye)
                    && portal.in().cells().distanceTo(eye) < metres
                    && showsAtAll(grid, portal.in(), eye)) {
                for (Point image : images(grid, portal, eye, thing, Link.DEEPEST)) {
                    if (eye.distanceTo(image) < (nearest == null ? metres : eye.distanceTo(nearest))
                            && follow(grid, eye, image)
                                    .filter(end -> end.distanceTo(thing) < 1e-3)
                                    .isPresent()) {
                        nearest = image;
                    }
                }
            }
        }
        return Optional.ofNullable(nearest);
    }

    /** A few rays rule out most links, and spare the search through them. */
    private static boolean showsAtAll(Grid grid, WallFace face, Point eye) {
        Point middle = face.middle();
        Side through = face.through();
        int half = face.cells().area();
        for (int step = -half; step <= half; step++) {
            double along = 0.49 * step;
            if (Sight.clear(
                    grid,
                    eye,
                    new Point(
                            middle.x() + along * through.dy() - HAIR * through.dx(),
                            middle.y() + along * through.dx() - HAIR * through.dy()))) {
                return true;
            }
        }
        return false;
    }

    private static boolean faces(WallFace face, Point point) {
        return face.isBefore(point) && face.cells().distanceTo(point) < Theme.CLEAREST_METRES;
    }

    /** Where it would seem to be through each chain of links that begins with one, whether or not anything is in the way. */
    private static List<Point> images(Grid grid, Portal first, Point eye, Point thing, int links) {
        Point beyond = first.apply(eye);
        List<Point> images = new ArrayList<>(1);
        images.add(thing);
        for (int i = 0; links > 1 && i < grid.portals().size(); i++) {
            Portal next = grid.portals().get(i);
            if (faces(next.in(), beyond) && first.out().isBefore(next.in().middle())) {
                images.addAll(images(grid, next, beyond, thing, links - 1));
            }
        }
        images.removeIf(image -> !faces(first.out(), image));
        images.replaceAll(first.back()::apply);
        images.removeIf(image -> image.distanceTo(eye) >= Theme.CLEAREST_METRES);
        return images;
    }
}
