package roguemind.render;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TypeTest {
    private static final String PROMPT = "Hold Shift and run. Far enough away, it forgets you.";

    private final Type type = new Type(new Picture(480, 270), Font.STANDARD);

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
}
