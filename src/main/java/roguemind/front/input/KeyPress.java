package roguemind.front.input;

import java.util.Set;
import roguemind.save.settings.InputKey;

/**
 * A key or a mouse button going down.
 *
 * @param plain what it is on QWERTY, where the system says so and the layout may be unknown; otherwise the key again
 * @param repeat whether it was down already
 */
public record KeyPress(InputKey key, InputKey plain, Set<Modifier> modifiers, boolean repeat) {
    public enum Modifier {
        SHIFT,
        ALT,
        CONTROL,
        COMMAND
    }

    public static KeyPress of(InputKey key, Modifier... modifiers) {
        return new KeyPress(key, key, Set.of(modifiers), false);
    }

    public boolean with(Modifier modifier) {
        return modifiers.contains(modifier);
    }

    /** Whether Control or Command is down. AltGr arrives on Windows as Control and Alt together, and types. */
    public boolean shortcut() {
        return with(Modifier.COMMAND) || (with(Modifier.CONTROL) && !with(Modifier.ALT));
    }

    /** Such as Control and V, on a layout of any alphabet. */
    public boolean isShortcut(String letter) {
        return shortcut() && (key.name().equals(letter) || plain.name().equals(letter));
    }

    /** The key's name, with the number pad's arrows as the others. */
    public String name() {
        return key.name().startsWith("Kp ")
                ? InputKey.parse(key.name().substring(3)).name()
                : key.name();
    }
}
