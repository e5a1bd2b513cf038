package roguemind.front.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.save.settings.InputKey;
import roguemind.save.settings.Setting.Control;
import roguemind.save.settings.Settings;
import roguemind.testing.Plays;

class BindingsTest {
    private static final List<Control> PLACED = List.of(
            Control.FORWARD,
            Control.LEFT,
            Control.BACK,
            Control.RIGHT,
            Control.INTERACT,
            Control.USE,
            Control.NEXT_ITEM,
            Control.ITEM_1,
            Control.ITEM_2,
            Control.ITEM_3,
            Control.ITEM_4);

    private static LayoutGuess layouts(String... names) {
        return LayoutGuess.of(Stream.of(names)
                .map(name -> LayoutTable.named(name).orElseThrow())
                .toList());
    }

    private static Stream<Control> meanings(Bindings bindings, String keys) {
        return keys.chars().mapToObj(InputKey::typing).flatMap(key -> bindings.meaning(key).stream());
    }

    @Test
    void theTableBeginsWithTheLayoutThatNamesTheDefaults() {
        assertThat(LayoutTable.named("English (US)")).contains(KeyboardLayout.QWERTY);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', quoteCharacter = '`', textBlock = """
            fr-FR > zqsdefr&\u00e9"' > Z Q S D
            fr-CA > wasdefr1234 > W A S D
            en-IN > wasdefr1234 > W A S D
            ru > \u0446\u0444\u044b\u0432\u0443\u0430\u043a1234 > \u0426 \u0424 \u042b \u0412
            bg-BG > \u0443\u044c\u044f\u0430\u0435\u043e\u04381234 > \u0423 \u042c \u042f \u0410
            ar-SA > \u0635\u0634\u0633\u064a\u062b\u0628\u06421234 > W A S D
            """)
    void whereOnlyTheLocaleIsKnownTheDefaultsKeepTheirPlaces(String locale, String keys, String named) {
        Bindings bindings = new Bindings(
                Settings.USUAL,
                LayoutGuess.of(LayoutTable.usualIn(Locale.forLanguageTag(locale)).stream()
                        .toList()),
                Plays.CONTENT.words());

        assertThat(meanings(bindings, keys)).containsExactlyElementsOf(PLACED);
        assertThat(bindings.walk()).isEqualTo(named);
    }

    @Test
    void aLetterThatNoPlaceClaimsStillWorks() {
        assertThat(meanings(new Bindings(Settings.USUAL, layouts("French"), Plays.CONTENT.words()), "w"))
                .containsExactly(Control.FORWARD);
    }

    @Test
    void aChosenKeyWinsOverADefaultsPlace() {
        Bindings bindings = new Bindings(
                Settings.USUAL.with(Control.USE, InputKey.parse("q")), layouts("French"), Plays.CONTENT.words());

        assertThat(meanings(bindings, "qa")).containsExactly(Control.USE, Control.LEFT);
        assertThat(bindings.walk()).isEqualTo("Z A S D");
    }

    @Test
    void crouchingAndLookingBackGiveWayToKeysThatWereBoundBeforeTheyExisted() {
        Bindings bindings = new Bindings(
                Settings.USUAL
                        .with(Control.USE, InputKey.parse("q"))
                        .with(Control.MAP, InputKey.parse("c"))
                        .with(Control.SPRINT, InputKey.parse("x")),
                layouts("English (US)"),
                Plays.CONTENT.words());
        assertThat(meanings(bindings, "qcxzg"))
                .containsExactly(Control.USE, Control.MAP, Control.SPRINT, Control.CROUCH, Control.LOOK_BACK);
        assertThat(bindings.name(Control.CROUCH)).isEqualTo("Z");
    }

    @Test
    void aChosenKeyKeepsItsPlaceWhenTheLayoutIsSwitched() {
        LayoutGuess guess = layouts("Russian", "English (US)");
        Settings settings = Settings.USUAL.with(Control.USE, InputKey.parse("\u0439"));

        assertThat(meanings(
                        new Bindings(
                                settings, guess.after(InputKey.parse("w"), Optional.empty()), Plays.CONTENT.words()),
                        "qw"))
                .containsExactly(Control.USE, Control.FORWARD);
    }

    @Test
    void aSwitchBetweenTwoLatinLayoutsShowsInTheKeys() {
        LayoutGuess french =
                layouts("English (US)", "French").after(InputKey.parse("z"), Optional.of(InputKey.parse("w")));

        assertThat(new Bindings(Settings.USUAL, french, Plays.CONTENT.words()).walk())
                .isEqualTo("Z Q S D");
        assertThat(french.after(InputKey.parse("s"), Optional.of(InputKey.parse("s"))))
                .isEqualTo(french);
        assertThat(french.after(InputKey.parse("w"), Optional.of(InputKey.parse("w")))
                        .current())
                .isEqualTo(KeyboardLayout.QWERTY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\u0446", "\u03c2", "\u0635"})
    void whereTheSystemSaysNothingAnAlphabetIsKnownByItsLetters(String letter) {
        assertThat(meanings(
                        new Bindings(
                                Settings.USUAL,
                                LayoutGuess.UNKNOWN.after(InputKey.parse(letter), Optional.empty()),
                                Plays.CONTENT.words()),
                        letter))
                .containsExactly(Control.FORWARD);
    }

    @Test
    void aConflictIsFound() {
        assertThat(new Bindings(
                                Settings.USUAL.with(Control.USE, InputKey.parse("w")),
                                LayoutGuess.UNKNOWN,
                                Plays.CONTENT.words())
                        .conflictsWith(Control.FORWARD))
                .containsExactly(Control.USE);
        assertThat(Control.values())
                .allMatch(control -> new Bindings(Settings.USUAL, layouts("English (Dvorak)"), Plays.CONTENT.words())
                        .conflictsWith(control)
                        .isEmpty());
    }
}
