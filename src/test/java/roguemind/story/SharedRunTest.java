package roguemind.story;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.content.Condition;
import roguemind.content.Difficulty;
import roguemind.content.Thing;
import roguemind.content.words.Languages;
import roguemind.core.Dice;
import roguemind.core.Seed;
import roguemind.testing.Endings;
import roguemind.testing.Plays;
import roguemind.world.WorldView;
import roguemind.world.setup.KnotChoice;
import roguemind.world.setup.RunCode;
import roguemind.world.setup.Setup;
import roguemind.world.setup.ThemeChoice;

class SharedRunTest {
    private static final Languages LANGUAGES = new Languages(Plays.CONTENT.words(), List.of());

    private static Optional<SharedRun> find(String text) {
        return SharedRun.find(text, LANGUAGES, Plays.setup(0));
    }

    @Test
    void anySetupComesBackFromItsCodeInAnyLetterCase() {
        Dice dice = new Dice(31);
        List<String> seeds = List.of(
                "",
                "a.b=c+d",
                "<html> \"x\"",
                "\u0441\u0438\u0434 \ud83d\ude00",
                RunCode.of(Plays.setup(3)),
                "\u65e5".repeat(Seed.LONGEST));
        for (int i = 0; i < 200; i++) {
            Setup setup = new Setup(
                    new Seed(dice.pick(seeds)),
                    dice.pick(List.of(Difficulty.values())),
                    dice.between(1, 9),
                    dice.between(64, 320),
                    dice.pick(List.of(Setup.Opening.values())),
                    dice.pick(List.of(
                            KnotChoice.NONE,
                            KnotChoice.FROM_SEED,
                            KnotChoice.parse("old-print,chairs"),
                            KnotChoice.parse("shy-door"))),
                    dice.shuffled(List.of(Condition.DARK, Condition.ONE_ROOM, Condition.SPENT))
                            .subList(0, i % 3),
                    List.of("My Pack.2", "\u00f1").subList(0, i % 3),
                    dice.shuffled(List.of(Thing.values())).subList(0, i % 7),
                    dice.pick(List.of(
                            ThemeChoice.FROM_SEED, ThemeChoice.RELEASED, ThemeChoice.parse("car-park,my.theme"))));
            String line = "seed " + setup.seed().text() + " (https://example.org/#"
                    + RunCode.of(setup).toUpperCase(Locale.ROOT) + ").";
            assertThat(find(line)).contains(new SharedRun(setup, true));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "es", "ru"})
    void theLastScreensLineIsTheWholeRun(String language) {
        WorldView world = Endings.of(Ending.FRAYED).world();
        assertThat(find(RunSummary.line(world, LANGUAGES.words(language))))
                .contains(new SharedRun(world.setup(), true));
    }

    /** These are as the released game wrote them. */
    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
        Rogue Mind, seed a (b) (hard, 2 floors, size 128, chairs, lights out): lost at 17:02, with 0/7 memories > a (b) > hard, 2 floors, size 128, chairs, dark
        Rogue Mind, semilla x (dif\u00edcil, 3 plantas, sin nudos): despert\u00e9 en 7:02, memoria 5/7 > x > hard, 3 floors, no knots
        Rogue Mind, \u0441\u0438\u0434 y (\u0441\u043f\u043e\u043a\u043e\u0439\u043d\u0430\u044f, \u044d\u0442\u0430\u0436\u0435\u0439: 2): \u0432\u044b\u0445\u043e\u0434 \u0437\u0430 7:02, \u043f\u0430\u043c\u044f\u0442\u044c 5/7 > y > calm, 2 floors
        """)
    void aLineWithNoCodeGivesItsSeedAndOptions(String line, String seed, String kind) {
        SharedRun run = find("look:\n" + line.replace("): ", "):\r\n") + "!!").orElseThrow();
        assertThat(run.exact()).isFalse();
        assertThat(run.setup().seed().text()).isEqualTo(seed);
        assertThat(run.setup().kind().key()).isEqualTo(kind);
    }

    @Test
    void anOrdinarySeedIsNoLineAndTwoLinesOrTooMuchTextAreRefused() {
        assertThat(find("damp-carpet-41")).isEmpty();
        assertThat(Plays.refusal(() -> find(RunCode.of(Plays.setup(1)) + " or " + RunCode.of(Plays.setup(2)))))
                .contains("more than one run");
        assertThat(Plays.refusal(() -> find("x".repeat(SharedRun.MOST_CHARS + 1))))
                .contains("longer than");
    }
}
