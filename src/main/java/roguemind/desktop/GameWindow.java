package roguemind.desktop;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;
import roguemind.core.Size;
import roguemind.render.Picture;

/** The window, and its trips to full screen and back. */
final class GameWindow {
    private static final long SETTLES_NANOS = TimeUnit.MILLISECONDS.toNanos(1000);

    final JFrame frame = new JFrame("Rogue Mind");
    final Screen screen = new Screen();

    private Rectangle windowed;
    private boolean fullScreen;
    private long switchedAt = System.nanoTime() - SETTLES_NANOS;

    GameWindow(@Nullable Size size, boolean startFull) {
        frame.setDefaultCloseOperation(WindowConstants.EXIT_ON_CLOSE);
        frame.setContentPane(screen);
        frame.setBackground(Color.BLACK);
        frame.setIconImage(icon());
        screen.setPreferredSize(size == null ? usualSize() : new Dimension(size.width(), size.height()));
        // With no window manager, nothing else would give the keyboard back to a window that is clicked.
        screen.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                askForKeyboard();
            }
        });

        frame.pack();
        frame.setLocationRelativeTo(null);
        windowed = frame.getBounds();
        if (startFull) {
            setFullScreen(true);
        } else {
            frame.setVisible(true);
        }
    }

    /** The largest whole multiple of the picture that leaves some desktop showing, so that all pixels are one size. */
    private static Dimension usualSize() {
        Rectangle room = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        int times =
                (int) Math.min(0.95 * room.width / Picture.USUAL.width(), 0.88 * room.height / Picture.USUAL.height());
        return times < 2
                ? Screen.fit(16, 9, new Dimension(room.width * 19 / 20, room.height * 7 / 8))
                        .getSize()
                : new Dimension(times * Picture.USUAL.width(), times * Picture.USUAL.height());
    }

    /** The red chair. */
    private static BufferedImage icon() {
        BufferedImage icon = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 64 * 64; i++) {
            int x = Math.abs(i % 64 / 4 * 2 - 15);
            int y = i / 256;
            icon.setRGB(
                    i % 64,
                    i / 64,
                    x < 8 && ((y >= 2 && y < 6) || y == 8 || y == 9)
                            ? 0xD8342A
                            : x == 7 && y >= 2 && y < 15 ? 0x38342E : 0xC4B062);
        }
        return icon;
    }

    private void askForKeyboard() {
        if (!frame.isFocused()) {
            Objects.requireNonNullElse(frame.getMostRecentFocusOwner(), screen).requestFocus();
        }
    }

    boolean fullScreen() {
        return fullScreen;
    }

    /** Whether it has only just changed its mode, which takes the focus away for a moment. */
    boolean settling() {
        return System.nanoTime() - switchedAt < SETTLES_NANOS;
    }

    void setFullScreen(boolean wanted) {
        if (wanted == fullScreen) {
            return;
        }
        fullScreen = wanted;
        switchedAt = System.nanoTime();
        GraphicsDevice device = frame.getGraphicsConfiguration().getDevice();
        if (wanted) {
            windowed = frame.getBounds();
        } else {
            device.setFullScreenWindow(null);
        }
        // A frame's decorations can change only while it has no native window.
        frame.dispose();
        frame.setUndecorated(wanted);
        frame.setBounds(wanted ? device.getDefaultConfiguration().getBounds() : windowed);
        frame.setVisible(true);
        if (wanted && device.isFullScreenSupported()) {
            device.setFullScreenWindow(frame);
        }
        frame.toFront();
        screen.requestFocus();
    }

    /** Lays a menu over the picture, or with null takes it away. */
    void show(@Nullable JComponent menu) {
        screen.requestFocusInWindow();
        screen.removeAll();
        if (menu != null) {
            screen.add(menu);
        }
        screen.validate();
        screen.repaint();
    }
}
