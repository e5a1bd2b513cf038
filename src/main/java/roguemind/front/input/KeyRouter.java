package roguemind.front.input;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import roguemind.save.settings.InputKey;
import roguemind.save.settings.Setting.Control;
import roguemind.world.Action;

/** Sends each key and mouse button to the game, a shortcut or the menu. */
public final class KeyRouter {
    /** In a menu these keep their use, whatever is bound to them. */
    private static final Set<String> MENU_KEYS =
            Set.of("Enter", "Escape", "Space", "Tab", "Shift", "Up", "Down", "Left", "Right", "Mouse left");

    /** These may end a page, so they do not repeat, and are not held when play goes on. */
    private static final Set<InputKey> CHOOSING =
            Set.of(InputKey.ENTER, InputKey.ESCAPE, InputKey.SPACE, InputKey.button(1));

    private final KeyboardHost app;
    private final Controls controls;
    private final Set<InputKey> down = new HashSet<>();
    private @Nullable Consumer<InputKey> listener;
    private @Nullable InputKey justBound;
    private double wheel;

    public KeyRouter(KeyboardHost app, Controls controls) {
        this.app = app;
        this.controls = controls;
    }

    /** Hands the next key or button to a listener instead, for rebinding. Null stops listening. */
    public void listen(@Nullable Consumer<InputKey> forNextKey) {
        listener = forNextKey;
    }

    public boolean listening() {
        return listener != null;
    }

    /** macOS keeps F11 for itself, so its own shortcut works too. */
    public boolean switchesScreen(KeyPress press) {
        return (press.key().equals(InputKey.ENTER) && press.with(KeyPress.Modifier.ALT))
                || (press.isShortcut("F")
                        && press.with(KeyPress.Modifier.COMMAND)
                        && press.with(KeyPress.Modifier.CONTROL))
                || means(press, Control.SWITCH_SCREEN);
    }

    public void press(KeyPress press) {
        InputKey key = press.key();
        Consumer<InputKey> waiting = listener;
        down.add(key);
        if (press.repeat()) {
            if (!app.playing() && waiting == null && !key.equals(justBound) && !CHOOSING.contains(key)) {
                app.menuKey(press);
            }
            return;
        }
        app.keyboardUsed();
        if (waiting != null) {
            listener = null;
            justBound = key;
            waiting.accept(key);
        } else if (switchesScreen(press)) {
            app.switchScreen();
        } else if (means(press, Control.SCREENSHOT)) {
            app.screenshot();
        } else if (means(press, Control.FRAME_TIMES)) {
            app.toggleFrameTimes();
        } else if (means(press, Control.PAUSE)) {
            pauseOrGoBack();
        } else if (app.playing()) {
            controls.press(key, meaning(press));
        } else {
            if (!CHOOSING.contains(key)) {
                controls.hold(key, meaning(press));
            }
            app.menuKey(press);
        }
    }

    private void pauseOrGoBack() {
        if (app.playing()) {
            app.pause();
        } else {
            app.menuKey(KeyPress.of(InputKey.ESCAPE));
        }
    }

    public void release(InputKey key) {
        justBound = key.equals(justBound) ? null : justBound;
        down.remove(key);
        controls.release(key);
    }

    /** A key let go in another window sends no release here. */
    public void releaseAll() {
        List.copyOf(down).forEach(this::release);
    }

    /** The mouse's wheel, in play. A touchpad sends parts of a notch. */
    public void wheel(double notchesDown) {
        wheel += notchesDown;
        if (Math.abs(wheel) >= 1) {
            controls.click(wheel > 0 ? Action.NEXT_ITEM : Action.PREVIOUS_ITEM);
        }
        wheel %= 1;
    }

    private boolean means(KeyPress press, Control shortcut) {
        boolean menuNeeds = MENU_KEYS.contains(press.name())
                || (app.typing() && !press.key().isFunctionKey());
        return (app.playing() || !menuNeeds) && meaning(press).contains(shortcut);
    }

    private List<Control> meaning(KeyPress press) {
        List<Control> meaning = app.bindings().meaning(press.key());
        return meaning.isEmpty() ? app.bindings().meaning(press.plain()) : meaning;
    }
}
