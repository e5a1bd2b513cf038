package roguemind.desktop.input;

import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.Optional;
import javax.swing.SwingUtilities;
import roguemind.core.OperatingSystem;
import roguemind.front.App;
import roguemind.front.input.KeyPress;
import roguemind.save.settings.InputKey;

/** Passes the mouse's buttons on as keys, and its wheel and its place to whatever is on the screen. */
public final class MouseButtons extends MouseAdapter {
    private static final int FIRST_EXTRA = 4;
    /** Under X11 a sideways scroll arrives as two buttons, which come before the thumb's. */
    private static final int SIDEWAYS = OperatingSystem.CURRENT == OperatingSystem.X11 ? 2 : 0;

    private final App app;
    private final Keyboard keyboard;

    public MouseButtons(App app, Keyboard keyboard) {
        this.app = app;
        this.keyboard = keyboard;
    }

    private static Optional<InputKey> keyOf(MouseEvent event) {
        int button = event.getButton();
        return button != MouseEvent.NOBUTTON && (button < FIRST_EXTRA || button >= FIRST_EXTRA + SIDEWAYS)
                ? Optional.of(InputKey.button(button < FIRST_EXTRA ? button : button - SIDEWAYS))
                : Optional.empty();
    }

    @Override
    public void mousePressed(MouseEvent event) {
        mouseMoved(event);
        keyOf(event).ifPresent(key -> app.keys().press(KeyPress.of(key)));
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        keyOf(event).ifPresent(app.keys()::release);
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        point(event, false);
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        point(event, SwingUtilities.isLeftMouseButton(event));
    }

    private void point(MouseEvent event, boolean dragging) {
        if (!app.playing()) {
            app.menus().point(event.getX(), event.getY(), dragging);
        }
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        // Elsewhere a sideways scroll arrives as the wheel, with a Shift that nobody is holding.
        if (!event.isShiftDown() || keyboard.shiftDown()) {
            app.wheel(event.getPreciseWheelRotation());
        }
    }
}
