package roguemind.knots;

import java.util.List;
import roguemind.content.Content;
import roguemind.core.BadInput;
import roguemind.core.Dice;
import roguemind.core.IfAbsent;
import roguemind.core.Message;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Side;
import roguemind.maze.KnotSite;
import roguemind.maze.Placement;
import roguemind.world.Command;
import roguemind.world.stage.KnotScene;

/** A corridor whose end comes no nearer to anyone who faces it. The end wall is a prop that keeps its distance, and the corridor repeats, so the player can be put back by one length of it with nothing to show for that.
 * In the second beat it cannot be walked to at all, and comes to whoever stands still and waits. */
final class LongCorridor implements Puzzle {
    private static final int PERIOD = 4;
    private static final double KEEPS_METRES = 10;
    private static final double ARM_METRES = 1.2;
    /** Nearer to the gate than this, the light no longer repeats. */
    private static final double LAST_METRES = 2;

    private static final double AWAY_DEGREES = 120;

    // The second beat: where the player is held, and how the end comes and goes.
    private static final double HELD_METRES = 14;
    private static final double PULL_A_TICK = 0.05;
    private static final double RESTS_METRES = 4;
    private static final double COMES_A_TICK = 1.3 / Ticks.PER_SECOND;
    private static final double FLEES_A_TICK = 7.0 / Ticks.PER_SECOND;
    private static final int SHY_TICKS = Ticks.of(2.5);
    private static final int LONGEST = 7 * PERIOD;

    /** Metres from the gate to the end, the nearest to the end that the player has got, and the ticks for which they have stood still. */
    record State(double end, double nearest, @IfAbsent("0") int waited) {
        State {
            BadInput.unless(
                    end >= LAST_METRES && end <= LONGEST && nearest > 0 && nearest <= KEEPS_METRES,
                    Message.of("damaged.knot"));
        }
    }

    private final PuzzleContext context;
    private State state;

    static Hall hall(Content content, Dice dice) {
        int length = PERIOD * dice.between(6, 7);
        Hall hall = new Hall(content, 4, length, 1, 1, 2.8)
                .lined(dice.pick(List.of("landing", "hotel")))
                .withCover();
        String hung = dice.pick(List.of("picture", "clock", "night-window"));
        for (int y = 0; y < length; y += PERIOD) {
            hall.put("hall-lamp", 2, y + 2, Side.SOUTH)
                    .put("side-door", new Cell(0, y), Side.EAST)
                    .put(hung, new Cell(3, y + 1), Side.WEST)
                    .put("footprints", 2, y + 1, Side.SOUTH)
                    .put("footprints", 2, y + 3, Side.SOUTH);
        }
        return hall;
    }

    LongCorridor(PuzzleContext context) {
        this.context = context;
        state = context.keep(new State(LAST_METRES + PERIOD, KEEPS_METRES, 0), () -> state);
    }

    @Override
    public void tick(Command command) {
        if (context.secondBeat()) {
            comeToWhoeverWaits(command.forward() == 0 && command.strafe() == 0);
        } else {
            keepFromWhoeverFacesIt();
        }
    }

    @Override
    public void twist() {
        context.carryPlayer(
                context.site().at(0, HELD_METRES), context.site().forward().heading());
        state = new State(RESTS_METRES, KEEPS_METRES, 0);
    }

    private void comeToWhoeverWaits(boolean still) {
        KnotSite site = context.site();
        double before = site.before(context.eye().at());
        if (before < HELD_METRES) {
            context.movePlayer(
                    context.eye().at().moved(site.forward().heading(), (before - HELD_METRES) * PULL_A_TICK));
        }
        boolean comes = state.waited() > SHY_TICKS && context.onScreen(site.at(0, state.end()), 0);
        double end = !still
                ? Numbers.approach(state.end(), RESTS_METRES, FLEES_A_TICK)
                : state.end() + (comes ? COMES_A_TICK : 0);
        double gap = Numbers.clamp(before - end, ARM_METRES, KEEPS_METRES);
        if (comes && still) {
            context.answerPassing(-state.nearest(), -gap, -9, -6, -3.5);
        }
        if (!still && state.waited() > SHY_TICKS && state.end() > RESTS_METRES + 1) {
            context.undo();
        }
        state = new State(end, gap, still ? state.waited() + 1 : 0);
        if (gap == ARM_METRES && still) {
            context.darken();
            context.carryPlayer(site.at(0, 1.5), site.forward().heading());
            context.finishBeat(site.gate());
        }
    }

    private void keepFromWhoeverFacesIt() {
        KnotSite site = context.site();
        Pose eye = context.eye();
        double gap = site.before(eye.at()) - state.end();
        if (gap >= state.nearest()) {
            return;
        }
        if (Math.abs(Angles.turn(eye.heading(), site.forward().heading())) < AWAY_DEGREES) {
            recede(state.end() - (state.nearest() - gap));
        } else if (gap > ARM_METRES) {
            context.answerPassing(-state.nearest(), -gap, -9, -6, -3.5);
            state = new State(state.end(), gap, 0);
        } else {
            context.finishBeat(site.gate());
        }
    }

    private void recede(double end) {
        int back = PERIOD * (int) Math.ceil(Math.max(0, LAST_METRES - end) / PERIOD);
        context.movePlayer(context.eye().at().moved(context.site().forward().heading(), -back));
        state = new State(end + back, state.nearest(), 0);
    }

    @Override
    public KnotScene scene() {
        KnotSite site = context.site();
        Pose end = new Pose(
                site.at(0, state.end() + 0.5), site.forward().opposite().heading());
        return KnotScene.of(
                List.of(context.piece("corridor-end", end), context.piece("knot-door", end)),
                Numbers.ramp(state.nearest(), KEEPS_METRES, ARM_METRES));
    }

    /** Footprints that walk backwards toward the corridor's end, ahead of the player. In the second beat, a chair to wait on. */
    @Override
    public List<Placement> nudge() {
        if (context.secondBeat()) {
            return List.of(context.piece(
                    "knot-waiting-chair",
                    new Pose(
                            context.site().at(0.9, HELD_METRES - 2.5),
                            context.site().forward().heading())));
        }
        return context.footprints(
                state.end() + state.nearest() - 2,
                state.end() + 1,
                context.site().forward().opposite());
    }
}
