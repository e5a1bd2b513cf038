package roguemind.web;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import roguemind.core.geometry.Point;
import roguemind.front.App;
import roguemind.front.input.KeyPress;
import roguemind.front.input.KeyboardLayout;
import roguemind.front.input.LayoutGuess;
import roguemind.front.input.PadState;
import roguemind.front.input.PadStyle;
import roguemind.save.settings.InputKey;
import roguemind.save.settings.PadButton;
import roguemind.save.settings.Setting;

/** Names a browser's keys and gamepads for the front end. A browser gives a key's place, and the layout is learnt from what is typed. */
final class BrowserInput {
    /** The places whose names are not among those that people call keys by. */
    private static final Map<String, String> PLACES = Map.of("Equal", "=", "BracketLeft", "[", "BracketRight", "]");

    /** In the order of the standard gamepad. */
    private static final List<PadButton> BUTTONS = List.of(
            PadButton.SOUTH,
            PadButton.EAST,
            PadButton.WEST,
            PadButton.NORTH,
            PadButton.LEFT_SHOULDER,
            PadButton.RIGHT_SHOULDER,
            PadButton.LEFT_TRIGGER,
            PadButton.RIGHT_TRIGGER,
            PadButton.BACK,
            PadButton.START,
            PadButton.LEFT_STICK,
            PadButton.RIGHT_STICK,
            PadButton.UP,
            PadButton.DOWN,
            PadButton.LEFT,
            PadButton.RIGHT);

    private final App app;
    /** By their places, so that each comes up as the key that it went down as. */
    private final Map<String, InputKey> down = new HashMap<>();

    private KeyboardLayout layout = KeyboardLayout.QWERTY;
    private PadState gathered = PadState.NONE;
    private PadState pads = PadState.NONE;

    BrowserInput(App app) {
        this.app = app;
    }

    private static Optional<InputKey> onQwerty(String place) {
        return Optional.ofNullable(PLACES.get(place))
                .map(InputKey::parse)
                .or(() -> InputKey.find(place))
                .or(() -> InputKey.find(place.replace("Numpad", "")));
    }

    void learn(String place, String typed) {
        if (typed.length() == 1) {
            KeyboardLayout learnt = onQwerty(place)
                    .map(key -> layout.learning(key, Character.toLowerCase(typed.charAt(0))))
                    .orElse(layout);
            if (!learnt.equals(layout)) {
                layout = learnt;
                app.useLayout(LayoutGuess.of(List.of(layout)));
            }
        }
    }

    /** {@code held} has a bit for each modifier, in their order. */
    void keyDown(String place, String typed, int held, boolean repeat) {
        boolean types = typed.codePointCount(0, typed.length()) == 1;
        if (held == 0) {
            learn(place, typed);
        }
        Optional<InputKey> key = onQwerty(place)
                .map(known -> layout.inPlaceOf(known, KeyboardLayout.QWERTY))
                .or(() -> types ? Optional.of(InputKey.typing(typed.codePointAt(0))) : InputKey.find(typed));
        if (key.isPresent()) {
            InputKey named = down.computeIfAbsent(place, unused -> key.get());
            KeyPress press = new KeyPress(named, named, bits(held, List.of(KeyPress.Modifier.values())), repeat);
            boolean typing = app.typing();
            app.keys().press(press);
            if (typing && types && !press.shortcut()) {
                app.pages().type(typed);
            }
        }
    }

    void keyUp(String place) {
        // macOS says nothing of a key that comes up while Command is down.
        if (place.startsWith("Meta")) {
            releaseAll();
        }
        Optional.ofNullable(down.remove(place)).ifPresent(app.keys()::release);
    }

    void releaseAll() {
        down.clear();
        app.keys().releaseAll();
    }

    private static <T> Set<T> bits(int mask, List<T> meanings) {
        return IntStream.range(0, meanings.size())
                .filter(bit -> ((mask >> bit) & 1) == 1)
                .mapToObj(meanings::get)
                .collect(Collectors.toSet());
    }

    /** One of the pads that are plugged in. Its name has its maker's number. */
    void pad(String name, int buttons, Point left, Point right) {
        PadStyle style = name.contains("054c")
                ? PadStyle.PLAYSTATION
                : name.contains("057e") ? PadStyle.NINTENDO : PadStyle.XBOX;
        double deadZone = app.preferences().now().get(Setting.Dial.PAD_DEAD_ZONE);
        gathered = gathered.and(new PadState(1, style, bits(buttons, BUTTONS), left, right).shaped(deadZone));
    }

    /** Follows the last pad of each round, with the names of any whose buttons the browser cannot place. */
    void padsRead(List<String> unmapped) {
        PadState now = app.preferences().now().get(Setting.Switch.GAMEPADS) ? gathered : PadState.NONE;
        gathered = PadState.NONE;
        if (!now.equals(pads)) {
            pads = now;
            app.pad().take(now);
        }
        if (!unmapped.equals(app.pad().unmapped())) {
            app.pad().takeUnmapped(unmapped);
        }
    }
}
