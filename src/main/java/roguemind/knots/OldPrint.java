package roguemind.knots;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.core.Dice;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.creature.Creature;
import roguemind.creature.Roaming;
import roguemind.maze.LeafSector;
import roguemind.maze.Placement;
import roguemind.world.Command;
import roguemind.world.stage.KnotScene;
import roguemind.world.state.Print;

/** A photograph of this room, with a door in it. The door is there once the picture is lined up with what it shows.
 * The second was taken from that door, looking out. */
final class OldPrint implements Puzzle {
    // Within the first of each pair it is lined up, and beyond the second not at all.

    private static final double NEAR_METRES = 1.2;
    private static final double FAR_METRES = 5.5;
    private static final double NEAR_DEGREES = 8;
    private static final double FAR_DEGREES = 55;
    private static final int STEADY_TICKS = Ticks.of(0.8);
    private static final List<String> LANDMARKS =
            List.of("standard-lamp", "long-clock", "plant", "wireless", "water-cooler", "armchair");

    record State(double linedUp, int steady) {}

    private final PuzzleContext context;
    private State state;
    private @Nullable Print print;

    static Hall hall(Content content, Dice dice) {
        int width = dice.between(13, 14);
        int height = dice.between(11, 13);
        int gate = dice.between(3, 4);
        List<String> things = dice.shuffled(LANDMARKS);
        Cell spot = new Cell(gate + dice.between(5, 6), dice.between(5, 7));
        return new Hall(content, width, height, dice.between(1, 2), gate, 3)
                .withCover()
                .put("tripod-marks", spot, Side.NORTH)
                .put("red-chair", new Cell(spot.x() - 3, spot.y() - 1), Side.EAST)
                .put(things.get(0), new Cell(gate - 2, 0), Side.SOUTH)
                .put(things.get(1), new Cell(gate + 3, 0), Side.SOUTH)
                .put("picture", new Cell(gate + 5, 0), Side.SOUTH)
                .put(things.get(2), new Cell(width - 1, 1), Side.WEST)
                .put(things.get(3), new Cell(0, 5), Side.EAST)
                .put("sofa", 6, height - 0.5, Side.NORTH)
                .wall(new Rect(spot.x() - 1, 2, 1, 1))
                .wall(new Rect(4, height - 4, 1, 1));
    }

    OldPrint(PuzzleContext context) {
        this.context = context;
        state = context.keep(new State(0, 0), () -> state);
    }

    /** The first photograph was taken from the faint marks of a tripod toward the gate, and the second the other way. */
    private Pose viewpoint() {
        Point at = context.secondBeat() ? context.site().at(0, 0.8) : tripod().at();
        return new Pose(at, at.headingTo(subject()));
    }

    private Point subject() {
        return context.secondBeat() ? tripod().at() : context.site().gate().middle();
    }

    private Placement tripod() {
        Point at = context.prop("tripod-marks").at();
        return context.piece(
                "knot-tripod", new Pose(at, at.headingTo(context.site().gate().middle())));
    }

    @Override
    public void twist() {
        context.carryPlayer(tripod().point(0, -3), tripod().heading());
        state = new State(0, 0);
        print = null;
    }

    @Override
    public void tick(Command command) {
        Pose eye = context.eye();
        Pose viewpoint = viewpoint();
        double linedUp = context.world().eyes().shut()
                ? 0
                : Numbers.ramp(eye.at().distanceTo(viewpoint.at()), FAR_METRES, NEAR_METRES)
                        * Numbers.ramp(Math.abs(eye.turnTo(subject())), FAR_DEGREES, NEAR_DEGREES);
        context.answerPassing(state.linedUp(), linedUp, 0.3, 0.7);
        state = new State(
                linedUp, linedUp == 1 && !context.world().player().posture().moving() ? state.steady() + 1 : 0);
        if (state.steady() >= STEADY_TICKS) {
            context.finishBeat(context.site().gate());
        }
    }

    @Override
    public KnotScene scene() {
        KnotScene scene = KnotScene.of(context.secondBeat() ? List.of(tripod()) : List.of(), state.linedUp());
        return context.playerInside() ? scene.withOverlay(new KnotScene.Overlay(print(), state.linedUp())) : scene;
    }

    /** The knot's photograph. It is cached, because each new one has to be rendered. */
    private Print print() {
        if (print == null) {
            Pose viewpoint = viewpoint();
            List<Placement> added = context.secondBeat()
                    ? List.of(
                            tripod(),
                            context.piece(
                                    "knot-door-frame",
                                    new Pose(
                                            viewpoint.at().moved(viewpoint.heading(), 1.15),
                                            Angles.wrap(viewpoint.heading() + 180))))
                    : List.of(context.against("knot-door", context.site().gate()));
            LeafSector withDoor = context.hall()
                    .withProps(Stream.concat(context.hall().props().stream(), added.stream())
                            .toList());
            Optional<Creature.State> photographer = Optional.of(new Pose(tripod().point(0, -0.8), tripod().heading()))
                    .filter(pose -> context.secondBeat() && context.last())
                    .map(pose -> Creature.State.at(
                            context.knot().floor(), pose, new Roaming.Watching(pose.cell(), true, 0)));
            print = new Print(
                    new Place(context.knot().floor(), viewpoint.at()),
                    0,
                    viewpoint,
                    0,
                    List.of(withDoor),
                    List.of(),
                    List.of(),
                    photographer,
                    Optional.empty(),
                    Optional.empty());
        }
        return print;
    }

    @Override
    public List<Placement> nudge() {
        return List.of(context.piece("tripod", viewpoint()), context.piece("lit-footprints", viewpoint()));
    }
}
