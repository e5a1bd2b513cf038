package roguemind.desktop.input;

import java.awt.AWTKeyStroke;
import roguemind.save.settings.InputKey;

/** Names the key that one of AWT's key codes stands for. */
final class AwtKeys {
    /** An extended code for a letter is this plus the letter. */
    private static final int UNICODE = 0x0100_0000;

    private AwtKeys() {}

    static InputKey of(int code) {
        if (code >= UNICODE) {
            return InputKey.typing(code - UNICODE);
        }
        if (code >= '0' && code <= 'Z' && Character.isLetterOrDigit(code)) {
            return InputKey.typing(code);
        }
        String name = AWTKeyStroke.getAWTKeyStroke(code, 0).toString().replace("pressed ", "");
        return InputKey.find(name).orElse(new InputKey(name));
    }
}
