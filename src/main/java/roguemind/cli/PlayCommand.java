package roguemind.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import roguemind.core.Size;
import roguemind.desktop.Desktop;
import roguemind.desktop.WindowOptions;
import roguemind.front.session.Launch;
import roguemind.save.files.Disk;
import roguemind.save.files.HomeFolder;

/** Opens the game in a window. */
@CommandLine.Command(
        name = "rogue-mind",
        description = "Find three keys in a building that forgets itself. With no command, opens the game.",
        sortOptions = false)
final class PlayCommand implements Runnable {
    @Mixin
    private final RunOptions run = new RunOptions();

    @Mixin
    private final SharedOption shared = new SharedOption();

    @Option(names = "--new", description = "Skips the title screen and starts a new run.")
    private boolean startAtOnce;

    @Option(names = "--record", paramLabel = "FILE", description = "Writes the run's commands, for replay.")
    private @Nullable Path record;

    @Option(names = "--window", paramLabel = "WxH", description = "The size of the window, for this launch.")
    private @Nullable Size window;

    @Option(names = "--fullscreen", description = "Full screen, for this launch.")
    private boolean fullScreen;

    @Option(names = "--mute", description = "No sound, for this launch.")
    private boolean mute;

    @Option(names = "--home", paramLabel = "DIR", description = "The folder of settings.json and save.json.")
    private @Nullable String home;

    @Option(names = "--language", paramLabel = "CODE", description = "en, es, ru or a pack's, for this launch.")
    private @Nullable String language;

    @Option(names = "--room", paramLabel = "NAME", description = "Starts a new run in one of a pack's rooms.")
    private @Nullable String room;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    private final Desktop desktop;

    PlayCommand(Desktop desktop) {
        this.desktop = desktop;
    }

    @Override
    public void run() {
        HomeFolder folder = home == null ? HomeFolder.usual() : new HomeFolder(home);
        if (record != null) {
            OutputGuard.of(run.building.packs.folders)
                    .andHome(folder)
                    .andSavesIn(folder)
                    .check(record);
        }
        shared.refuseMixing();
        desktop.play(
                new Launch(
                        run.setup(),
                        run.building.seed != null,
                        run.opening != null,
                        startAtOnce || room != null || shared.line != null,
                        folder,
                        language,
                        room,
                        shared.line),
                new WindowOptions(
                        record == null ? null : Disk.writable(record),
                        window,
                        fullScreen,
                        mute,
                        folder,
                        run.building.packs.folders));
    }
}
