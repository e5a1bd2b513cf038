package roguemind.desktop.input;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import roguemind.core.OperatingSystem;
import roguemind.front.input.KeyboardLayout;
import roguemind.front.input.LayoutGuess;
import roguemind.save.settings.InputKey;

/** Says which key an event is about, and gives the same answer when it comes up as when it went down. */
final class KeysDown {
    private static final int MODIFIERS = InputEvent.SHIFT_DOWN_MASK
            | InputEvent.ALT_DOWN_MASK
            | InputEvent.CTRL_DOWN_MASK
            | InputEvent.META_DOWN_MASK
            | InputEvent.ALT_GRAPH_DOWN_MASK;

    /**
     * All that Java says of a key. Either code may be undefined.
     *
     * @param code stays the same under a modifier or a switch of layout, but is undefined for most alphabets under X11
     * @param extended tells the letters of most alphabets apart, but on macOS is that of whatever character was typed
     */
    record Stroke(int code, int extended, char character, int modifiers) {
        static Stroke of(KeyEvent event) {
            return new Stroke(
                    event.getKeyCode(), event.getExtendedKeyCode(), event.getKeyChar(), event.getModifiersEx());
        }

        boolean modified() {
            return (modifiers & MODIFIERS) != 0;
        }
    }

    private final OperatingSystem platform;

    /** With the code that each went down with. */
    private final Map<InputKey, Integer> down = new HashMap<>();

    /** What each code was when it was last pressed alone. */
    private final Map<Integer, InputKey> unmodified = new HashMap<>();

    KeysDown(OperatingSystem platform) {
        this.platform = platform;
    }

    Optional<InputKey> identify(Stroke stroke, KeyboardLayout layout) {
        Optional<InputKey> held = down.entrySet().stream()
                .filter(key -> stroke.code() != KeyEvent.VK_UNDEFINED && key.getValue() == stroke.code())
                .map(Map.Entry::getKey)
                .findFirst();
        if (held.isPresent()) {
            return held;
        }
        if (platform == OperatingSystem.MAC && stroke.modified() && stroke.code() != KeyEvent.VK_UNDEFINED) {
            return Optional.of(unmodified.getOrDefault(stroke.code(), AwtKeys.of(stroke.code())));
        }
        if (stroke.extended() != KeyEvent.VK_UNDEFINED || stroke.code() != KeyEvent.VK_UNDEFINED) {
            return Optional.of(
                    AwtKeys.of(stroke.extended() != KeyEvent.VK_UNDEFINED ? stroke.extended() : stroke.code()));
        }
        return stroke.character() == KeyEvent.CHAR_UNDEFINED
                ? Optional.empty()
                : Optional.of(layout.typing(stroke.character()));
    }

    /** Says whether it was up until now. A key that is held repeats. */
    boolean press(InputKey key, Stroke stroke) {
        if (!stroke.modified()) {
            unmodified.put(stroke.code(), key);
        }
        return down.put(key, stroke.code()) == null;
    }

    /** Returns the keys that have come up, which may be more than the one that Java names. */
    List<InputKey> release(InputKey key, LayoutGuess layout) {
        // macOS says nothing of a key that comes up while Command is down.
        boolean all = platform == OperatingSystem.MAC && key.equals(AwtKeys.of(KeyEvent.VK_META));
        List<InputKey> up = down.keySet().stream()
                .filter(each -> all || each.equals(key) || layout.nearest(each).equals(layout.nearest(key)))
                .toList();
        up.forEach(down::remove);
        return up;
    }

    boolean isDown(InputKey key) {
        return down.containsKey(key);
    }

    /** Returns those that were down. */
    List<InputKey> releaseAll() {
        List<InputKey> up = List.copyOf(down.keySet());
        down.clear();
        return up;
    }
}
