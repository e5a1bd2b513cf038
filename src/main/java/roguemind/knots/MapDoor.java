package roguemind.knots;

import java.util.List;
import java.util.stream.Stream;
import roguemind.content.Content;
import roguemind.content.Sound;
import roguemind.core.Dice;
import roguemind.core.IfAbsent;
import roguemind.core.Lists;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Placement;
import roguemind.maze.Sight;
import roguemind.maze.WallFace;
import roguemind.scenes.FalseDoorways;
import roguemind.world.Command;
import roguemind.world.WorldView;
import roguemind.world.stage.KnotScene;

/** The key's room is behind the one stretch of wall with no brick, where the map has a doorway. It is there for someone who walks into it with their eyes shut.
 * In the second beat a look at it bricks it up, so the whole way round the screen must be walked blind. */
final class MapDoor implements Puzzle {
    private static final double NEAR_METRES = 5;

    private static final int GLANCE_TICKS = Ticks.of(0.4);

    /** {@code seen} counts the ticks for which the wall has been looked at, since the player was last behind the screen. */
    record State(double nearness, @IfAbsent("0") int seen) {}

    private final PuzzleContext context;
    private State state;

    static Hall hall(Content content, Dice dice) {
        int width = dice.between(11, 13);
        int height = dice.between(10, 12);
        int gate = dice.between(1, 3);
        int screen = dice.between(4, 5);
        // A wall across most of the room, so that the map shows the doorway before the eye finds the place.

        return new Hall(content, width, height, dice.between(1, 3), gate, 2.8)
                .withCover()
                .wall(new Rect(0, screen, width - 4, 1))
                .put("unbroken-wall", gate + 1, 0.5, Side.SOUTH)
                .put("table-lamp", new Cell(gate + 3, 0), Side.SOUTH)
                .put("wall-map", gate + 1, screen + 1.5, Side.SOUTH)
                .put("red-chair", new Cell(width - 2, screen - 2), Side.WEST)
                .put("plant", new Cell(width - 1, 0), Side.SOUTH)
                .put("slippers-by-wall", new Cell(gate - 1, 0), Side.SOUTH);
    }

    MapDoor(PuzzleContext context) {
        this.context = context;
        state = context.keep(new State(0, 0), () -> state);
    }

    @Override
    public void tick(Command command) {
        WorldView world = context.world();
        WallFace gate = context.site().gate();
        int seen = !context.secondBeat()
                        || !Sight.clear(
                                context.grid(), context.eye().at(), gate.front().centre())
                ? 0
                : state.seen() + (context.onScreen(gate) ? 1 : 0);
        if (seen >= GLANCE_TICKS && !bricked()) {
            context.undo();
            context.sound(Sound.DOOR_SHUTS, gate.front().centre());
        }
        boolean blind = world.eyes().shut() && seen < GLANCE_TICKS;
        double nearness =
                blind ? Numbers.ramp(gate.middle().distanceTo(context.eye().at()), NEAR_METRES + 1, 0) : 0;
        context.answerPassing(state.nearness(), nearness, 1 / (NEAR_METRES + 1));
        state = new State(nearness, Math.min(seen, GLANCE_TICKS));
        boolean believed = blind && FalseDoorways.walksInto(world.player().pose(), gate, command);
        context.imagine(gate, !believed && !bricked());
        if (believed) {
            context.finishBeat(gate);
        }
    }

    private boolean bricked() {
        return state.seen() >= GLANCE_TICKS;
    }

    @Override
    public void twist() {
        Placement map = context.prop("wall-map");
        context.carryPlayer(map.point(0, 2.5), context.site().forward().heading());
        state = new State(0, 0);
    }

    @Override
    public KnotScene scene() {
        return KnotScene.of(
                bricked()
                        ? List.of(context.against("knot-bricks", context.site().gate()))
                        : List.of(),
                state.nearness());
    }

    /** Footprints that go into the wall, under a shut eye. In the second beat shut eyes lead along the screen. */
    @Override
    public List<Placement> nudge() {
        if (context.secondBeat()) {
            Placement map = context.prop("wall-map");
            double toward = Math.signum(map.across(context.site().hall().centre()));
            return Stream.of(2.0, 4.0)
                    .map(metres -> context.piece("shut-eye", new Pose(map.point(toward * metres, 0), map.heading())))
                    .toList();
        }
        return Lists.plus(
                context.footprints(3.4, 0.4, context.site().forward()),
                context.against("shut-eye", context.site().gate()));
    }
}
