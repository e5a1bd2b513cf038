package roguemind.desktop.display;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JFrame;
import javax.swing.Timer;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;
import roguemind.core.Cores;
import roguemind.core.OperatingSystem;
import roguemind.core.Size;
import roguemind.core.ThreadedCores;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Rect;
import roguemind.front.platform.Screen;
import roguemind.front.view.Shapes;
import roguemind.render.pixel.Picture;
import roguemind.render.text.Font;
import roguemind.save.settings.WindowPlace;

/** The window, and its trips to full screen and back. */
public final class GameWindow implements Screen {
    /** What Java takes a title bar and borders to be, until an X11 window manager has framed the window. */
    private static final Insets UNFRAMED = new Insets(25, 5, 5, 5);

    private static final int FRAMED_WITHIN_MILLIS = 120;
    /** At the usual size a second thread is measured to cost more than it saves, and at four times that to help. */
    private static final int PIXELS_FOR_TWO_CORES = 900 * 500;

    private static final int MOST_THREADS = 4;

    public final JFrame frame = new JFrame();
    public final ScreenPanel panel = new ScreenPanel();

    /** Is handed each change that takes the window off the screen for a moment, to make when nothing is drawing on it. */
    private Consumer<Runnable> whileStopped = Runnable::run;

    private volatile WindowPlace place;
    private boolean fullScreen;
    private boolean tiled;

    /** It stays off the screen until {@link #appear}. */
    public GameWindow(@Nullable Size size, Optional<WindowPlace> last) {

        frame.setDefaultCloseOperation(WindowConstants.EXIT_ON_CLOSE);
        frame.setContentPane(panel);
        frame.setBackground(Color.BLACK);
        frame.setIconImage(AppIcon.of(64));
        place = last.filter(saved -> size == null && saved.fits(screens())).orElseGet(() -> centred(size));
        watch();
    }

    public void appear(boolean startFull, Consumer<Runnable> stopper) {
        whileStopped = stopper;
        fullScreen = startFull;
        open();
    }

    private WindowPlace centred(@Nullable Size size) {
        panel.setPreferredSize(size == null ? usualSize() : new Dimension(size.width(), size.height()));
        frame.pack();
        frame.setLocationRelativeTo(null);
        return new WindowPlace(rectOf(frame.getBounds()), false);
    }

