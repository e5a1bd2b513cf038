package roguemind.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.autoplay.Roamer;
import roguemind.content.Condition;
import roguemind.content.Difficulty;
import roguemind.core.Dice;
import roguemind.core.Ticks;
import roguemind.core.geometry.Rect;
import roguemind.maze.LeafSector;
import roguemind.testing.Monkey;
import roguemind.testing.Plays;
import roguemind.testing.Prints;
import roguemind.world.Command;
import roguemind.world.setup.Setup;
import roguemind.world.setup.ThemeChoice;

/** The game's promises, under random use of every action and item, in every theme and where themes meet. */
class PromisesTest {
    private static final double SECONDS = 420;

    /** With {@code -Dseeds=N} it plays more. */
    @Test
    void theyHoldAtEverySizeAndDifficultyAndUnderAnyConditions() {
        Promises promises = new Promises();
        for (int seed = 0; seed < Integer.getInteger("seeds", 12); seed++) {
            promises.watch(
                    seed % 3 < 2 ? new Monkey(seed) : Monkey.on(Plays.setup(seed, Difficulty.HARD, 1, 64)), SECONDS);
        }
        // The one that is left out takes a print that has run, and has a test of its own.
        assertThat(EnumSet.complementOf(EnumSet.of(Promises.Case.REBUILT_AS_LINKS_CHANGE)))
                .allSatisfy(
                        kind -> assertThat(promises.met(kind)).as("%s", kind).isGreaterThanOrEqualTo(5));
    }

    /** With one memory the first capture is the last, so half are on calm. */
    @Test
    void theyHoldWithAnySixThingsGoneUnderAnyCondition() {
        Promises promises = new Promises();
        for (int seed = 0; seed < Integer.getInteger("seeds", 6); seed++) {
            Setup setup = Plays.setup(
                            "six-" + seed, seed % 2 == 0 ? Difficulty.NORMAL : Difficulty.CALM, 1 + seed % 3 / 2, 64)
                    .withConditions(List.of(List.of(Condition.values()).get((seed + seed / 6) % 6)));
            promises.watch(Monkey.on(Plays.forgetting(setup, 6, new Dice(seed))), SECONDS / 2);
        }
        assertThat(List.of(Promises.Case.REBUILT_WITH_EYES_OPEN, Promises.Case.KEPT_ROOM, Promises.Case.REACH))
                .allMatch(kind -> promises.met(kind) >= 5);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theyHoldOnTheLargestFloorInEveryTheme(int keys) {
        Promises promises = new Promises();
        promises.watch(Monkey.withKeys(keys, Setup.LARGEST_FLOOR), 90);
        assertThat(List.of(Promises.Case.REBUILT_WITH_EYES_OPEN, Promises.Case.KEPT_ROOM, Promises.Case.REACH))
                .allMatch(kind -> promises.met(kind) >= 5);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theyHoldWhileAPrintThatHasRunIsGivenItsNewRoom(int seed) {
        Game game = Plays.withKeys(Prints.pinned(seed), 3);
        Promises promises = new Promises();

        promises.watch(game, Command.WAIT, 10);

        assertThat(promises.met(Promises.Case.REBUILT_AS_LINKS_CHANGE)).isPositive();
    }

    @Property(tries = 1, seed = "5")
    void halfAnHourChangesMostOfTheFloorButNotTheSizeOfItsRooms(@ForAll int seed) {
        Game game = Roamer.afterOpening(Plays.setup(seed, Difficulty.CALM, 1, 96));
        List<LeafSector> first = game.world().floor().maze().leaves();
        Roamer roamer = new Roamer(game);
        while (game.world().tick() < Ticks.of(1800)) {
            roamer.step();
        }
        Set<Rect> last = game.world().floor().maze().leaves().stream()
                .map(LeafSector::area)
                .collect(Collectors.toSet());
        double floor = first.stream().mapToInt(leaf -> leaf.area().area()).sum();
        assertThat(first.stream()
                                .map(LeafSector::area)
                                .filter(area -> !last.contains(area))
                                .mapToInt(Rect::area)
                                .sum()
                        / floor)
                .isGreaterThanOrEqualTo(0.7);
        assertThat(last.stream().mapToInt(Rect::area).average().orElseThrow()
                        / IntStream.range(0, 8)
                                .mapToObj(other -> new Game(
                                        Plays.setup(other)
                                                .withThemes(ThemeChoice.parse(
                                                        game.world().theme().id())),
                                        Plays.CONTENT))
                                .flatMap(fresh -> fresh.world().floor().maze().leaves().stream())
                                .mapToInt(leaf -> leaf.area().area())
                                .average()
                                .orElseThrow())
                .as("against the rooms of new buildings")
                .isBetween(0.75, 1.25);
    }
}
