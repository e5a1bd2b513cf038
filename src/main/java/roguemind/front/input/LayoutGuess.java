package roguemind.front.input;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import roguemind.save.settings.InputKey;

/** The layout that the player is typing on, of those that the system has. The keys that arrive show when it is switched. */
public record LayoutGuess(List<KeyboardLayout> installed, KeyboardLayout current) {
    public static final LayoutGuess UNKNOWN = of(List.of());

    public static LayoutGuess of(List<KeyboardLayout> installed) {
        return new LayoutGuess(installed, installed.isEmpty() ? KeyboardLayout.QWERTY : installed.get(0));
    }

    private Stream<KeyboardLayout> candidates() {
        return Stream.of(List.of(current), installed, List.of(KeyboardLayout.QWERTY))
                .flatMap(List::stream);
    }

    /** After a key that types a character. Under X11, Java also says what that key is on the main layout. */
    public LayoutGuess after(InputKey key, Optional<InputKey> onMain) {
        Optional<KeyboardLayout> placed = onMain.filter(
                        main -> !installed.isEmpty() && installed.get(0).has(main))
                .flatMap(main -> candidates()
                        .filter(layout ->
                                layout.inPlaceOf(main, installed.get(0)).equals(key))
                        .findFirst());
        return new LayoutGuess(
                installed,
                placed.or(() -> candidates().filter(layout -> layout.has(key)).findFirst())
                        .or(() -> outsideLatin(key) ? LayoutTable.having(key) : Optional.empty())
                        .orElse(current));
    }

    /** An accented letter says too little: it is on QWERTY, QWERTZ and AZERTY keyboards alike. */
    private static boolean outsideLatin(InputKey key) {
        Character.UnicodeScript script = Character.UnicodeScript.of(key.name().codePointAt(0));
        return script != Character.UnicodeScript.LATIN && script != Character.UnicodeScript.COMMON;
    }

    /** A key itself if this layout has it, or else whatever is in the place that it has on another. */
    public InputKey nearest(InputKey key) {
        return candidates()
                .filter(layout -> layout.has(key))
                .findFirst()
                .map(layout -> current.inPlaceOf(key, layout))
                .orElse(key);
    }
}
