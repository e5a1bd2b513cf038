package roguemind.front.view;

import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Point;
import roguemind.render.frame.Shift;
import roguemind.world.Command;
import roguemind.world.WorldView;
import roguemind.world.state.Outcome;
import roguemind.world.state.Player;

/**
 * Places the view between ticks. Bodies are drawn on their way from the last tick but one to the last. Looking is not delayed: it
 * is drawn as the next tick will make it.
 */
public final class Interpolation {
    /** Further than anything runs in a tick, so it was a link, a knot or the director. */
    private static final double JUMP_METRES = 0.15;

    private static final double JUMP_DEGREES = 15;

    private Shift back = Shift.NONE;

    /** Plays a tick, and notes what it changed. */
    public void follow(WorldView world, Command command, Runnable tick) {
        Player was = world.player();
        Point creatureWas = world.creature().pose().at();
        tick.run();
        Player now = world.player();
        Point step = stepBack(was.pose().at(), now.pose().at());
        Point creatureStep = stepBack(creatureWas, world.creature().pose().at());
        // The rules turn the head too, as in looking back.
        double turnedByRules = Angles.turn(now.gaze(), was.gaze() + command.turn());
        double sunk = was.posture().eyeHeight() - now.posture().eyeHeight();
        double turn = Math.abs(turnedByRules) < JUMP_DEGREES ? turnedByRules : 0;
        back = new Shift(step.x(), step.y(), sunk, turn, 0, creatureStep.x(), creatureStep.y(), -Ticks.seconds(1));
    }

    private static Point stepBack(Point was, Point now) {
        return was.distanceTo(now) < JUMP_METRES ? new Point(was.x() - now.x(), was.y() - now.y()) : new Point(0, 0);
    }

    /** At a share of the way to the next tick, with the looking that has been asked for since the last. */
    public Shift at(WorldView world, double share, Command looking) {
        double left = 1 - share;
        return world.outcome() != Outcome.PLAYING || world.playerCaught()
                ? Shift.NONE
                : new Shift(
                        left * back.x(),
                        left * back.y(),
                        left * back.eyeHeight(),
                        left * back.turn() + looking.turn(),
                        looking.pitch(),
                        left * back.creatureX(),
                        left * back.creatureY(),
                        left * back.seconds());
    }
}
