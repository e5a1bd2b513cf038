package roguemind.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.content.Difficulty;
import roguemind.core.Lists;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.game.Game;
import roguemind.maze.Distances;
import roguemind.maze.Doorway;
import roguemind.maze.Tile;
import roguemind.memory.Cordons;
import roguemind.testing.Plays;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Guidance;
import roguemind.world.setup.Setup;

class BarringTest {
    private static final Command SHUT = Command.of(Action.CLOSE_EYES);

    private static Game barred(int seed) {
        Game game = Plays.until(
                Plays.setup(seed, Difficulty.CALM, 1, 96).withOpening(Setup.Opening.SHORT),
                playing -> playing.world().opening().over());
        Plays.repeat(game, Command.WAIT, 1);
        return game;
    }

    private static List<Doorway> bars(Game game) {
        return Lists.only(game.world().floor().maze().windows(), doorway -> doorway.kind() == Doorway.Kind.BARRED);
    }

    private static Point goal(Game game) {
        return Guidance.wayTo(game.world(), game.world().keys().left().get(0));
    }

    private static Distances stepsToGoal(Game game) {
        Distances steps = new Distances(game.world().grid());
        steps.measure(goal(game).cell(), Distances.FAR, Tile::passable);
        return steps;
    }

    /** Just outside the bars that are nearest to the first goal. */
    private static Game atTheBars(Game game) {
        Distances steps = stepsToGoal(game);
        Doorway nearest = Collections.min(
                bars(game),
                Comparator.comparingInt(doorway -> doorway.thresholds().stream()
                        .mapToInt(cells -> steps.to(cells.corner()))
                        .min()
                        .orElseThrow()));
        Point outside = Collections.max(
                        nearest.thresholds(), Comparator.comparingInt(cells -> steps.to(cells.corner())))
                .centre();
        return Plays.placed(
                game, new Pose(outside, outside.headingTo(nearest.cells().centre())));
    }

    @Test
    void thereIsAlwaysAWayRoundAndShutEyesOpenThemForAMemoryAndOftenHalveIt() {
        int halved = 0;
        for (int seed = 0; seed < 10; seed++) {
            Game game = atTheBars(barred(seed));
            Cell here = game.world().player().pose().cell();
            int round = stepsToGoal(game).to(here);
            assertThat(round).isLessThan(Distances.FAR);
            assertThat(game.world()
                            .distances()
                            .to(game.world()
                                    .player()
                                    .pose()
                                    .at()
                                    .moved(game.world().player().pose().heading(), 1)
                                    .cell()))
                    .isEqualTo(Distances.FAR);

            assertThat(Plays.repeat(game, SHUT, 2.5))
                    .filteredOn(Event.WayMade.class::isInstance)
                    .extracting("costsMemory")
                    .containsExactly(true);
            Plays.repeat(game, Command.WAIT, 1);

            assertThat(game.world().memories().held()).hasSize(6);
            halved += 2 * stepsToGoal(game).to(here) <= round ? 1 : 0;
        }
        assertThat(halved).isGreaterThanOrEqualTo(6);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theyOutlastForgettingUntilTheyArePaidForAndThenNeverComeBack(int seed) {
        Game game = barred(seed);
        Predicate<Doorway> ofTheGoal = doorway -> doorway.cells().distanceTo(goal(game))
                < doorway.cells()
                                .distanceTo(Guidance.wayTo(
                                        game.world(), game.world().keys().left().get(1)))
                        / 2;
        Plays.repeat(game, SHUT, 2.5);
        Plays.repeat(game, Command.WAIT, 1);
        assertThat(bars(game)).anyMatch(ofTheGoal);

        Game paid = atTheBars(game);
        Plays.repeat(paid, SHUT, 2.5);
        Plays.repeat(paid, Command.WAIT, 1);
        Game home = Plays.placed(paid, paid.world().keys().last().stance());
        Plays.repeat(home, SHUT, 2.5);
        Plays.repeat(home, Command.WAIT, 1);
        Point other = Guidance.wayTo(game.world(), game.world().keys().left().get(1));
        Cordons left = new Cordons(List.of(other), other);
        assertThat(bars(home))
                .allMatch(doorway -> Lists.any(
                        doorway.thresholds(),
                        cells -> left.round(home.world().grid().leaf(cells.corner()))
                                .isPresent()));
        // Bars that stand between two near goals may guard both.
        if (paid.world().player().pose().at().distanceTo(other) > 20) {
            assertThat(bars(home)).isNotEmpty();
        }
    }
}
