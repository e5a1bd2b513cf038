package roguemind.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import roguemind.content.Difficulty;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.creature.Diverted;
import roguemind.game.Game;
import roguemind.maze.Distances;
import roguemind.maze.Grid;
import roguemind.maze.Maze;
import roguemind.maze.Tile;
import roguemind.maze.WallFace;
import roguemind.memory.Digger;
import roguemind.memory.MentalMap;
import roguemind.memory.WayFinder;
import roguemind.testing.Plays;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Guidance;
import roguemind.world.setup.KnotChoice;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.Traces;

class FalseDoorwaysTest {
    /** A run that happens to go straight to its keys has no use for one. */
    private static Game justInked(int seed) {
        Game game = Plays.until(
                Plays.setup(seed, Difficulty.CALM, 1, 96).withKnots(KnotChoice.NONE),
                playing -> !playing.world().floor().map().falseDoorways().isEmpty()
                        || playing.world().keys().found() == DoorKeys.COUNT);
        Assume.that(!game.world().floor().map().falseDoorways().isEmpty());
        return game;
    }

    /** Standing before one that has just been inked. */
    private static Game beforeOne(int seed) {
        Game game = justInked(seed);
        WallFace face = face(game);
        return Plays.placed(
                Plays.with(game, "traces", Traces.NONE),
                new Pose(face.front().corner().centre(), face.through().heading()));
    }

    private static WallFace face(Game game) {
        return game.world().floor().map().falseDoorways().get(0).face();
    }

    @Property(tries = 6, seed = "1")
    void itIsWallToTheEyeAndADoorwayInPaleInkOnTheMapAndWithShutEyesItIsThere(@ForAll int seed) {
        Game game = beforeOne(seed);
        WallFace face = face(game);
        Cell cell = face.cells().corner();
        MentalMap map = game.world().floor().map();

        Plays.repeat(game, new Command(1, 0, 0, 0, Set.of()), 0.2);
        assertThat(game.world().grid().tile(cell)).isEqualTo(Tile.WALL);
        assertThat(map.shown(cell)).isEqualTo(Tile.FLOOR);
        assertThat(map.dark(cell)).isFalse();

        List<Event> events = Plays.repeat(game, new Command(1, 0, 0, 0, Set.of(Action.CLOSE_EYES)), 0.6);

        assertThat(events)
                .containsOnlyOnce(new Event.FalseDoorTaken())
                .noneMatch(event -> event instanceof Event.EyesShut || event instanceof Event.MemoryLost);
        assertThat(face.cells().contains(game.world().player().pose().cell())).isTrue();

        assertThat(map.falseDoorways()).isEmpty();
    }

    @Property(tries = 6, seed = "2")
    void whenItIsInkedItSavesAWalk(@ForAll int seed) {
        Game game = justInked(seed);
        Grid cut = new Maze(Digger.dig(
                        game.world().floor().maze(),
                        new WayFinder(game.world().grid()).through(face(game)).orElseThrow(),
                        Plays.CONTENT))
                .grid();
        assertThat(stepsToKey(game, cut))
                .isLessThan(stepsToKey(game, game.world().grid()) - 6);
    }

    private static int stepsToKey(Game game, Grid grid) {
        Point player = game.world().player().pose().at();
        Distances steps = new Distances(grid);
        steps.measure(
                Guidance.leads(game.world(), game.world().floor())
                        .nearest(player)
                        .orElseThrow()
                        .at()
                        .cell(),
                Distances.FAR,
                Tile::passable);
        return steps.to(grid.foothold(player.cell()));
    }

    @Test
    void standingBeforeOneWithShutEyesCostsNoMemoryEither() {
        Game before = beforeOne(1);
        // With the creature behind that wall, it is the creature that would go.
        Game game = Plays.inMood(
                before,
                new Diverted.Forgotten(
                        before.world().creature().pose(), before.world().tick()));
        assertThat(Plays.repeat(game, Command.of(Action.CLOSE_EYES), 2))
                .contains(new Event.FalseDoorTaken())
                .noneMatch(Event.MemoryLost.class::isInstance);
    }
}
