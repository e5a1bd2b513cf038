package roguemind.desktop.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import roguemind.save.settings.InputKey;

class AwtKeysTest {
    @Test
    void everyKeyComesBackFromItsNameAndFromJavasOwn() throws IllegalAccessException {
        for (java.lang.reflect.Field field : KeyEvent.class.getFields()) {
            if (field.getName().startsWith("VK_") && field.getInt(null) != KeyEvent.VK_UNDEFINED) {
                InputKey key = AwtKeys.of(field.getInt(null));
                assertThat(InputKey.parse(key.name())).as(field.getName()).isEqualTo(key);
                assertThat(InputKey.parse(field.getName().substring("VK_".length())))
                        .isEqualTo(key);
            }
        }
    }

    @Test
    void everyCharacterThatJavaHasACodeForIsThatKeyAndComesBackFromItsName() {
        assertThat(IntStream.range(0, 0x2100)
                        .filter(letter -> KeyEvent.getExtendedKeyCodeForChar(letter) != KeyEvent.VK_UNDEFINED))
                .hasSizeGreaterThan(500)
                .allSatisfy(letter -> {
                    InputKey key = AwtKeys.of(KeyEvent.getExtendedKeyCodeForChar(letter));
                    assertThat(InputKey.typing(letter)).as("U+%04X", letter).isEqualTo(key);
                    assertThat(InputKey.parse(key.name())).as("U+%04X", letter).isEqualTo(key);
                });
    }
}
