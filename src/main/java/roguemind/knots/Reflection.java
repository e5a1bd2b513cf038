package roguemind.knots;

import java.util.List;
import java.util.stream.IntStream;
import roguemind.content.Content;
import roguemind.content.Pace;
import roguemind.core.BadInput;
import roguemind.core.Dice;
import roguemind.core.IfAbsent;
import roguemind.core.Message;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.KnotSite;
import roguemind.maze.Placement;
import roguemind.maze.WallFace;
import roguemind.world.Command;
import roguemind.world.stage.KnotScene;

/**
 * A lit doorway that is only in the water. Wading breaks it up, so it is there for someone who creeps down into it.
 * In the second beat it slides away from them along the wall, and must be herded under an empty frame.
 */
final class Reflection implements Puzzle {
    private static final double FACING_DEGREES = 60;
    private static final double FAR_METRES = 7;
    private static final double ARM_METRES = 1.1;
    private static final double BREAKS_A_TICK = 1.0 / Ticks.of(0.5);
    private static final double MENDS_A_TICK = 1.0 / Ticks.of(1.2);
    private static final double WHOLE = 0.3;

    // The second beat.
    private static final double SHY_METRES = 5;
    private static final double SLIDES_A_TICK = 2.2 / Ticks.PER_SECOND;
    private static final double CORNER_METRES = 2.4;
    private static final double FRAMED_METRES = 0.55;
    private static final double SETTLES_BY = 0.9;
    private static final int SETTLES_TICKS = Ticks.of(1);

    /**
     * The doorway as it lies.
     *
     * @param ripple from 0 to 1: how broken the doorway is
     * @param aside the metres that it lies to the right of the gate
     * @param settled ticks for which it has lain under the frame
     */
    record State(
            double nearness,
            @IfAbsent("0") double ripple,
            @IfAbsent("0") double aside,
            @IfAbsent("0") int settled) {
        State {
            BadInput.unless(ripple >= 0 && ripple <= 1, Message.of("damaged.knot"));
        }
    }

    private final PuzzleContext context;
    private State state;

    static Hall hall(Content content, Dice dice) {
        int width = dice.between(12, 14);
        int height = dice.between(12, 14);
        int gate = dice.between(4, width - 6);
        Hall hall = new Hall(content, width, height, dice.between(4, width - 6), gate, 6)
                .lined("still-water")
                .withCover();
        for (int y = 3; y < height - 2; y += 4) {
            hall.wall(new Rect(2, y, 1, 1))
                    .wall(new Rect(width - 3, y, 1, 1))
                    .put("pool-light", new Cell(0, y + 1), Side.EAST)
                    .put("pool-light", new Cell(width - 1, y + 1), Side.WEST);
        }
        return hall.put("skylight", width / 2.0, height - 4, Side.SOUTH);
    }

    Reflection(PuzzleContext context) {
        this.context = context;
        state = context.keep(new State(0, 0, 0, 0), () -> state);
    }

    @Override
    public void tick(Command command) {
        boolean wading = context.world().player().pace().compareTo(Pace.CREEPING) > 0;
        double ripple = wading
                ? Math.min(context.secondBeat() ? WHOLE / 2 : 1, state.ripple() + BREAKS_A_TICK)
                : Math.max(0, state.ripple() - MENDS_A_TICK);
        if (context.secondBeat()) {
            slide(ripple);
        } else {
            letIn(ripple);
        }
    }

    private void letIn(double ripple) {
        WallFace gate = context.site().gate();
        Pose eye = context.eye();
        boolean low = context.world().player().crouched()
                && ripple < WHOLE
                && !context.world().eyes().shut()
                && Math.abs(eye.turnTo(gate.cells().centre())) < FACING_DEGREES;
        double nearness = low ? Numbers.ramp(gate.cells().distanceTo(eye.at()), FAR_METRES, ARM_METRES) : 0;
        context.answerPassing(state.nearness(), nearness, 0.2, 0.7);
        state = new State(nearness, ripple, 0, 0);
        if (nearness == 1) {
            context.finishBeat(gate);
        }
    }

    /** How far the doorway can slide to the right of the gate, or with a sign of -1 to the left. */
    private double limit(int sign) {
        KnotSite site = context.site();
        double half =
                (site.forward().dx() == 0 ? site.hall().width() : site.hall().height()) / 2.0;
        return site.across(site.hall().centre()) + sign * (half - CORNER_METRES);
    }

    @Override
    public void twist() {
        context.carryPlayer(context.site().at(0, 7), context.site().forward().heading());
        state = new State(0, 0, limit(limit(1) > -limit(-1) ? 1 : -1) * 0.8, 0);
    }

    private void slide(double ripple) {
        KnotSite site = context.site();
        Point player = context.eye().at();
        double push =
                SLIDES_A_TICK * Numbers.ramp(player.distanceTo(site.at(state.aside(), 0)), SHY_METRES, SHY_METRES / 2);
        // Once it is under the frame it is caught, and slides home.
        push = state.settled() > 0 ? 0 : push;
        double aside = Numbers.clamp(
                state.aside() * (state.settled() > 0 ? SETTLES_BY : 1)
                        + push * Numbers.clamp(state.aside() - site.across(player), -1, 1),
                limit(-1),
                limit(1));
        double nearness = Numbers.ramp(Math.abs(aside), CORNER_METRES, FRAMED_METRES);
        context.answerPassing(state.nearness(), nearness, 0.2, 1);
        state = new State(nearness, ripple, aside, nearness == 1 ? state.settled() + 1 : 0);
        if (state.settled() >= SETTLES_TICKS) {
            context.finishBeat(site.gate());
        }
    }

    @Override
    public KnotScene scene() {
        WallFace gate = context.site().gate();
        return KnotScene.of(
                        context.secondBeat()
                                ? List.of(
                                        context.against("knot-outline-lit", gate),
                                        context.piece(
                                                "knot-water-light",
                                                new Pose(
                                                        context.site().at(state.aside(), 0.5),
                                                        gate.through()
                                                                .opposite()
                                                                .heading())))
                                : List.of(),
                        state.nearness())
                .withReflection(new KnotScene.Reflected(gate, state.aside(), state.ripple()));
    }

    /** Light runs down the wall, to lead the eye. In the second beat, footprints come at the doorway from its far side. */
    @Override
    public List<Placement> nudge() {
        if (context.secondBeat()) {
            KnotSite site = context.site();
            int sign = state.aside() > 0 ? 1 : -1;
            double edge = limit(sign) + sign * (CORNER_METRES - 0.6);
            return context.footprints(IntStream.rangeClosed(-4, 3)
                    .mapToObj(step -> step < 0
                            ? new Pose(site.at(edge, 2.3 - step), site.forward().heading())
                            : new Pose(
                                    site.at(edge - sign * step, 2.3),
                                    Angles.wrap(site.forward().heading() - sign * 90)))
                    .toList());
        }
        return List.of(context.against("falling-light", context.site().gate()));
    }
}
