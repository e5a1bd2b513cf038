package roguemind.autoplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import roguemind.content.Difficulty;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.creature.Chasing;
import roguemind.game.Game;
import roguemind.maze.Grid;
import roguemind.testing.Plays;
import roguemind.testing.Scenario;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Vision;
import roguemind.world.state.Outcome;

/** A built-in player gets only what a person gets. */
class PerceptionTest {
    @Test
    void aSoundHasABearingToTheNearestEighth() {
        Game game = Plays.inMood(
                Scenario.of("########\n#@.....#\n#....C.#\n########\n"), new Chasing.Hunting(new Cell(1, 1), 0));
        assertThat(game.world().perceived().sounds().get(0).heading()).isBetween(10.0, 20.0);
        assertThat(List.of(new Ears.Open(game.world(), game.story()), new Ears.Muted(game.world(), game.story())))
                .map(Ears::alarm)
                .containsOnly(Optional.of(0.0));
    }

    @Test
    void nothingIsSeenOrInkedBeyondTheFog() {
        Grid grid =
                Scenario.of("#".repeat(40) + "\n#@" + ".".repeat(37)).world().grid();
        Vision vision = new Vision();

        assertThat(Stream.of("office", "ward").map(theme -> {
                    vision.look(
                            grid,
                            new Pose(new Point(1.5, 1.5), 0),
                            Plays.CONTENT.themes().get(theme).fogMetres());
                    return vision.sees(new Cell(22, 1), grid);
                }))
                .containsExactly(true, false);
    }

    @Test
    void theNoviceIsSlowerToRunAndStillGetsOut() {
        assertThat(Stream.of(Style.EXPLORER, Style.NOVICE).map(style -> {
                    Game game = Scenario.of("#".repeat(40) + "\n#C........@" + ".".repeat(28));
                    Explorer player = new Explorer(game.world(), game.story(), style, true);
                    Command command = Command.WAIT;
                    while (!command.has(Action.SPRINT) && game.world().tick() < Ticks.of(5)) {
                        game.tick(command);
                        command = player.next();
                    }
                    return game.world().tick()
                            - ((Chasing.Noticing) game.world().creature().mood()).since();
                }))
                .containsExactly(Ticks.of(0.6), Ticks.of(0.7));
        assertThat(IntStream.range(0, 3)
                        .mapToObj(seed -> new Playthrough(
                                        Plays.CONTENT, Plays.setup(seed, Difficulty.CALM, 1, 64), Style.NOVICE, true)
                                .finish()
                                .world()
                                .outcome()))
                .containsOnly(Outcome.ESCAPED);
    }
}
