package roguemind.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.autoplay.Roamer;
import roguemind.content.Difficulty;
import roguemind.core.Ticks;
import roguemind.core.geometry.Rect;
import roguemind.maze.LeafSector;
import roguemind.testing.Monkey;
import roguemind.testing.Plays;
import roguemind.world.Setup;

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
        assertThat(Promises.Case.values())
                .allSatisfy(
                        kind -> assertThat(promises.met(kind)).as("%s", kind).isGreaterThanOrEqualTo(5));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theyHoldOnTheLargestFloorInEveryTheme(int keys) {
        Promises promises = new Promises();
        promises.watch(Monkey.withKeys(keys, Setup.LARGEST_FLOOR), 90);
        assertThat(List.of(Promises.Case.REBUILT_WITH_EYES_OPEN, Promises.Case.KEPT_ROOM, Promises.Case.REACH))
                .allMatch(kind -> promises.met(kind) >= 5);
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
                                .mapToObj(other -> new Game(Plays.setup(other), Plays.CONTENT))
                                .flatMap(fresh -> fresh.world().floor().maze().leaves().stream())
                                .mapToInt(leaf -> leaf.area().area())
                                .average()
                                .orElseThrow())
                .as("against the rooms of new buildings")
                .isBetween(0.75, 1.25);
    }

    @Property(tries = 2, seed = "9")
    void theRoomsForgottenAreRoomsThatWereSeen(@ForAll int seed) {
        Monkey monkey = Monkey.on(Plays.setup(seed, Difficulty.CALM, 1, 64));
        Game game = monkey.game();
        // By the leaf that each was built in.
        Map<Rect, Set<Rect>> seen = new HashMap<>();
        int gone = 0;
        while (monkey.playing(SECONDS)) {
            for (Rect area : Plays.forgotten(monkey.step(), 0)) {
                gone += seen.keySet().stream()
                        .filter(area::contains)
                        .mapToInt(leaf -> seen.get(leaf).size())
                        .sum();
                seen.keySet().removeIf(area::contains);
            }
            IntStream.iterate(
                            game.world().vision().next(0),
                            index -> index >= 0,
                            index -> game.world().vision().next(index + 1))
                    .forEach(index -> Stream.ofNullable(game.world().grid().room(index))
                            .forEach(room -> seen.computeIfAbsent(
                                            game.world().grid().leaf(index).area(), leaf -> new HashSet<>())
                                    .add(room.bounds())));
        }
        assertThat(game.story().tally().roomsForgotten()).isPositive().isBetween(gone / 2, gone);
    }
}
