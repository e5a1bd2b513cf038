package roguemind.front.input;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import roguemind.content.words.Words;
import roguemind.render.text.Font;
import roguemind.save.settings.InputKey;
import roguemind.save.settings.Setting.Control;
import roguemind.save.settings.Settings;

/** Which key does what. A default is a place on the keyboard, whatever is printed there; a key that the player chose is that key. */
public final class Bindings implements ControlNames {
    /** What a key does if nothing is bound to it. */
    private static final Map<InputKey, Control> SPARE_KEYS = Map.ofEntries(
            spare("Up", Control.FORWARD), spare("Kp up", Control.FORWARD),
            spare("Down", Control.BACK), spare("Kp down", Control.BACK),
            spare("Left", Control.TURN_LEFT), spare("Kp left", Control.TURN_LEFT),
            spare("Right", Control.TURN_RIGHT), spare("Kp right", Control.TURN_RIGHT),
            spare("Numpad1", Control.ITEM_1), spare("Numpad2", Control.ITEM_2),
            spare("Numpad3", Control.ITEM_3), spare("Numpad4", Control.ITEM_4),
            spare("Enter", Control.INTERACT), spare("Escape", Control.PAUSE),
            Map.entry(InputKey.button(1), Control.INTERACT), Map.entry(InputKey.button(3), Control.USE));

    /** These controls are newer than some players' settings, so they give way to a key that is already bound. */
    private static final Map<Control, String> STANDBY_KEYS =
            Map.of(Control.CROUCH, "CXZVBNM", Control.LOOK_BACK, "QGTHYUJ");

    private final Settings settings;
    private final LayoutGuess layout;
    private final Words words;
    private final Map<Control, InputKey> keys = new EnumMap<>(Control.class);

    public Bindings(Settings settings, LayoutGuess layout, Words words) {
        this.words = words;
        this.settings = settings;
        this.layout = layout;
        where(this::chosen).forEach(control -> keys.put(control, layout.nearest(settings.get(control))));
        Set<InputKey> taken = new HashSet<>(keys.values());
        where(control -> !STANDBY_KEYS.containsKey(control))
                .forEach(control -> keys.putIfAbsent(
                        control, taken.contains(usualPlace(control)) ? control.usual() : usualPlace(control)));
        where(STANDBY_KEYS::containsKey).forEach(control -> keys.putIfAbsent(control, firstFree(control)));
    }

    /** Its usual place, unless something else has that. */
    private InputKey firstFree(Control control) {
        return Objects.requireNonNull(STANDBY_KEYS.get(control))
                .chars()
                .mapToObj(letter -> layout.current().inPlaceOf(InputKey.typing(letter), KeyboardLayout.QWERTY))
                .filter(key -> !keys.containsValue(key))
                .findFirst()
                .orElse(control.usual());
    }

    private static Map.Entry<InputKey, Control> spare(String name, Control control) {
        return Map.entry(new InputKey(name), control);
    }

    private boolean chosen(Control control) {
        return !settings.get(control).equals(control.usual());
    }

    private InputKey usualPlace(Control control) {
        return layout.current().inPlaceOf(control.usual(), KeyboardLayout.QWERTY);
    }

    private InputKey keyOf(Control control) {
        return Objects.requireNonNull(keys.get(control));
    }

    /** What to store for a key that the player has pressed to bind it. */
    public InputKey toStore(Control control, InputKey pressed) {
        return pressed.equals(usualPlace(control)) ? control.usual() : pressed;
    }

    /** What it is bound to, or failing that what its letter is bound to, or failing that its spare use. */
    public List<Control> meaning(InputKey key) {
        List<Control> placed = where(control -> keyOf(control).equals(key));
        List<Control> named =
                placed.isEmpty() ? where(control -> settings.get(control).equals(key)) : placed;
        return named.isEmpty() ? Stream.ofNullable(SPARE_KEYS.get(key)).toList() : named;
    }

    private static List<Control> where(Predicate<Control> test) {
        return Stream.of(Control.values()).filter(test).toList();
    }

    /** The other controls that have the same key as this one. */
    public List<Control> conflictsWith(Control control) {
        return where(other -> other != control && keyOf(other).equals(keyOf(control)));
    }

    /**
     * What is printed on its key. Every keyboard has the digits on its top row, and those for scripts that the game does not draw
     * carry QWERTY's letters too.
     */
    @Override
    public String name(Control control) {

        boolean digit = Character.isDigit(control.usual().name().charAt(0));
        return !chosen(control)
                        && !(STANDBY_KEYS.containsKey(control)
                                && !keyOf(control).equals(usualPlace(control)))
                        && (digit || !Font.hasOwn(usualPlace(Control.LEFT).name()))
                ? name(control.usual())
                : name(keyOf(control));
    }

    /** Letters, digits and rare keys go by the names that settings.json has for them. */
    private String name(InputKey key) {
        String name = "key."
                + key.name()
                        .toLowerCase(Locale.ROOT)
                        .replace("back space", "backspace")
                        .replace(' ', '-');
        return words.has(name) ? words.get(name) : key.name();
    }

    @Override
    public String walk() {
        return Stream.of(Control.FORWARD, Control.LEFT, Control.BACK, Control.RIGHT)
                .map(this::name)
                .collect(Collectors.joining(" "));
    }

    @Override
    public String look() {
        return words.get("key.mouse");
    }
}
