package roguemind.desktop;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.util.concurrent.CompletableFuture;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import roguemind.core.BadInput;
import roguemind.core.Platform;
import roguemind.core.Size;
import roguemind.game.Game;
import roguemind.save.SettingsFile;

/** The way in for commands that need a display. */
public final class Desktop {
    private static boolean prepared;

    private Desktop() {}

    /** Starts on what any window will need, whatever its options turn out to be. */
    public static void prepare() {
        if (!prepared) {
            prepared = true;
            Background.start("preparing", Rehearsal::startRoom);
        }
    }

    /** Returns once the window is open. */
    public static void play(Launch launch) {
        prepare();
        // The building is made on another core while the toolkit wakes up on this one.
        CompletableFuture<FirstScene> scene = Background.supply("building", () -> FirstScene.of(launch));
        requireDisplay();
        CrashReport crashReport = new CrashReport(launch.home(), launch.setup());
        Thread.setDefaultUncaughtExceptionHandler(crashReport);
        SettingsFile.Reading settings = SettingsFile.open(launch.home());
        SwingUtilities.invokeLater(() -> new App(launch, settings, crashReport).open(scene));
    }

    public static Cinema cinema(Game game, @Nullable Size window) {
        requireDisplay();
        prepare();
        Background.start("rehearsing", Rehearsal::laterFrames);
        return new Cinema(game, window);
    }

    private static void requireDisplay() {
        // On recent GNOME, moving the pointer would otherwise ask for remote-desktop permission.
        System.setProperty("awt.robot.screenshotMethod", "x11");
        // Robot would load all of GTK for screenshots, which the game never asks it for.
        System.setProperty("awt.robot.gtk", "false");
        String display = System.getenv("DISPLAY");

        BadInput.unless(
                Platform.CURRENT != Platform.X11 || (display != null && !display.isBlank()),
                "there is no display to open a window on (DISPLAY is not set). Start the game from a desktop, or see --help for the commands that need none");
        String headless =
                "this Java is a headless one, which cannot open windows. Install a full one: on Debian or Ubuntu, sudo apt install openjdk-17-jre";
        try {
            BadInput.unless(!GraphicsEnvironment.isHeadless(), headless);
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        } catch (AWTError e) {
            throw new BadInput(
                    "cannot connect to the display " + display
                            + ". Start the game from a desktop, or set DISPLAY to one that is running",
                    e);
        } catch (LinkageError e) {
            throw new BadInput(headless, e);
        }
    }
}
