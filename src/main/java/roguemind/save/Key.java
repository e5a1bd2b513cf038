package roguemind.save;

import java.awt.AWTKeyStroke;
import java.awt.event.KeyEvent;
import java.util.Locale;
import roguemind.core.BadInput;

/** A key on the keyboard, by its extended key code, which tells the letters of any alphabet apart. */
public record Key(int code) {
    private static final int UNICODE = 0x0100_0000;

    /** From a name such as W, space, page-up or a letter of another alphabet. */
    public static Key parse(String name) {
        String typed = name.strip();
        try {
            return new Key(
                            typed.codePointCount(0, typed.length()) == 1
                                    ? KeyEvent.getExtendedKeyCodeForChar(typed.codePointAt(0))
                                    : AWTKeyStroke.getAWTKeyStroke(typed.toUpperCase(Locale.ROOT)
                                                    .replace('-', '_')
                                                    .replace(' ', '_'))
                                            .getKeyCode())
                    .checked();
        } catch (IllegalArgumentException e) {
            throw new BadInput("'" + name + "' is not the name of a key", e);
        }
    }

    private Key checked() {
        if (code == KeyEvent.VK_UNDEFINED) {
            throw new IllegalArgumentException("undefined");
        }
        return this;
    }

    /** The same in every locale. */
    public String name() {
        if (code >= UNICODE) {
            // Not every letter has a capital that leads back to it.
            int capital = Character.toUpperCase(code - UNICODE);
            return new String(
                    Character.toChars(KeyEvent.getExtendedKeyCodeForChar(capital) == code ? capital : code - UNICODE));
        }
        if (code >= '0' && code <= 'Z' && Character.isLetterOrDigit(code)) {
            return String.valueOf((char) code);
        }
        String name = AWTKeyStroke.getAWTKeyStroke(code, 0).toString().substring("pressed ".length());
        return name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
