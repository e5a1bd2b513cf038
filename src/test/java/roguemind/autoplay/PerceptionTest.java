package roguemind.autoplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import roguemind.content.Difficulty;
import roguemind.content.Sound;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.game.Game;
import roguemind.maze.Grid;
import roguemind.testing.Plays;
import roguemind.testing.Scenario;
import roguemind.world.Vision;
import roguemind.world.state.Outcome;

/** A built-in player gets only what a person gets. */
class PerceptionTest {
    @Test
    void aSoundHasABearingToTheNearestEighth() {
        Game game = Scenario.of("########\n#@.....#\n#....!.#\n########\n");

        assertThat(game.world().perceived().sounds().get(0).heading()).isBetween(10.0, 20.0);
        assertThat(new Perception(game.world(), game.story(), true).hears(Set.of(Sound.SPARKS))).contains(0.0);
    }

    @Test
    void nothingIsSeenOrInkedBeyondTheFog() {
        Grid grid = Scenario.of("#".repeat(40) + "\n#@" + ".".repeat(37)).world().grid();
        Vision vision = new Vision();

        assertThat(Stream.of("office", "ward").map(theme -> {
            vision.look(grid, new Pose(new Point(1.5, 1.5), 0), Plays.CONTENT.themes().get(theme), false);
            return vision.sees(new Cell(22, 1), grid);
        })).containsExactly(true, false);
    }

    @Test
    void theNoviceIsSlowerThanTheExplorerAndStillGetsOut() {
        List<Integer> ticks = Stream.of(Style.EXPLORER, Style.NOVICE).map(style -> IntStream.range(0, 5).map(seed -> {
            Game game = new Playthrough(Plays.CONTENT, Plays.setup(seed, Difficulty.CALM, 1, 64), style, true).finish();
            assertThat(game.world().outcome()).isEqualTo(Outcome.ESCAPED);
            return game.world().tick();
        }).sum()).toList();

        assertThat(ticks.get(1)).isGreaterThan(ticks.get(0));
    }
}
