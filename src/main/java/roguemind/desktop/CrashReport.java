package roguemind.desktop;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.JOptionPane;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import roguemind.core.BadInput;
import roguemind.game.Game;
import roguemind.game.Setup;
import roguemind.save.Disk;
import roguemind.save.Home;
import roguemind.save.Records;

/** What happens when the game fails: a plain message, a log with the seed, and no save of the state that failed. */
final class CrashReport implements Thread.UncaughtExceptionHandler {
    private final Home home;
    private final Setup launched;
    private final AtomicBoolean crashed = new AtomicBoolean();
    private volatile @Nullable Game game;
    private volatile Runnable halt = () -> {};

    CrashReport(Home home, Setup launched) {
        this.home = home;
        this.launched = launched;
    }

    /** The run to name in the log, and how to stop it and let go of the pointer. */
    void watch(Game watched, Runnable stop) {
        game = watched;
        halt = stop;
    }

    boolean crashed() {
        return crashed.get();
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        if (crashed.compareAndSet(false, true)) {
            String message = write(failure);
            System.err.println("rogue-mind: " + message.replace('\n', ' '));
            SwingUtilities.invokeLater(() -> {
                try {
                    halt.run();
                    JOptionPane.showMessageDialog(null, message, "Rogue Mind has stopped", JOptionPane.ERROR_MESSAGE);
                } finally {
                    System.exit(1);
                }
            });
        }
    }

    /** Writes the log, and returns what to tell the player. */
    String write(Throwable failure) {
        Game run = game;
        StringWriter log = new StringWriter();
        Setup setup = run == null ? launched : run.setup();
        log.append("seed: " + setup.seed().text() + "\nkind of run: " + Records.kindOf(setup) + "\ntick: "
                + (run == null ? 0 : run.tick()) + "\n");
        log.append("rules: " + Game.RULES + "\njava: " + System.getProperty("java.version") + " on "
                + System.getProperty("os.name") + "\n\n");
        failure.printStackTrace(new PrintWriter(log, true));
        String apology = "Something went wrong, and the game has to close. Your last save has not been touched.\n";
        try {
            Path file = home.newFile("crash.log");
            Disk.write(file, out -> out.write(log.toString().getBytes(StandardCharsets.UTF_8)));
            return apology + "The details are in " + file;
        } catch (BadInput e) {
            return apology + "The log could not be kept: " + e.getMessage();
        }
    }
}
