package roguemind.knots;

import java.util.List;
import roguemind.content.Content;
import roguemind.core.BadInput;
import roguemind.core.Dice;
import roguemind.core.Message;
import roguemind.core.Numbers;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Side;
import roguemind.maze.Placement;
import roguemind.world.Command;
import roguemind.world.stage.KnotScene;

/** A door the size of a book, which keeps its size on the screen while it is watched. In the second beat it is too big for its frame, and once it has been made to fit, it must be reached without being watched. */
final class SmallDoor implements Puzzle {
    private static final double BOOK = 0.14;
    private static final double GIANT = 1.72;
    private static final double FITS_WITHIN = 0.15;
    private static final double ARM_METRES = 1.9;
    /** Coming nearer than this makes no difference, so that backing away to ten metres is always enough. */
    private static final double NEAREST_METRES = 1.2;
    /** The door grows about a point at this height, level with the eyes, until it reaches the floor. */
    private static final double ABOUT_HEIGHT = 1.45;

    /** {@code metres} is how far off the door was in the last tick, or 0 if it was not watched. */
    record State(double scale, double metres) {
        State {
            BadInput.unless(scale >= BOOK && scale <= GIANT && metres >= 0, Message.of("damaged.knot"));
        }
    }

    private final PuzzleContext context;
    private State state;

    static Hall hall(Content content, Dice dice) {
        int width = dice.between(8, 10);
        int height = dice.between(13, 16);
        int gate = dice.between(3, width - 5);
        Hall hall = new Hall(content, width, height, dice.between(2, width - 4), gate, 4)
                .lined("nursery")
                .withCover();
        for (int y = 2; y < height; y += 5) {
            hall.put("pendant", width / 2.0, y, Side.SOUTH);
        }
        // Things of the wrong size, to put the thought in mind.

        return hall.put("giant-chair", 1, dice.between(3, 6), Side.EAST)
                .put("knot-door-frame", gate + 1, 0.5, Side.SOUTH)
                .put("doll-chair", new Cell(gate + 2, 0), Side.SOUTH)
                .put("teddy", new Cell(width - 1, dice.between(3, 7)), Side.WEST)
                .put("night-window", new Cell(width - 1, 9), Side.WEST)
                .put("sconce", new Cell(gate - 1, 0), Side.SOUTH)
                .put("sconce", new Cell(gate + 2, 0), Side.SOUTH);
    }

    SmallDoor(PuzzleContext context) {
        this.context = context;
        state = context.keep(new State(BOOK, 0), () -> state);
    }

    @Override
    public void tick(Command command) {
        Point door = context.site().at(0, 0.02);
        double metres = context.onScreen(door, state.scale())
                ? Math.max(NEAREST_METRES, door.distanceTo(context.eye().at()))
                : 0;
        double scale = metres > 0 && state.metres() > 0
                ? Numbers.clamp(state.scale() * metres / state.metres(), BOOK, context.secondBeat() ? GIANT : 1)
                : state.scale();
        boolean fitted = fits();
        if (!context.secondBeat()) {
            context.answerPassing(state.scale(), scale, 0.24, 0.55);
        }
        state = new State(scale, metres);
        if (context.secondBeat() && fits() != fitted) {
            if (fitted) {
                context.undo();
            } else {
                context.answer(1);
            }
        }
        if (fits() && (!context.secondBeat() || door.distanceTo(context.eye().at()) < ARM_METRES)) {
            context.finishBeat(context.site().gate());
        }
    }

    private boolean fits() {
        return Math.abs(state.scale() - 1) <= (context.secondBeat() ? FITS_WITHIN : 0);
    }

    @Override
    public void twist() {
        context.carryPlayer(
                context.site().at(0, context.dice().range(9, 12)),
                context.site().forward().heading());
        state = new State(GIANT, 0);
    }

    @Override
    public KnotScene scene() {
        Placement door = context.against("knot-door", context.site().gate());
        // One that fits is drawn a little snugger than it is, so that there is no doubt.
        double scale = context.secondBeat() && fits() ? 1 + (state.scale() - 1) / 3 : state.scale();
        Placement sized =
                new Placement(door.prop().scaled(scale, scale > 1 ? 0 : ABOUT_HEIGHT), door.at(), door.heading());
        return context.secondBeat()
                ? KnotScene.of(
                        List.of(
                                sized,
                                context.against(
                                        fits() ? "knot-outline-lit" : "knot-outline",
                                        context.site().gate())),
                        fits() ? 0.8 : 0)
                : KnotScene.of(List.of(sized), Numbers.ramp(scale, BOOK, 1));
    }

    /** Footprints that walk backwards, away from the door while it is too small, and up to it once it fits. */
    @Override
    public List<Placement> nudge() {
        Side forward = context.site().forward();
        return fits()
                ? context.footprints(5, 1, forward.opposite())
                : state.scale() > 1 ? context.footprints(9, 5, forward) : context.footprints(1, 9, forward);
    }
}
