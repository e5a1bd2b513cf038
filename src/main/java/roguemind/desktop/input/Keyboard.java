package roguemind.desktop.input;

import java.awt.KeyEventDispatcher;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import roguemind.core.OperatingSystem;
import roguemind.front.input.KeyPress;
import roguemind.front.input.KeyRouter;
import roguemind.front.page.PageStack;
import roguemind.save.settings.InputKey;

/** Sees every key before Swing does, works out which it is, and passes it to the front end. */
public final class Keyboard implements KeyEventDispatcher {
    /** Longer than the delay before a held key starts to repeat. */
    private static final long REPEAT_MILLIS = 800;

    private static final Map<KeyPress.Modifier, Integer> MASKS = Map.of(
            KeyPress.Modifier.SHIFT, InputEvent.SHIFT_DOWN_MASK,
            KeyPress.Modifier.ALT, InputEvent.ALT_DOWN_MASK,
            KeyPress.Modifier.CONTROL, InputEvent.CTRL_DOWN_MASK,
            KeyPress.Modifier.COMMAND, InputEvent.META_DOWN_MASK);

    private final KeyRouter router;
    private final PageStack pages;
    private final LayoutWatch layouts;
    private final KeysDown down = new KeysDown(OperatingSystem.CURRENT);
    private long switchKeyAt;

    public Keyboard(KeyRouter router, PageStack pages, LayoutWatch layouts) {
        this.router = router;
        this.pages = pages;
        this.layouts = layouts;
    }

    /** A key let go in another window sends no release here. */
    public void releaseAll() {
        down.releaseAll();
        router.releaseAll();
    }

    /** The keys that change the screen are let go while there is no window to hear it. Any other is taken to be still down. */
    public void releaseScreenKeys() {
        Stream.of(KeyEvent.VK_ENTER, KeyEvent.VK_ALT, KeyEvent.VK_META)
                .map(AwtKeys::of)
                .filter(down::isDown)
                .forEach(this::released);
    }

    boolean shiftDown() {
        return down.isDown(InputKey.SHIFT);
    }

    /** Keeps every key from the system, or Alt and F10 would open its menu on Windows. It has only those that leave the window. */
    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        KeysDown.Stroke stroke = KeysDown.Stroke.of(event);
        if (event.isAltDown()
                && event.getID() == KeyEvent.KEY_PRESSED
                && (stroke.code() == KeyEvent.VK_F4 || stroke.code() == KeyEvent.VK_TAB)) {
            return false;
        }
        if (event.getID() == KeyEvent.KEY_TYPED) {
            if (!press(InputKey.SPACE, stroke, false).shortcut() && !Character.isISOControl(event.getKeyChar())) {
                pages.type(String.valueOf(event.getKeyChar()));
            }
        } else {
            down.identify(stroke, layouts.guess().current())
                    .ifPresent(
                            event.getID() == KeyEvent.KEY_PRESSED
                                    ? key -> pressed(key, stroke, event.getWhen())
                                    : this::released);
        }
        return true;
    }

    /** For a layout that the table lacks, Windows and macOS still give a key's QWERTY name as its plain code. */
    private static KeyPress press(InputKey key, KeysDown.Stroke stroke, boolean repeat) {
        Set<KeyPress.Modifier> modifiers = EnumSet.noneOf(KeyPress.Modifier.class);
        MASKS.forEach((modifier, mask) -> {
            if ((stroke.modifiers() & mask) != 0) {
                modifiers.add(modifier);
            }
        });
        KeyPress press = new KeyPress(key, key, modifiers, repeat);
        boolean plainCode = stroke.code() != KeyEvent.VK_UNDEFINED
                && (OperatingSystem.CURRENT != OperatingSystem.X11 || press.shortcut());
        return plainCode ? new KeyPress(key, AwtKeys.of(stroke.code()), modifiers, repeat) : press;
    }

    private void pressed(InputKey key, KeysDown.Stroke stroke, long millis) {
        KeyPress press = press(key, stroke, !down.press(key, stroke));
        if (!press.repeat()) {
            layouts.pressed(key, stroke);
        }
        if (!router.listening() && router.switchesScreen(press)) {
            // Switching loses the key's release with the window, so a held key shows only as quick presses.
            if (millis - switchKeyAt > REPEAT_MILLIS) {
                router.press(press);
            }
            switchKeyAt = System.currentTimeMillis();
            released(key);
        } else if (pages.top().isPresent()
                && !router.listening()
                && (press.isShortcut("V")
                        || (press.with(KeyPress.Modifier.SHIFT) && stroke.code() == KeyEvent.VK_INSERT))) {
            pages.paste(SystemClipboard.paste());
        } else {
            router.press(press);
        }
    }

    private void released(InputKey key) {
        down.release(key, layouts.guess()).forEach(router::release);
    }
}
