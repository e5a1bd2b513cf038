package roguemind.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Roamer;
import roguemind.autoplay.Style;
import roguemind.content.Difficulty;
import roguemind.core.Lists;
import roguemind.core.Seed;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Rect;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.Tile;
import roguemind.memory.MentalMap;
import roguemind.testing.Plays;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.setup.Setup;
import roguemind.world.state.Outcome;

class WholeRunTest {
    @Test
    void theExplorerMeetsEveryBeatAndEscapesAndMostlyFindsTheItemAndALieOfTheMap() {
        List<List<Class<?>>> runs =
                IntStream.range(0, 4).mapToObj(WholeRunTest::beats).toList();
        // On calm, many runs have no hunt.
        assertThat(runs)
                .filteredOn(beats -> beats.contains(Event.CreatureNoticed.class))
                .hasSizeGreaterThan(1);
        assertThat(List.of(Event.MapLied.class, Event.ItemTaken.class))
                .allSatisfy(beat -> assertThat(runs)
                        .filteredOn(beats -> beats.contains(beat))
                        .hasSizeGreaterThan(2));
    }

    private static List<Class<?>> beats(int seed) {
        Playthrough run =
                new Playthrough(Plays.CONTENT, Plays.setup(seed, Difficulty.CALM, 1, 96), Style.EXPLORER, true);
        List<Class<?>> moments = new ArrayList<>();
        int stirredAt = 0;
        while (!run.over()) {
            run.step();
            Game game = run.game();
            game.story().events().stream()
                    .filter(Event.Milestone.class::isInstance)
                    .forEach(event -> moments.add(event.getClass()));
            stirredAt = game.story().captions().isEmpty()
                            && game.story().text().prompt() == null
                            && Plays.page(game).isEmpty()
                    ? stirredAt
                    : game.world().tick();
            assertThat(game.world().tick() - stirredAt)
                    .as("ticks with nothing, at %d", game.world().tick())
                    .isLessThan(Ticks.of(45));
        }

        assertThat(moments)
                .containsSubsequence(
                        Event.KeyTaken.class,
                        Event.LockOpened.class,
                        Event.CreatureMet.class,
                        Event.WayMade.class,
                        Event.Afterimage.class,
                        Event.KeyTaken.class,
                        Event.KeyTaken.class,
                        Event.LockOpened.class,
                        Event.LockOpened.class,
                        Event.Escaped.class)
                .contains(Event.OpeningEnded.class)
                .doesNotContain(Event.Caught.class);
        return moments;
    }

    @Property(tries = 10, seed = "2")
    void theIdlePlayerIsHuntedWithinThreeMinutes(@ForAll int seed) {
        Playthrough run = new Playthrough(Plays.CONTENT, Plays.setup(seed), Style.IDLE, false);
        while (run.game().world().tick() < Ticks.of(180) && !run.over()) {
            run.step();
        }

        assertThat(run.game().story().tally().hunts()).isPositive();
    }

    @ParameterizedTest
    @CsvSource({"NORMAL, 3", "HARD, 1"})
    void capturesEndTheRun(Difficulty difficulty, int captures) {
        Game game = new Playthrough(Plays.CONTENT, Plays.setup("idle", difficulty, 1, 64), Style.IDLE, false).finish();

        assertThat(game.world().outcome()).isEqualTo(Outcome.LOST);
        assertThat(game.world().capture().count()).isEqualTo(captures);
    }

    @Test
    void aCaptureCostsTheMapAndTheFloorButNotTheKeys() {
        Playthrough run = new Playthrough(Plays.CONTENT, Plays.setup("caught"), Style.IDLE, false);
        Game game = run.game();
        while (game.world().capture().count() == 0) {
            run.step();
        }
        Cell caughtAt = game.world().player().pose().cell();
        List<Rect> seen = Plays.seenAndNotKept(game.world());

        List<Event> events = Plays.repeat(game, Command.WAIT, 3);

        assertThat(game.world().player().pose())
                .isEqualTo(game.world().keys().last().stance());
        assertThat(game.world().keys().found()).isEqualTo(1);
        assertThat(game.world().floor().map().shown(caughtAt)).isNull();
        List<Rect> rebuilt = Plays.forgotten(events, 0);
        assertThat(rebuilt).isNotEmpty();
        assertThat(seen).allMatch(room -> Lists.any(rebuilt, area -> area.contains(room)));
    }

    @ParameterizedTest
    @CsvSource({"64, 2", "96, 2", "96, 3", "320, 2", "320, 3"})
    void fiveMinutesAfterAKeyMostOfTheFloorHasTheNewTheme(int floorSize, int keys) {
        Game game = Plays.withKeys(Roamer.afterOpening(Plays.setup("spread", Difficulty.CALM, 1, floorSize)), keys);

        Plays.repeat(game, Command.WAIT, 2);
        // Building a great room may take most of a usual floor at once.
        if (floorSize > Setup.USUAL_FLOOR) {
            assertThat(shareInTheme(game)).as("it spreads by degrees").isLessThan(0.6);
        }
        Plays.repeat(game, Command.WAIT, 298);
        assertThat(shareInTheme(game)).isGreaterThan(0.6);
    }

    private static double shareInTheme(Game game) {
        List<LeafSector> free = game.world().floor().maze().leaves().stream()
                .filter(leaf -> !game.world().kept().contains(leaf.area()))
                .toList();
        return free.stream()
                        .filter(leaf -> leaf.theme().equals(game.world().theme()))
                        .mapToDouble(leaf -> leaf.area().area())
                        .sum()
                / free.stream().mapToDouble(leaf -> leaf.area().area()).sum();
    }

    @Property(tries = 4, seed = "3")
    void afterFiveMinutesSomeOfTheMapShowsWhatWasNeverSo(@ForAll int seed) {
        Game game = Roamer.afterOpening(Plays.setup(seed, Difficulty.CALM, 1, 96));
        Grid grid = game.world().grid();
        int[] everSo = new int[grid.bounds().area()];
        Roamer roamer = new Roamer(game);
        for (int version = -1; game.world().tick() < Ticks.of(300); roamer.step()) {
            if (version != game.world().floor().maze().version()) {
                version = game.world().floor().maze().version();
                Arrays.setAll(everSo, index -> everSo[index] | bit(grid.tile(index)));
            }
        }

        MentalMap map = game.world().floor().map();
        int[] inked = IntStream.range(0, everSo.length)
                .filter(index -> map.shown(index) != null)
                .toArray();
        assertThat(Arrays.stream(inked)
                                .filter(index -> (everSo[index] & bit(map.shown(index))) == 0)
                                .count()
                        / (double) inked.length)
                .isBetween(0.02, 0.3);
    }

    private static int bit(Tile tile) {
        return 1 << List.of(Tile.values()).indexOf(tile);
    }

    @Test
    void aSeedIsTheSameWhateverItsCaseAndSpaces() {
        assertThat(new Seed("  Damp-CARPET-41 ")).isEqualTo(new Seed("damp-carpet-41"));
    }
}
