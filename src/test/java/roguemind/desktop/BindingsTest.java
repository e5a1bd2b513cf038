package roguemind.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.save.Key;
import roguemind.save.Setting.Control;
import roguemind.save.Settings;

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
        return keys.chars().mapToObj(Key::typing).flatMap(key -> bindings.meaning(key).stream());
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
                        .toList()));

        assertThat(meanings(bindings, keys)).containsExactlyElementsOf(PLACED);
        assertThat(bindings.movementKeys()).isEqualTo(named);
    }

    @Test
    void aLetterThatNoPlaceClaimsStillWorks() {
        assertThat(meanings(new Bindings(Settings.USUAL, layouts("French")), "wa"))
                .containsExactly(Control.FORWARD, Control.LEFT);
    }

    @Test
    void aChosenKeyWinsOverADefaultsPlace() {
        Bindings bindings = new Bindings(Settings.USUAL.with(Control.USE, Key.parse("q")), layouts("French"));

        assertThat(meanings(bindings, "qa")).containsExactly(Control.USE, Control.LEFT);
        assertThat(bindings.movementKeys()).isEqualTo("Z A S D");
    }

    @Test
    void aChosenKeyKeepsItsPlaceWhenTheLayoutIsSwitched() {
        LayoutGuess guess = layouts("Russian", "English (US)");
        Settings settings = Settings.USUAL.with(Control.USE, Key.parse("\u0439"));

        assertThat(meanings(new Bindings(settings, guess.after(Key.parse("w"), Optional.empty())), "qw"))
                .containsExactly(Control.USE, Control.FORWARD);
    }

    @Test
    void aSwitchBetweenTwoLatinLayoutsShowsInTheKeys() {
        LayoutGuess french = layouts("English (US)", "French").after(Key.parse("z"), Optional.of(Key.parse("w")));

        assertThat(new Bindings(Settings.USUAL, french).movementKeys()).isEqualTo("Z Q S D");
        assertThat(french.after(Key.parse("s"), Optional.of(Key.parse("s")))).isEqualTo(french);
        assertThat(french.after(Key.parse("w"), Optional.of(Key.parse("w"))).current())
                .isEqualTo(KeyboardLayout.QWERTY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\u0446", "\u03c2", "\u0635"})
    void whereTheSystemSaysNothingAnAlphabetIsKnownByItsLetters(String letter) {
        assertThat(meanings(
                        new Bindings(Settings.USUAL, LayoutGuess.UNKNOWN.after(Key.parse(letter), Optional.empty())),
                        letter))
                .containsExactly(Control.FORWARD);
    }

    @Test
    void aConflictIsFound() {
        assertThat(new Bindings(Settings.USUAL.with(Control.USE, Key.parse("w")), LayoutGuess.UNKNOWN)
                        .conflictsWith(Control.FORWARD))
                .containsExactly(Control.USE);
        assertThat(Control.values())
                .allMatch(control -> new Bindings(Settings.USUAL, layouts("English (Dvorak)"))
                        .conflictsWith(control)
                        .isEmpty());
    }
}
