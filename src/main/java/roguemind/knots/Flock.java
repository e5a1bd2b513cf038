package roguemind.knots;

import java.util.List;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.maze.Feet;
import roguemind.maze.KnotSite;
import roguemind.world.state.Player;

/** How the chairs of a knot move: toward the player and apart from each other, and out of the way when they are walked into. */
final class Flock {
    private static final double KEEPS_METRES = 2.3;
    private static final double APART_METRES = 1.2;
    private static final double TOUCH_METRES = 0.62;

    /** Where each chair stands when it jams the gate, in metres to the side of the gate and in front of it. */
    private static final List<Point> JAM = List.of(
            new Point(-0.6, 0.45),
            new Point(0.05, 0.4),
            new Point(0.68, 0.5),
            new Point(-0.35, 1.1),
            new Point(0.35, 1.15),
            new Point(-1.1, 1),
            new Point(1.15, 1.05));

    private final PuzzleContext context;

    /** The places of the chairs that jam the gate. */
    final List<Pose> jam;

    Flock(PuzzleContext context) {
        this.context = context;
        KnotSite site = context.site();
        jam = Lists.map(
                JAM,
                spot -> new Pose(
                        site.at(spot.x(), spot.y()),
                        Angles.wrap(site.forward().opposite().heading() + 40 * Angles.sin(900 * spot.x()))));
    }

    /** A step of some metres toward the player and away from the other chairs, if there is room for it. */
    Pose stepped(Pose chair, List<Pose> all, double metres) {
        Point player = context.eye().at();
        if (chair.at().distanceTo(player) <= KEEPS_METRES) {
            return chair;
        }
        Point aim = chair.at().moved(chair.at().headingTo(player), 1);
        for (Pose other : all) {
            double apart = other.at().distanceTo(chair.at());
            aim = apart > 0 && apart < APART_METRES
                    ? aim.moved(other.at().headingTo(chair.at()), 2 * (APART_METRES - apart))
                    : aim;
        }
        Point next = chair.at()
                .moved(
                        chair.at().headingTo(aim),
                        metres * Math.min(1, chair.at().distanceTo(aim)));
        return fits(next) ? new Pose(next, next.headingTo(player)) : chair;
    }

    private boolean fits(Point at) {
        return context.site().hall().contains(Feet.under(at)) && Feet.fits(context.grid(), at);
    }

    /** Resolves a collision with the player. A chair that jams the door stops them, and any other is pushed aside, so that nobody is boxed in. */
    Pose bumped(Pose chair) {
        Point player = context.eye().at();
        if (chair.at().distanceTo(player) >= TOUCH_METRES) {
            return chair;
        }
        if (jam.contains(chair)) {
            Point back = player.moved(context.site().forward().heading(), -Player.SPRINTING_SPEED / Ticks.PER_SECOND);
            context.movePlayer(fits(back) ? back : player);
            return chair;
        }
        Point aside = player.moved(player.headingTo(chair.at()) + 4, TOUCH_METRES);
        return fits(aside) ? new Pose(aside, chair.heading()) : chair;
    }
}
