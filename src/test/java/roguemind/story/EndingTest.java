package roguemind.story;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import roguemind.core.Ticks;
import roguemind.game.Game;
import roguemind.testing.Endings;
import roguemind.testing.Plays;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.state.Outcome;

class EndingTest {
    private static final Command INTERACT = Command.of(Action.INTERACT);

    /** The ticks for which each scene was shown, in order. */
    private static Map<Beat.Scene, Integer> play(Game game, Command command) {
        Map<Beat.Scene, Integer> shown = new LinkedHashMap<>();
        for (int tick = 0; tick < Ticks.of(120) && Endings.progress(game).scene() != Beat.Scene.LAST_SCREEN; tick++) {
            shown.merge(Endings.progress(game).scene(), 1, Integer::sum);
            game.tick(command);
        }
        return shown;
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0, 0, STRANGER",
        "2, 2, 18, STRANGER",
        "3, 0, 0, FRAYED",
        "6, 5, 18, FRAYED",
        "7, 2, 18, WHOLE",
        "7, 3, 8, WHOLE",
        "7, 3, 9, HOME"
    })
    void theMemoriesDecideWhoWakes(int held, int recovered, int notes, Ending ending) {
        assertThat(Endings.progress(Endings.after(Outcome.ESCAPED, held, recovered, notes, Past.NONE))
                        .ending())
                .isEqualTo(ending);
    }

    @Test
    void notesFromEarlierRunsCountTowardTheLastEnding() {
        Past read = Endings.after(Outcome.LOST, 7, 0, 9, Past.NONE).story().past();
        assertThat(Endings.progress(Endings.after(Outcome.ESCAPED, 7, 3, 0, read))
                        .ending())
                .isEqualTo(Ending.HOME);
    }

    @ParameterizedTest
    @EnumSource
    void interactAloneCarriesItToTheLastScreenAndSomeoneWhoSkipsEveryLineStillSeesEachScene(Ending ending) {
        Game game = Endings.of(ending);
        Map<Beat.Scene, Integer> shown = play(game, INTERACT);
        assertThat(shown.values()).allMatch(ticks -> ticks >= Ticks.of(1));
        assertThat(shown.keySet())
                .containsSubsequence(
                        ending == Ending.LOST
                                ? List.of(Beat.Scene.LEAVING, Beat.Scene.EMPTY)
                                : List.of(
                                        Beat.Scene.DOOR,
                                        Beat.Scene.SWIM,
                                        Beat.Scene.BLACK,
                                        Beat.Scene.WAKING,
                                        Beat.Scene.BEDSIDE));
        assertThat(shown.containsKey(Beat.Scene.KITCHEN)).isEqualTo(ending == Ending.HOME);
        assertThat(Endings.progress(game).line().map(line -> line.in(Plays.CONTENT.words())))
                .get()
                .asString()
                .matches(
                        "Rogue Mind, seed test-ending \\(normal, size 64\\): (woke in|lost at) 0:00, with \\d/7 memories rm\\d+\\.test-ending\\.size-64=\\w{4}");
    }

    @Test
    void itWaitsForThePlayerToOpenTheirEyesAndThenToTurnTheirHead() {
        Game game = Endings.of(Ending.WHOLE);
        play(game, Command.WAIT);
        assertThat(Endings.progress(game).line().map(line -> line.in(Plays.CONTENT.words())))
                .get()
                .asString()
                .contains("Open your eyes");
        game.tick(Command.of(Action.CLOSE_EYES));
        play(game, Command.WAIT);
        assertThat(Endings.progress(game).scene()).isEqualTo(Beat.Scene.WAKING);
        game.tick(new Command(0, 0, 80, 0, Set.of()));
        assertThat(Endings.progress(game).line().map(line -> line.in(Plays.CONTENT.words())))
                .contains("\"You're late,\" she says.");
    }

    @Test
    void aSecondWakingCanBeHurriedButNotTheFirstAfterALoss() {
        ToIntFunction<Ending> ticksAfter = earlier ->
                play(
                                Endings.after(
                                        Outcome.ESCAPED,
                                        7,
                                        0,
                                        0,
                                        Endings.of(earlier).story().past()),
                                INTERACT)
                        .values()
                        .stream()
                        .mapToInt(Integer::intValue)
                        .sum();
        assertThat(ticksAfter.applyAsInt(Ending.FRAYED)).isLessThan(Ticks.of(4));
        assertThat(ticksAfter.applyAsInt(Ending.LOST)).isGreaterThan(Ticks.of(20));
    }
}
