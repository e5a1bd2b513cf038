package roguemind.save.settings;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.core.Lists;
import roguemind.core.Resources;

/** The names that people type for keys: those in settings.json, and those on keycaps and in other games. */
final class KeyNames {
    private static final int MOST_BUTTONS = 20;
    private static final int FUNCTION_KEYS = 24;
    private static final Pattern PADDING = Pattern.compile("[-_\\s\\p{Zs}]|arrow|key|button|digit");
    private static final Pattern SIDE = Pattern.compile(
            "^(left|right|l|r)(?=shift|c.*t.*l|alt|opt|cmd|command|meta|win)|(?<=shift|control|ctrl|alt|meta)(left|right|l|r)$");
    private static final Map<String, InputKey> BY_NAME = new HashMap<>();
    private static final Map<Integer, InputKey> BY_CHARACTER = new HashMap<>();

    static {
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
                .chars()
                .forEach(letter -> add(new InputKey(String.valueOf((char) letter))));
        IntStream.rangeClosed(1, FUNCTION_KEYS).forEach(number -> add(new InputKey("F" + number)));
        IntStream.rangeClosed(1, MOST_BUTTONS).forEach(number -> add(InputKey.button(number)));
        Resources.text("keys.txt")
                .lines()
                .filter(line -> !line.startsWith("//"))
                .forEach(KeyNames::add);
    }

    private KeyNames() {}

    private static void add(InputKey key) {
        BY_NAME.put(squashed(key.name()), key);
    }

    private static void add(String line) {
        List<String> fields = Lists.map(List.of((line + "||").split("\\|", -1)), String::strip);
        InputKey key = new InputKey(fields.get(0));
        add(key);
        if (!fields.get(1).isEmpty()) {
            BY_CHARACTER.put(Integer.parseInt(fields.get(1).substring("U+".length()), 16), key);
        }
        Stream.of(fields.get(2).split(" ", -1)).filter(name -> !name.isEmpty()).forEach(name -> BY_NAME.put(name, key));
    }

    static Optional<InputKey> find(String name) {
        return Optional.ofNullable(BY_NAME.get(SIDE.matcher(squashed(name)).replaceAll("")));
    }

    /** The key for a character such as the comma, which goes by a word. */
    static @Nullable InputKey typing(int character) {
        return BY_CHARACTER.get(character);
    }

    private static String squashed(String name) {
        return PADDING.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("");
    }
}
