package roguemind.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Roamer;
import roguemind.autoplay.Style;
import roguemind.content.Difficulty;
import roguemind.core.Cell;
import roguemind.core.Rect;
import roguemind.core.Seed;
import roguemind.core.Ticks;
import roguemind.maze.Grid;
import roguemind.maze.Leaf;
import roguemind.maze.Tile;
import roguemind.memory.MentalMap;
import roguemind.testing.Plays;

class WholeRunTest {
    @Property(tries = 6, seed = "1")
    void theExplorerMeetsEveryBeatAndEscapes(@ForAll int seed) {
        Playthrough run = new Playthrough(Plays.setup(seed, Difficulty.CALM, 1, 96), Style.EXPLORER, true);
        List<Event.Type> moments = new ArrayList<>();
        int stirredAt = 0;
        while (!run.over()) {
            run.step();
            Game game = run.game();
            game.events()
                    .forEach(event ->
                            Stream.of(Event.Type.values()).filter(event::is).forEach(moments::add));
            stirredAt = game.narrator().captions().isEmpty()
                            && game.narrator().prompt().isEmpty()
                            && game.narrator().page() == null
                    ? stirredAt
                    : game.tick();
            assertThat(game.tick() - stirredAt)
                    .as("ticks with nothing, at %d", game.tick())
                    .isLessThan(Ticks.of(45));
        }

        assertThat(moments)
                .containsSubsequence(
                        Event.Type.KEY_TAKEN,
                        Event.Type.LOCK_OPENED,
                        Event.Type.OPENING_ENDED,
                        Event.Type.CHANGE_MET,
                        Event.Type.KEY_TAKEN,
                        Event.Type.KEY_TAKEN,
                        Event.Type.LOCK_OPENED,
                        Event.Type.LOCK_OPENED,
                        Event.Type.ESCAPED)
                .contains(
                        Event.Type.CREATURE_MET,
                        Event.Type.MAP_LIED,
                        Event.Type.ITEM_TAKEN,
                        Event.Type.CREATURE_NOTICED)
                .doesNotContain(Event.Type.CAUGHT);
        assertThat(run.game().snapshot().narrator().said()).containsAnyOf("teach.dead-end", "teach.eyes");
    }

    @Property(tries = 10, seed = "2")
    void theIdlePlayerIsHuntedWithinThreeMinutes(@ForAll int seed) {
        Playthrough run = new Playthrough(Plays.setup(seed), Style.IDLE, false);
        while (run.game().tick() < Ticks.of(180) && !run.over()) {
            run.step();
        }

        assertThat(run.game().tally().hunts()).isPositive();
    }

    @ParameterizedTest
    @CsvSource({"NORMAL, 3", "HARD, 1"})
    void capturesEndTheRun(Difficulty difficulty, int captures) {
        Game game = new Playthrough(Plays.setup("idle", difficulty, 1, 64), Style.IDLE, false).finish();

        assertThat(game.outcome()).isEqualTo(Outcome.LOST);
        assertThat(game.capture().count()).isEqualTo(captures);
    }

    @Test
    void aCaptureCostsTheMapAndTheFloorButNotTheKeys() {
        Playthrough run = new Playthrough(Plays.setup("caught"), Style.IDLE, false);
        Game game = run.game();
        while (game.capture().count() == 0) {
            run.step();
        }
        Cell caughtAt = game.player().pose().cell();

        List<Event> events = Plays.repeat(game, Command.WAIT, 3);

        assertThat(game.player().pose()).isEqualTo(game.keys().last().stance());
        assertThat(game.keys().found()).isEqualTo(1);
        assertThat(game.floor().map().shown(caughtAt)).isNull();
        assertThat(Plays.forgotten(events, 0).stream().mapToInt(Rect::area).sum())
                .isGreaterThan(96 * 96 / 2);
    }

    @ParameterizedTest
    @CsvSource({"64, 2", "96, 2", "96, 3", "320, 2", "320, 3"})
    void fiveMinutesAfterAKeyMostOfTheFloorHasTheNewTheme(int floorSize, int keys) {
        Game game = Plays.withKeys(Roamer.afterOpening(Plays.setup("spread", Difficulty.CALM, 1, floorSize)), keys);

        Plays.repeat(game, Command.WAIT, 2);
        assertThat(shareInTheme(game)).as("it spreads by degrees").isLessThan(0.6);
        Plays.repeat(game, Command.WAIT, 298);
        assertThat(shareInTheme(game)).isGreaterThan(0.6);
    }

    private static double shareInTheme(Game game) {
        List<Leaf> free = game.floor().maze().leaves().stream()
                .filter(leaf -> !game.kept().contains(leaf.area()))
                .toList();
        return free.stream()
                        .filter(leaf -> leaf.theme().equals(game.theme()))
                        .mapToDouble(leaf -> leaf.area().area())
                        .sum()
                / free.stream().mapToDouble(leaf -> leaf.area().area()).sum();
    }

    @Property(tries = 6, seed = "3")
    void afterFiveMinutesSomeOfTheMapShowsWhatWasNeverSo(@ForAll int seed) {
        Game game = Roamer.afterOpening(Plays.setup(seed, Difficulty.CALM, 1, 96));
        Grid grid = game.grid();
        int[] everSo = new int[grid.bounds().area()];
        Roamer roamer = new Roamer(game);
        for (int version = -1; game.tick() < Ticks.of(300); roamer.step()) {
            if (version != game.floor().maze().version()) {
                version = game.floor().maze().version();
                Arrays.setAll(everSo, index -> everSo[index] | bit(grid.tile(index)));
            }
        }

        MentalMap map = game.floor().map();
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
