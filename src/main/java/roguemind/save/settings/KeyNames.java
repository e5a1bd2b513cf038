package roguemind.save.settings;

import java.awt.event.KeyEvent;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The names that people type for keys: Java's own, and those on keycaps and in other games. */
final class KeyNames {
    private static final int MOST_BUTTONS = 20;

    /** Each is a name that Java or the game gives, and then the others that mean it. */
    private static final List<String> OTHER_NAMES = List.of(
            "control ctrl ctl strg",
            "escape esc",
            "enter return numpadenter",
            "pageup pgup",
            "pagedown pgdn pgdown",
            "space spacebar",
            "delete del",
            "insert ins",
            "capslock caps",
            "backspace bksp",
            "meta cmd command",
            "windows win super",
            "alt option opt",
            "altgraph altgr",
            "printscreen prtsc prtscn",
            "contextmenu menu",
            "backquote backtick grave tilde",
            "quote apostrophe",
            "period fullstop dot",
            "minus dash hyphen",
            "mouseleft mouse1 leftclick leftmouse lmb",
            "mouseright mouse2 rightclick rightmouse rmb",
            "mousemiddle mouse3 middleclick middlemouse wheelclick mmb");

    private static final Pattern PADDING = Pattern.compile("[-_\\s\\h]|arrow|key|button|digit");
    private static final Pattern SIDE = Pattern.compile(
            "^(left|right|l|r)(?=shift|c.*t.*l|alt|opt|cmd|command|meta|win)|(?<=shift|control|ctrl|alt|meta)(left|right|l|r)$");
    private static final Map<String, InputKey> KEYS = all();

    private KeyNames() {}

    static Optional<InputKey> find(String name) {
        return Optional.ofNullable(KEYS.get(SIDE.matcher(squashed(name)).replaceAll("")));
    }

    private static String squashed(String name) {
        return PADDING.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    private static Map<String, InputKey> all() {
        Map<String, InputKey> keys = new HashMap<>();
        try {
            for (Field field : KeyEvent.class.getFields()) {
                if (field.getName().startsWith("VK_") && field.getInt(null) != KeyEvent.VK_UNDEFINED) {
                    keys.put(squashed(field.getName().substring("VK_".length())), new InputKey(field.getInt(null)));
                }
            }
        } catch (IllegalAccessException e) {
            throw new LinkageError("the key codes are public", e);
        }
        IntStream.rangeClosed(1, MOST_BUTTONS)
                .mapToObj(InputKey::button)
                .forEach(button -> keys.put(squashed(button.name()), button));
        IntStream.range(0, 10).forEach(digit -> keys.put("num" + digit, new InputKey(KeyEvent.VK_NUMPAD0 + digit)));
        for (String line : OTHER_NAMES) {
            List<String> names = List.of(line.split(" ", -1));
            InputKey key = Objects.requireNonNull(keys.get(names.get(0)));
            names.forEach(name -> keys.put(name, key));
        }
        return keys;
    }
}
