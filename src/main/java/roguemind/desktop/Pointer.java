package roguemind.desktop;

import java.awt.AWTException;
import java.awt.Cursor;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import roguemind.game.Action;

/** Holds the mouse pointer, unseen, while a run is being played. */
final class Pointer extends MouseAdapter {
    private final Screen screen;
    private final Controls controls;
    private final MouseLook look;
    private final Cursor hidden = Toolkit.getDefaultToolkit()
            .createCustomCursor(new BufferedImage(16, 16, BufferedImage.TYPE_INT_ARGB), new java.awt.Point(), "none");
    private @Nullable Robot robot;
    private boolean held;
    private double wheel;

    Pointer(Screen screen, Controls controls, Consumer<String> tell) {
        this.screen = screen;
        this.controls = controls;
        look = new MouseLook(
                controls,
                this::recentre,
                () -> tell.accept(
                        "This system will not let the game hold the pointer. Move it to an edge to keep turning, or use the arrow keys."));
        screen.addMouseListener(this);
        screen.addMouseMotionListener(this);
        screen.addMouseWheelListener(this);
    }

    void hold() {
        held = true;
        screen.setCursor(hidden);
        look.forget();
        // A pointer outside the window would send it nothing.
        if (screen.getMousePosition() == null) {
            recentre();
        }
    }

    void free() {
        held = false;
        screen.setCursor(Cursor.getDefaultCursor());
    }

    private void recentre() {
        try {
            robot = robot == null ? new Robot() : robot;
            if (screen.isShowing()) {
                java.awt.Point corner = screen.getLocationOnScreen();
                robot.mouseMove(corner.x + screen.getWidth() / 2, corner.y + screen.getHeight() / 2);
            }
        } catch (AWTException | SecurityException e) {
            // The pointer then stays where it is, which MouseLook notices and reports.
        }
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        if (held) {
            look.moved(
                    event.getX() - screen.getWidth() / 2,
                    event.getY() - screen.getHeight() / 2,
                    screen.getSize(),
                    event.getWhen());
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        mouseMoved(event);
    }

    @Override
    public void mouseEntered(MouseEvent event) {
        mouseMoved(event);
    }

    @Override
    public void mouseExited(MouseEvent event) {
        mouseMoved(event);
    }

    @Override
    public void mousePressed(MouseEvent event) {
        if (held) {
            controls.click(SwingUtilities.isLeftMouseButton(event) ? Action.INTERACT : Action.USE);
        }
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        wheel += event.getPreciseWheelRotation();
        if (held && Math.abs(wheel) >= 1) {
            controls.click(wheel > 0 ? Action.NEXT_ITEM : Action.PREVIOUS_ITEM);
        }
        wheel %= 1;
    }
}
