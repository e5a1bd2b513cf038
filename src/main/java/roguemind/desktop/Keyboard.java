package roguemind.desktop;

import java.awt.KeyEventDispatcher;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import roguemind.save.Key;
import roguemind.save.Setting.Control;

/** Sees every key before Swing does, and sends it to the game, a shortcut or the menu. */
final class Keyboard implements KeyEventDispatcher {
    /** Longer than the delay before a held key starts to repeat. */
    private static final long REPEAT_MILLIS = 800;

    private final App app;
    private final Controls controls;
    private final Set<Key> down = new HashSet<>();
    private @Nullable Consumer<Key> listener;
    private @Nullable Key swallowed;
    private long switchKeyAt;

    Keyboard(App app, Controls controls) {
        this.app = app;
        this.controls = controls;
    }

    /** Hands the next key to a listener instead, for rebinding. Null stops listening. */
    void listen(@Nullable Consumer<Key> forNextKey) {
        listener = forNextKey;
    }

    /** A key let go in another window sends no release here. */
    void releaseAll() {
        down.clear();
        swallowed = null;
        controls.releaseAll();
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        Key key = new Key(
                event.getExtendedKeyCode() != KeyEvent.VK_UNDEFINED ? event.getExtendedKeyCode() : event.getKeyCode());
        if (event.getID() == KeyEvent.KEY_PRESSED && key.code() != KeyEvent.VK_UNDEFINED) {
            return pressed(key, (event.getModifiersEx() & InputEvent.ALT_DOWN_MASK) != 0, event.getWhen());
        }
        boolean ours = key.equals(swallowed);
        if (event.getID() == KeyEvent.KEY_RELEASED) {
            down.remove(key);
            controls.release(key);
            swallowed = ours ? null : swallowed;
        }
        return ours || app.playing();
    }

    private boolean pressed(Key key, boolean alt, long millis) {
        if (!down.add(key)) {
            // Menus may repeat a key to move or type, but not to choose or to go back.
            return app.playing()
                    || key.equals(swallowed)
                    || key.code() == KeyEvent.VK_ENTER
                    || key.code() == KeyEvent.VK_ESCAPE;
        }
        Consumer<Key> waiting = listener;
        List<Control> meaning = controls.meaning(key);
        // In a menu, a shortcut on a letter would get in the way of typing a seed.
        boolean shortcuts = app.playing() || (key.code() >= KeyEvent.VK_F1 && key.code() <= KeyEvent.VK_F12);
        if (waiting != null) {
            listener = null;
            swallowed = key;
            waiting.accept(key);
        } else if ((alt && key.code() == KeyEvent.VK_ENTER) || (shortcuts && meaning.contains(Control.SWITCH_SCREEN))) {
            // Switching loses the key's release with the window, so a held key shows only as quick presses.
            if (millis - switchKeyAt > REPEAT_MILLIS) {
                app.switchScreen();
            }
            switchKeyAt = System.currentTimeMillis();
            down.remove(key);
        } else if (shortcuts && meaning.contains(Control.SCREENSHOT)) {
            app.screenshot();
        } else if (!app.playing() || (alt && (key.code() == KeyEvent.VK_F4 || key.code() == KeyEvent.VK_TAB))) {
            return false;
        } else if (meaning.contains(Control.FRAME_TIMES)) {
            app.toggleFrameTimes();
        } else if (meaning.contains(Control.PAUSE)) {
            app.pause();
        } else {
            controls.press(key);
        }
        return true;
    }
}
