package roguemind.maze;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import roguemind.content.Theme;
import roguemind.core.Numbers;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;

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
        Optional<Point> direct = Optional.of(thing)
                .filter(at -> eye.distanceTo(at) < Theme.CLEAREST_METRES && Sight.clear(grid, eye, at));
        if (grid.portals().stream().noneMatch(portal -> faces(portal.in(), eye))) {
            return direct;
        }
        return Stream.concat(
                        direct.stream(),
                        images(grid, eye, thing, Link.DEEPEST)
                                .filter(image -> follow(grid, eye, image)
                                        .filter(end -> end.distanceTo(thing) < 1e-3)
                                        .isPresent()))
                .min(Comparator.comparingDouble(eye::distanceTo));
    }

    private static boolean faces(WallFace face, Point point) {
        return face.isBefore(point) && face.cells().distanceTo(point) < Theme.CLEAREST_METRES;
    }

    /** Where it would seem to be through each chain of links, whether or not anything is in the way. */
    private static Stream<Point> images(Grid grid, Point eye, Point thing, int links) {
        return links == 0
                ? Stream.empty()
                : grid.portals().stream()
                        .filter(portal -> faces(portal.in(), eye))
                        .flatMap(portal -> Stream.concat(
                                        Stream.of(thing), images(grid, portal.apply(eye), thing, links - 1))
                                .filter(image -> faces(portal.out(), image))
                                .map(portal.back()::apply))
                        .filter(image -> image.distanceTo(eye) < Theme.CLEAREST_METRES);
    }
}
