package roguemind.desktop.input;

import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import roguemind.core.Platform;
import roguemind.save.settings.InputKey;
import roguemind.world.Action;

/** Passes the mouse's buttons on as keys, and its wheel as a choice of item. */
public final class MouseButtons extends MouseAdapter {
    private static final int FIRST_EXTRA = 4;

    /** Under X11 a sideways scroll arrives as two buttons, which come before the thumb's. */
    private static final int SIDEWAYS = Platform.CURRENT == Platform.X11 ? 2 : 0;

    private final Keyboard keyboard;
    private final Controls controls;
    private double wheel;

    public MouseButtons(Keyboard keyboard, Controls controls) {
        this.keyboard = keyboard;
        this.controls = controls;
    }

    private void pass(MouseEvent event, boolean pressed) {
        int button = event.getButton();
        if (button != MouseEvent.NOBUTTON && (button < FIRST_EXTRA || button >= FIRST_EXTRA + SIDEWAYS)) {
            keyboard.button(InputKey.button(button < FIRST_EXTRA ? button : button - SIDEWAYS), pressed);
        }
    }

    @Override
    public void mousePressed(MouseEvent event) {
        pass(event, true);
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        pass(event, false);
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        // Elsewhere a sideways scroll arrives as the wheel, with a Shift that nobody is holding.
        if (event.isShiftDown() && !keyboard.shiftDown()) {
            return;
        }
        wheel += event.getPreciseWheelRotation();
        if (Math.abs(wheel) >= 1) {
            controls.click(wheel > 0 ? Action.NEXT_ITEM : Action.PREVIOUS_ITEM);
        }
        wheel %= 1;
    }
}
