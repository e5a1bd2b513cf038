package roguemind.desktop;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.content.words.Words;
import roguemind.core.Background;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.core.OperatingSystem;
import roguemind.core.Size;
import roguemind.desktop.display.GameWindow;
import roguemind.front.App;
import roguemind.front.session.CrashReport;
import roguemind.front.session.InitialRun;
import roguemind.front.session.Launch;
import roguemind.front.session.LiveContent;
import roguemind.front.view.Assets;
import roguemind.front.view.WarmUp;
import roguemind.game.Game;
import roguemind.packs.Packs;
import roguemind.save.settings.SettingsFile;
import roguemind.save.settings.WindowPlace;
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
            assets = Background.supply("content", () -> new Assets(content.get()));
        }
    }

    private Assets assets() {
        return Objects.requireNonNull(assets).join();
    }

    /** Returns once the window is open. */
    public void play(Launch launch, WindowOptions options) {
        prepare();
        CompletableFuture<SettingsFile.Reading> settings =
                Background.supply("settings", () -> SettingsFile.open(options.home()));
        CompletableFuture<LiveContent> installed = Background.supply("packs", () -> {
            List<Path> folders = Stream.concat(options.packs().stream(), Packs.foldersIn(options.home()).stream())
                    .toList();
            return new LiveContent(
                    new Packs(assets().content(), folders), settings.join().settings(), launch.language());
        });
        // A room, a theme or a line that cannot be used is a wrong option, or needs a pack that has a mistake.
        boolean mayBeRefused = launch.room() != null
                || launch.shared() != null
                || !launch.setup().themes().wanted().isEmpty();
        // A run that is wanted at once is made while the toolkit wakes up. Otherwise the title has the cores first.
        CompletableFuture<Boolean> shown = launch.startAtOnce() || mayBeRefused
                ? CompletableFuture.completedFuture(true)
                : new CompletableFuture<>();
        CompletableFuture<InitialRun> first = Background.supply("building", () -> {
            shown.join();
            return warmed(InitialRun.of(launch, installed.join()));
        });
        requireDisplay();
        CompletableFuture<GameWindow> hidden = CompletableFuture.supplyAsync(
                () -> new GameWindow(options.size(), WindowPlace.read(options.home())), SwingUtilities::invokeLater);
        LiveContent live = Background.await(installed);
        if (mayBeRefused) {
            try {
                Background.await(first);
            } catch (BadInput e) {
                throw live.problems().isEmpty()
                        ? e
                        : new BadInput(live.problems().get(0), e);
            }
        }
        CrashReport report = new CrashReport(options.home(), launch.setup(), live::words);
        CrashWindow crash = new CrashWindow(report, live::words);
        Thread.setDefaultUncaughtExceptionHandler(crash);
        SwingUtilities.invokeLater(() -> {
            DesktopPlatform window = new DesktopPlatform(
                    hidden.join(),
                    options,
                    settings.join().settings(),
                    platform -> new App(platform, launch, assets(), live, settings.join(), report));
            crash.closeWith(window::close);
            Runnable finish = window.open(first::join);
            shown.complete(true);
            Background.start("warming up", () -> {
                first.join();
                SwingUtilities.invokeLater(finish);
                WarmUp.rules(assets().content());
            });
        });
    }

    private InitialRun warmed(InitialRun first) {
        Game game = first.atOnce();
        if (game != null) {
            WarmUp.firstFrame(game.world(), assets().with(game.world().content()));
        } else {
            WarmUp.title(assets());
        }
        return first;
    }

    public ReplayWindow replayWindow(Game game, @Nullable Size window, CaptionStyle captions, Words words) {
        requireDisplay();
        prepare();
        Background.start("warming up", () -> {
            WarmUp.textures(game.world().setup(), assets().with(game.world().content()));
            WarmUp.rules(assets().content());
        });
        return new ReplayWindow(game, assets(), window, captions, words);
    }

    public static void requireDisplay() {
        // On recent GNOME, moving the pointer would otherwise ask for remote-desktop permission.
        System.setProperty("awt.robot.screenshotMethod", "x11");
        // Robot would load all of GTK for screenshots, which the game never asks it for.
        System.setProperty("awt.robot.gtk", "false");
        String display = System.getenv("DISPLAY");

        BadInput.unless(
                OperatingSystem.CURRENT != OperatingSystem.X11 || (display != null && !display.isBlank()),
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
