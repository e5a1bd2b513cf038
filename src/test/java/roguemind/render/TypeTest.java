package roguemind.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class TypeTest {
    private static final String PROMPT = "Hold Shift and run. Far enough away, it forgets you.";

    private final Picture picture = new Picture(480, 270);
    private final Type type = new Type(picture, Font.OWN);

    @Test
    void aPromptThatJustOverflowsIsSplitNearItsMiddle() {
        int whole = type.clear().words(PROMPT).set(1, 480).width();

        type.setEvenly(1, whole - 2);

        assertThat(type.height()).isEqualTo(2 * Type.LINE - 2);
        assertThat(type.width()).isBetween(whole * 2 / 5, whole * 2 / 3);
    }

    @Test
    void aPromptThatFitsStaysOnOneLine() {
        assertThat(type.clear().words(PROMPT).setEvenly(1, 480).height()).isEqualTo(Type.LINE - 2);
    }

    @Test
    @Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aBraceThatNamesNoKeyIsOnlyABrace() {
        type.useKeyNames(Look.DEFAULT.keyNames());
        for (String text : List.of("a { b", "{", "{use", "{nothing}", "}{")) {
            assertThat(type.clear().words(text).set(1, 480).width())
                    .isEqualTo(type.clear().plain(text).set(1, 480).width());
        }
        assertThat(type.clear().words("{{use}").set(1, 480).width())
                .isEqualTo(type.clear().plain("{[F]").set(1, 480).width());
    }
}
