package roguemind.desktop;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import roguemind.content.words.Words;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.core.OutOfMemory;
import roguemind.desktop.menu.MessageWindow;
import roguemind.desktop.session.Session;
import roguemind.game.Game;
import roguemind.save.files.Disk;
import roguemind.save.files.HomeFolder;
import roguemind.world.setup.Setup;

/** What happens when the game fails: it saves the last good state, gives the screen back, and then says so. */
final class CrashReport implements Thread.UncaughtExceptionHandler {
    private final HomeFolder home;
    private final Supplier<Words> words;
    private final AtomicBoolean crashed = new AtomicBoolean();
    private volatile Setup setup;
    private volatile @Nullable Session session;
    private volatile Runnable closeWindow = () -> {};

    CrashReport(HomeFolder home, Setup launched, Supplier<Words> words) {
        this.words = words;
        this.home = home;
        setup = launched;
    }

    /** How to stop the game, and take its window away. */
    void closeWith(Runnable close) {
        closeWindow = close;
    }

    /** The run to name in the log. */
    void watch(Setup shown) {
        setup = shown;
    }

    /** The run to save, if there is one. */
    void protect(@Nullable Session run) {
        session = run;
    }

    boolean crashed() {
        return crashed.get();
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        if (crashed.compareAndSet(false, true)) {
            // Not on the thread that failed, which may be the one that saves.
            Thread report = new Thread(
                    () -> {
                        String message = handle(failure);
                        System.err.println("rogue-mind: " + message.replace('\n', ' '));
                        SwingUtilities.invokeLater(() -> show(message));
                    },
                    "crash");
            report.setDaemon(false);
            report.setUncaughtExceptionHandler((unused, again) -> System.exit(1));
            report.start();
        }
    }

    private void show(String message) {
        try {
            closeWindow.run();
            MessageWindow.show(
                    words.get().get("crash.title"), message, words.get().get("menu.close"), () -> System.exit(1));
        } catch (RuntimeException | Error again) {
            System.exit(1);
        }
    }

    /** Saves, writes the log, and returns what to tell the player. */
    String handle(Throwable failure) {
        Message saving = save();
        Message cause = OutOfMemory.caused(failure)
                ? Message.of("crash.no-memory", OutOfMemory.advice())
                : Message.of("crash.fault");
        return words.get().say(Message.plain(cause, saving, log(failure)));
    }

    private Message save() {
        Session run = session;
        try {
            Stream.ofNullable(run).forEach(Session::endRecording);
            return run == null
                    ? Message.plain()
                    : run.saveLastGood()
                            .map(trouble -> Message.plain(trouble, ".\n"))
                            .orElse(Message.of("crash.saved"));
        } catch (RuntimeException | Error again) {
            return Message.of("crash.untouched");
        }
    }

    private Message log(Throwable failure) {
        Session run = session;
        StringWriter log = new StringWriter();
        log.append("seed: " + setup.seed().text() + "\nkind of run: "
                + setup.kind().key() + "\ntick: "
                + (run == null ? 0 : run.game().world().tick()) + "\n");
        log.append("rules: " + Game.RULES + "\njava: " + System.getProperty("java.version") + " on "
                + System.getProperty("os.name") + "\n\n");
        failure.printStackTrace(new PrintWriter(log, true));
        try {
            Path file = home.newFile("crash.log");
            Disk.write(file, out -> out.write(log.toString().getBytes(StandardCharsets.UTF_8)));
            return Message.of("crash.log", file);
        } catch (BadInput e) {
            return Message.of("crash.no-log", e.message());
        }
    }
}
