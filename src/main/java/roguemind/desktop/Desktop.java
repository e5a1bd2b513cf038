package roguemind.desktop;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.content.words.Words;
import roguemind.core.Background;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.core.Platform;
import roguemind.core.Size;
import roguemind.desktop.display.Assets;
import roguemind.desktop.display.WarmUp;
import roguemind.desktop.session.InitialRun;
import roguemind.desktop.session.LaunchOptions;
import roguemind.desktop.session.LiveContent;
import roguemind.game.Game;
import roguemind.save.settings.SettingsFile;
import roguemind.story.CaptionStyle;

/** The way in for commands that need a display. */
public final class Desktop {
    private final Supplier<Content> content;
    private @Nullable CompletableFuture<Assets> assets;

    /** The content is asked for on another thread, so that reading it does not hold up the window. */
    public Desktop(Supplier<Content> content) {
        this.content = content;
    }

    /** Starts on what any window will need, whatever its options turn out to be. */
    public void prepare() {
        if (assets == null) {
            CompletableFuture<Assets> reading = Background.supply("content", () -> new Assets(content.get()));
            Background.start("textures", () -> WarmUp.startRoom(reading.join()));
            assets = reading;
        }
    }

    private Assets assets() {
        return Objects.requireNonNull(assets).join();
    }

    /** Returns once the window is open. */
    public void play(LaunchOptions launch) {
        prepare();
        CompletableFuture<SettingsFile.Reading> settings =
                Background.supply("settings", () -> SettingsFile.open(launch.home()));
        CompletableFuture<LiveContent> installed = Background.supply(
                "packs",
                () -> LiveContent.find(
                        launch, assets().content(), settings.join().settings()));
        // The building is made on another core while the toolkit wakes up on this one.
        CompletableFuture<InitialRun> scene = Background.supply(
                "building", () -> InitialRun.of(launch, installed.join().content(), assets()));
        requireDisplay();
        LiveContent live = Background.await(installed);
        if (launch.room() != null) {
            // A room that is not there is a wrong option, or was in a pack with a mistake.
            try {
                Background.await(scene);
            } catch (BadInput e) {
                throw live.problems().isEmpty()
                        ? e
                        : new BadInput(live.problems().get(0), e);
            }
        }
        CrashReport crashReport = new CrashReport(launch.home(), launch.setup(), live::words);
        Thread.setDefaultUncaughtExceptionHandler(crashReport);
        SwingUtilities.invokeLater(() -> new App(launch, assets(), live, settings.join(), crashReport).open(scene));
    }

    public ReplayWindow replayWindow(Game game, @Nullable Size window, CaptionStyle captions, Words words) {
        requireDisplay();
        prepare();
        Background.start("warming up", () -> WarmUp.laterFrames(assets()));
        return new ReplayWindow(game, assets(), window, captions, words);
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
                    Message.plain("cannot connect to the display " + display
                            + ". Start the game from a desktop, or set DISPLAY to one that is running"),
                    e);
        } catch (LinkageError e) {
            throw new BadInput(Message.plain(headless), e);
        }
    }
}