    private void watch() {
        // With no window manager, nothing else would give the keyboard back to a window that is clicked.
        panel.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                askForKeyboard();
            }
        });
        Timer framed = new Timer(FRAMED_WITHIN_MILLIS, event -> checkFramed());
        framed.setRepeats(false);
        frame.addWindowFocusListener(new WindowAdapter() {
            @Override
            public void windowGainedFocus(WindowEvent event) {
                framed.restart();
            }
        });
        // Maximising moves the window before it says so, so the place is noted only once all is still.
        Timer still = new Timer(200, event -> notePlace());
        still.setRepeats(false);
        frame.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentMoved(ComponentEvent event) {
                still.restart();
            }

            @Override
            public void componentResized(ComponentEvent event) {
                still.restart();
            }
        });
    }

    /**
     * dwm, bspwm and sway put no frame round a window. Java waits for one for ever, and ignores every change of size meanwhile,
     * unless the window asks for none.
     */
    private void checkFramed() {
        double scale = frame.getGraphicsConfiguration().getDefaultTransform().getScaleX();
        Insets insets = frame.getInsets();
        if (OperatingSystem.CURRENT == OperatingSystem.X11
                && !frame.isUndecorated()
                && Math.abs(insets.top - UNFRAMED.top / scale) < 1
                && IntStream.of(insets.left, insets.bottom, insets.right)
                        .allMatch(side -> Math.abs(side - UNFRAMED.left / scale) < 1)) {
            tiled = true;
            whileStopped.accept(this::open);
        }
    }

    private void notePlace() {
        if (!fullScreen && !tiled && frame.isShowing()) {
            boolean maximised = (frame.getExtendedState() & Frame.MAXIMIZED_BOTH) == Frame.MAXIMIZED_BOTH;
            place = new WindowPlace(maximised ? place.bounds() : rectOf(frame.getBounds()), maximised);
        }
    }

    /** Where it is when it is not full screen. Any thread may ask. */
    public WindowPlace place() {
        return place;
    }

    private static Rect rectOf(Rectangle area) {
        return new Rect(area.x, area.y, area.width, area.height);
    }

    private static List<Rect> screens() {
        return Stream.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices())
                .map(device -> rectOf(device.getDefaultConfiguration().getBounds()))
                .toList();
    }

    /** The largest whole multiple of the picture that leaves some desktop showing, so that all pixels are one size. */
    private static Dimension usualSize() {
        Rectangle room = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        int times =
                (int) Math.min(0.95 * room.width / Picture.USUAL.width(), 0.88 * room.height / Picture.USUAL.height());
        Rect most = Shapes.fit(16, 9, new Size(room.width * 19 / 20, room.height * 7 / 8));
        return times < 2
                ? new Dimension(most.width(), most.height())
                : new Dimension(times * Picture.USUAL.width(), times * Picture.USUAL.height());
    }

    private void askForKeyboard() {
        if (!frame.isFocused()) {
            panel.requestFocus();
        }
    }

    @Override
    public boolean fullScreen() {
        return fullScreen;
    }

    @Override
    public void setFullScreen(boolean wanted) {
        notePlace();
        fullScreen = wanted;
        whileStopped.accept(this::open);
    }

    private void open() {
        // A frame's decorations can change only while it has no native window.
        if (frame.isVisible() || fullScreen) {
            close();
            frame.setUndecorated(fullScreen || tiled);
        }
        Rect bounds = place.bounds();
        frame.setBounds(bounds.x(), bounds.y(), bounds.width(), bounds.height());
        frame.setExtendedState(place.maximised() && !fullScreen ? Frame.MAXIMIZED_BOTH : Frame.NORMAL);
        GraphicsDevice device = deviceAt(bounds.centre().cell());
        if (fullScreen) {
            frame.setBounds(device.getDefaultConfiguration().getBounds());
        }
        frame.setVisible(true);
        if (fullScreen && device.isFullScreenSupported()) {
            device.setFullScreenWindow(frame);
        }
        panel.requestFocus();
    }

    private static GraphicsDevice deviceAt(Cell pixel) {
        GraphicsEnvironment desktop = GraphicsEnvironment.getLocalGraphicsEnvironment();
        return Stream.of(desktop.getScreenDevices())
                .filter(device -> device.getDefaultConfiguration().getBounds().contains(pixel.x(), pixel.y()))
                .findFirst()
                .orElse(desktop.getDefaultScreenDevice());
    }

    /** Gives the screen back too. */
    public void close() {
        for (GraphicsDevice device :
                GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices()) {
            if (frame.equals(device.getFullScreenWindow())) {
                device.setFullScreenWindow(null);
            }
        }
        frame.dispose();
    }

    @Override
    public boolean inFront() {
        return frame.isFocused() && (frame.getExtendedState() & Frame.ICONIFIED) == 0;
    }

    /** Calls back whenever {@link #inFront} may have changed. */
    public void onAttention(Runnable changed) {
        WindowAdapter listener = new WindowAdapter() {
            @Override
            public void windowGainedFocus(WindowEvent event) {
                changed.run();
            }

            @Override
            public void windowLostFocus(WindowEvent event) {
                changed.run();
            }

            @Override
            public void windowStateChanged(WindowEvent event) {
                changed.run();
            }
        };
        frame.addWindowFocusListener(listener);
        frame.addWindowStateListener(listener);
    }

    @Override
    public Size size() {
        return panel.area();
    }

    @Override
    public void show(Picture picture) {
        panel.present(picture);
    }

    @Override
    public void describe(String focus, String page) {
        panel.describe(focus, page);
    }

    @Override
    public Font font() {
        return SystemFonts.FONT;
    }

    @Override
    public Cores cores(Size picture) {
        return picture.width() * picture.height() < PIXELS_FOR_TWO_CORES
                ? Cores.ONE
                : new ThreadedCores(Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()));
    }
}
