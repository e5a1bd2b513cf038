package roguemind.desktop.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roguemind.core.OperatingSystem;
import roguemind.front.input.KeyboardLayout;
import roguemind.front.input.LayoutGuess;
import roguemind.save.settings.InputKey;

/** The strokes here are as the JDK's source for macOS makes them. */
class KeysDownTest {
    private final KeysDown down = new KeysDown(OperatingSystem.MAC);

    private static KeysDown.Stroke mac(int code, char typed, int modifiers) {
        return new KeysDown.Stroke(code, KeyEvent.getExtendedKeyCodeForChar(typed), typed, modifiers);
    }

    private InputKey press(KeysDown.Stroke stroke) {
        InputKey key = down.identify(stroke, KeyboardLayout.QWERTY).orElseThrow();
        down.press(key, stroke);
        return key;
    }

    private List<InputKey> release(KeysDown.Stroke stroke) {
        return down.release(down.identify(stroke, KeyboardLayout.QWERTY).orElseThrow(), LayoutGuess.UNKNOWN);
    }

    @ParameterizedTest
    @CsvSource({"a, \u00e5, 512", "s, \u00df, 512", "w, \u2211, 512", "1, !, 64"})
    void aModifierChangesNoKeyGoingDownOrComingUp(char alone, char modified, int modifiers) {
        InputKey key = InputKey.typing(alone);

        assertThat(press(mac(KeyEvent.getExtendedKeyCodeForChar(alone), modified, modifiers)))
                .isEqualTo(key);
        assertThat(release(mac(KeyEvent.getExtendedKeyCodeForChar(alone), alone, 0)))
                .containsExactly(key);
        assertThat(press(mac(KeyEvent.getExtendedKeyCodeForChar(alone), alone, 0)))
                .isEqualTo(key);
        assertThat(release(mac(KeyEvent.getExtendedKeyCodeForChar(alone), modified, modifiers)))
                .containsExactly(key);
    }

    @Test
    void lettingGoOfCommandLetsGoOfWhatWasReleasedUnderIt() {
        InputKey key = press(mac(KeyEvent.VK_W, 'w', 0));

        assertThat(release(new KeysDown.Stroke(KeyEvent.VK_META, KeyEvent.VK_META, KeyEvent.CHAR_UNDEFINED, 0)))
                .contains(key);
    }
}
