package roguemind.desktop;

import java.awt.Dimension;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import roguemind.content.words.Words;
import roguemind.core.Size;
import roguemind.core.geometry.Cell;
import roguemind.desktop.display.ScreenPanel;
import roguemind.desktop.display.SystemFonts;
import roguemind.front.page.Ink;
import roguemind.front.page.Page;
import roguemind.front.page.PagePainter;
import roguemind.front.page.PageStack;
import roguemind.front.session.CrashReport;
import roguemind.render.pixel.Picture;

/** When the game fails: it has the run saved, gives the screen back, and says so. Swing's own dialog would need the system's fonts. */
final class CrashWindow implements Thread.UncaughtExceptionHandler {
    private static final int SCALE = 2;
    private static final Size SIZE = new Size(500, 400);

    private final CrashReport report;
    private final Supplier<Words> words;
    private volatile Runnable closeGame = () -> {};

    CrashWindow(CrashReport report, Supplier<Words> words) {
        this.report = report;
        this.words = words;
    }

    /** How to stop the game, and take its window away. */
    void closeWith(Runnable close) {
        closeGame = close;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        if (report.begin()) {
            // Not on the thread that failed, which may be the one that saves.
            Thread reporting = new Thread(
                    () -> {
                        String message = report.handle(failure);
                        System.err.println("rogue-mind: " + message.replace('\n', ' '));
                        SwingUtilities.invokeLater(() -> show(message));
                    },
                    "crash");
            reporting.setDaemon(false);
            reporting.setUncaughtExceptionHandler((unused, again) -> quit());
            reporting.start();
        }
    }

    private static void quit() {
        System.exit(1);
    }

    private void show(String message) {
        try {
            closeGame.run();
            open(message);
        } catch (RuntimeException | Error again) {
            quit();
        }
    }

    private void open(String message) {
        Page page = new Page(words.get(), words.get().get("crash.title"));
        page.text(message, Ink.CREAM);
        page.gap();
        page.button("close", CrashWindow::quit);
        page.onBack(CrashWindow::quit);
        ScreenPanel panel = new ScreenPanel();
        Picture picture = new Picture(SIZE.width(), SIZE.height());
        PagePainter painter = new PagePainter(picture, SystemFonts.FONT);
        PageStack pages = new PageStack(List::of, () -> {});
        pages.open(() -> page);
        Runnable draw = () -> {
            picture.fill(0, 0, picture.width, picture.height, 0);
            painter.paint(pages.top().orElseThrow(), SCALE, 0, null);
            panel.present(picture);
        };
        draw.run();
        panel.describe(message, pages.top().orElseThrow().spoken());
        panel.setPreferredSize(new Dimension(SIZE.width(), SIZE.height()));
        panel.addKeyListener(new KeyAdapter() {
            @Override
            public void keyReleased(KeyEvent event) {

                if (List.of(KeyEvent.VK_ENTER, KeyEvent.VK_SPACE, KeyEvent.VK_ESCAPE)
                        .contains(event.getKeyCode())) {
                    quit();
                }
            }
        });
        panel.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                pages.press(new Cell(event.getX(), event.getY()));
            }
        });
        panel.addMouseWheelListener(event -> {
            pages.scroll(event.getPreciseWheelRotation());
            draw.run();
        });
        JFrame frame = new JFrame(page.title());
        frame.setContentPane(panel);
        frame.setResizable(false);
        frame.pack();
        frame.setLocationRelativeTo(null);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                quit();
            }
        });
        frame.setVisible(true);
        panel.requestFocus();
    }
}
