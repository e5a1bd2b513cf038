package roguemind.save.settings;

import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import roguemind.core.BadInput;
import roguemind.core.Message;

/** A key on the keyboard or a button on the mouse, by its name in settings.json, which is the same on every platform. */
public record InputKey(String name) implements Input {
    public static final InputKey ENTER = new InputKey("Enter");
    public static final InputKey ESCAPE = new InputKey("Escape");
    public static final InputKey SPACE = new InputKey("Space");
    public static final InputKey SHIFT = new InputKey("Shift");
    public static final InputKey TAB = new InputKey("Tab");

    private static final List<String> BUTTONS = List.of("left", "middle", "right");

    /** 1 is the left button, 2 the middle, 3 the right, and the thumb's start at 4. */
    public static InputKey button(int number) {
        return new InputKey("Mouse " + (number <= BUTTONS.size() ? BUTTONS.get(number - 1) : String.valueOf(number)));
    }

    /** The key that types a character. A letter of any alphabet goes by its capital. */
    public static InputKey typing(int character) {
        InputKey named = Character.isLetterOrDigit(character) ? null : KeyNames.typing(character);
        int small = Character.toLowerCase(character);
        int capital = Character.toUpperCase(small);
        // Not every letter has a capital that leads back to it, and Turkish has two kinds of I.
        int letter =
                character >= 128 && small < 128 ? character : Character.toLowerCase(capital) == small ? capital : small;
        return named != null ? named : new InputKey(new String(Character.toChars(letter)));
    }

    /** From a name such as W, space, PgUp, Mouse 4 or a letter of another alphabet. */
    public static InputKey parse(String name) {
        String typed = Normalizer.normalize(name.equals(" ") ? name : name.strip(), Normalizer.Form.NFC);
        if (typed.codePointCount(0, typed.length()) == 1 && typed.charAt(0) != '\uFFFD') {
            return typing(typed.codePointAt(0));
        }
        return find(typed).orElseThrow(() -> new BadInput(Message.of("error.not-a-key", name)));
    }

    /** As {@link #parse}, for a word. */
    public static Optional<InputKey> find(String name) {
        return KeyNames.find(name);
    }

    public boolean isFunctionKey() {
        return name.matches("F\\d+");
    }
}
