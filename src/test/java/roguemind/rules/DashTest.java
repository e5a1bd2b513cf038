package roguemind.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.content.Prop;
import roguemind.core.Dice;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.game.Game;
import roguemind.maze.Feet;
import roguemind.maze.Grid;
import roguemind.maze.Placement;
import roguemind.maze.Sight;
import roguemind.maze.Tile;
import roguemind.render.frame.Camera;
import roguemind.testing.Plays;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.WorldView;
import roguemind.world.state.Player;

/** Straight dashes at open floor with furniture in the way. {@code -Ddashes=1000 -Dseeds=unseen} prints the figures in the docs. */
class DashTest {
    private static final double METRES = 6;
    private static final Command RUN = new Command(1, 0, 0, 0, Set.of(Action.SPRINT));

    /** Both ends are open floor, and between them is furniture but no wall or door. */
    private static boolean suits(Grid grid, Pose from) {
        Point to = from.at().moved(from.heading(), METRES);
        return grid.bounds().grown(-2).contains(to.cell())
                && Feet.fits(grid, from.at())
                && Feet.fits(grid, to)
                && Feet.straight(
                        grid.bounds(),
                        from.at(),
                        to,
                        index -> grid.tile(index) == Tile.FLOOR
                                || (grid.furniture(index) != null && grid.tile(index) != Tile.TRAP))
                && !Feet.straight(grid.bounds(), from.at(), to, index -> !grid.stopsFeet(index));
    }

    private enum End {
        ARRIVED,
        TURNED_ASIDE,
        STOPPED_DEAD
    }

    /** Runs for twice as long as the dash would take with nothing in the way, or until it has stood for a fifth of a second. */
    private static End dash(Game game) {
        Pose from = game.world().player().pose();
        Point earlier = from.at();
        for (int tick = 1; tick <= Ticks.of(2 * METRES / Player.SPRINTING_SPEED); tick++) {
            if (game.tick(RUN).contains(new Event.Hid())) {
                assertThat(game.world().perceived().dread())
                        .as("the danger that took a runner from %s into cover", from)
                        .isPositive();
                return End.TURNED_ASIDE;
            }
            Point at = game.world().player().pose().at();
            if (from.at().distanceTo(at) * Angles.cos(from.turnTo(at)) >= METRES - 0.1) {
                return End.ARRIVED;
            }
            if (tick % 12 == 0) {
                if (earlier.distanceTo(at) < 0.1) {
                    return End.STOPPED_DEAD;
                }
                earlier = at;
            }
        }
        return End.TURNED_ASIDE;
    }

    /** Whether a wall is straight ahead, or some furniture within a step is on the screen, with the eyes at their real height. */
    private static boolean showsWhatStoppedIt(WorldView world) {
        Pose eye = world.player().pose();
        Grid grid = world.grid();
        if (Stream.of(-40, 0, 40)
                .anyMatch(turn -> !Sight.unbroken(
                        grid.bounds(),
                        eye.at(),
                        eye.at().moved(eye.heading() + turn, 1),
                        index -> !grid.opaque(index)))) {
            return true;
        }
        Camera camera = new Camera(480, 270);
        camera.place(eye.at(), eye.heading(), world.player().posture().eyeHeight(), 0, 86);
        return Rect.around(eye.at(), 0.3).cells().stream()
                .flatMap(cell -> Stream.ofNullable(grid.furniture(grid.index(cell))))
                .anyMatch(thing -> thing.prop().boxes().stream().anyMatch(box -> shows(camera, thing, box)));
    }

    private static boolean shows(Camera camera, Placement thing, Prop.Box box) {
        return IntStream.range(0, 81).anyMatch(i -> {
            Point at = thing.at()
                    .moved(thing.heading() - 90, box.x0() + (box.x1() - box.x0()) * (i % 9) / 8)
                    .moved(thing.heading(), box.y0() + (box.y1() - box.y0()) * Math.floorDiv(i, 9) / 8);
            double depth = camera.depth(at.x(), at.y());
            return depth > 0.1
                    && Math.abs(camera.aside(at.x(), at.y())) * camera.focal < 240 * depth
                    && camera.row(box.z1(), 1 / depth) < 265;
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void atMostOneInFiveIsStoppedAndNoneBySomethingOutOfView(int keys) {
        int wanted = Integer.getInteger("dashes", 100);
        int stopped = 0;
        List<String> unseen = new ArrayList<>();
        for (int seed = 0; seed < wanted / 50; seed++) {
            Game floor = Plays.inTheme(System.getProperty("seeds", "") + seed, keys);
            Dice dice = new Dice(seed);
            for (Pose from : Stream.generate(
                            () -> new Pose(new Point(dice.range(2, 94), dice.range(2, 94)), dice.range(0, 360)))
                    .filter(pose -> suits(floor.world().grid(), pose))
                    .limit(50)
                    .toList()) {
                Game game = Plays.placed(floor, from);
                End end = dash(game);
                stopped += end == End.ARRIVED ? 0 : 1;
                if (end == End.STOPPED_DEAD && !showsWhatStoppedIt(game.world())) {
                    unseen.add("seed " + seed + " from " + from);
                }
            }
        }
        if (wanted > 100) {
            System.out.printf(
                    "theme %d: %d of %d stopped, %d by something out of view%n", keys, stopped, wanted, unseen.size());
        }
        assertThat(stopped).isLessThanOrEqualTo(wanted / 5);
        assertThat(unseen).isEmpty();
    }
}
