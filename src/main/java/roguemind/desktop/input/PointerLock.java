package roguemind.desktop.input;

import java.awt.AWTException;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.MouseInfo;
import java.awt.PointerInfo;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import roguemind.core.EnumNames;
import roguemind.core.Message;
import roguemind.core.OperatingSystem;
import roguemind.core.geometry.Point;
import roguemind.desktop.display.ScreenPanel;
import roguemind.front.input.Controls;
import roguemind.save.files.HomeFolder;

/** Holds the mouse pointer, unseen, while a run is being played. */
public final class PointerLock extends MouseAdapter implements MouseLook.Device {
    private static final int CHECK_MILLIS = 100;

    /** Recentring would send a window that is being dragged by the pointer flying. */
    private static final long DRAG_MILLIS = 300;

    private static final long OUT_MILLIS = 500;

    /** Scaled screens may put the picture's edge a pixel from where Java says. */
    private static final int FENCE_MARGIN = 2;

    private final ScreenPanel screen;
    private final MouseLook look;
    private final Optional<PointerFence> fence;
    private final Timer checks = new Timer(CHECK_MILLIS, event -> check());
    private final Cursor hidden = Toolkit.getDefaultToolkit()
            .createCustomCursor(new BufferedImage(16, 16, BufferedImage.TYPE_INT_ARGB), new java.awt.Point(), "none");
    private @Nullable Robot robot;

    /** The picture's corner on the screen, as an event gave it. Under some window managers Java's own idea is wrong. */
    private java.awt.@Nullable Point corner;

    private long movedAt = now() - DRAG_MILLIS;
    private Dimension size = new Dimension();

    /** Since when the pointer has been out of the window although it is said to be in the middle. */
    private OptionalLong slippedOutAt = OptionalLong.empty();

    private boolean held;

    public PointerLock(ScreenPanel screen, Controls controls, HomeFolder home, Consumer<Message> tell) {
        this.screen = screen;
        fence = PointerFence.open(home);
        look = new MouseLook(controls, this, () -> {
            showAs(Cursor.getDefaultCursor());
            fence.ifPresent(PointerFence::takeDown);
            tell.accept(advice(OperatingSystem.CURRENT));
        });
        screen.addMouseListener(this);
        screen.addMouseMotionListener(this);
    }

    static Message advice(OperatingSystem platform) {
        return Message.of("notice.pointer", Message.of("notice.pointer." + EnumNames.of(platform)));
    }

    private static long now() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
    }

    public void hold() {
        held = true;
        corner = null;
        slippedOutAt = OptionalLong.empty();
        showAs(hidden);
        fenceIn();
        look.takeHold();
        checks.start();
    }

    public void free() {
        held = false;
        checks.stop();
        fence.ifPresent(PointerFence::takeDown);
        showAs(Cursor.getDefaultCursor());
    }

    /** On the whole window, or it would show at the picture's edge, and XWayland lets go of a pointer that shows. */
    private void showAs(Cursor cursor) {
        SwingUtilities.getWindowAncestor(screen).setCursor(cursor);
    }

    private void check() {
        if (slippedOutAt.isPresent() && now() - slippedOutAt.getAsLong() >= OUT_MILLIS) {
            look.letGo();
        }
        if (held && corner != null && now() - movedAt >= DRAG_MILLIS) {
            look.check(screen.getSize(), now());
        }
    }

    private void fenceIn() {
        Rectangle area = new Rectangle(origin(), screen.getSize());
        area.grow(-FENCE_MARGIN, -FENCE_MARGIN);
        fence.ifPresent(barriers -> barriers.surround(screen.getGraphicsConfiguration()
                .getDefaultTransform()
                .createTransformedShape(area)
                .getBounds()));
    }

    private java.awt.Point origin() {
        return corner != null ? corner : screen.isShowing() ? screen.getLocationOnScreen() : new java.awt.Point();
    }

    private java.awt.Point middle() {
        java.awt.Point origin = origin();
        return new java.awt.Point(origin.x + screen.getWidth() / 2, origin.y + screen.getHeight() / 2);
    }

    @Override
    public @Nullable Point where() {
        try {
            PointerInfo pointer = MouseInfo.getPointerInfo();
            java.awt.Point middle = middle();
            return pointer == null
                    ? null
                    : new Point(pointer.getLocation().x - middle.x, pointer.getLocation().y - middle.y);
        } catch (ArrayIndexOutOfBoundsException monitorsChanging) {
            return null;
        }
    }

    @Override
    public void recentre() {
        try {
            robot = robot == null ? new Robot() : robot;
            java.awt.Point middle = middle();
            if (screen.isShowing()) {
                robot.mouseMove(middle.x, middle.y);
            }
        } catch (AWTException | SecurityException e) {
            // The pointer then stays where it is, which MouseLook notices and reports.
        }
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        java.awt.Point origin =
                new java.awt.Point(event.getXOnScreen() - event.getX(), event.getYOnScreen() - event.getY());
        // Scaled screens round the two positions apart.
        if (corner == null || corner.distance(origin) > 2 || !size.equals(screen.getSize())) {
            movedAt = corner == null ? movedAt : now();
            corner = origin;
            size = screen.getSize();
            look.forget();
            if (held && !look.hasLetGo()) {
                fenceIn();
            }
        }
        slippedOutAt = OptionalLong.empty();
        if (held && now() - movedAt >= DRAG_MILLIS) {
            look.moved(screen.getSize(), now());
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        mouseMoved(event);
    }

    @Override
    public void mouseEntered(MouseEvent event) {
        look.forget();
        mouseMoved(event);
    }

    @Override
    public void mouseExited(MouseEvent event) {
        mouseMoved(event);
        // Without pointer constraints XWayland moves only its own idea of the pointer, and the real one walks out.
        if (screen.contains(event.getPoint())) {
            slippedOutAt = OptionalLong.of(now());
        }
    }
}
