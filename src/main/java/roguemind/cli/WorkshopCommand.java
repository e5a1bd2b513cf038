package roguemind.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import roguemind.content.Content;
import roguemind.save.files.HomeFolder;
import roguemind.workshop.Workshop;

/** Opens the workshop. */
@CommandLine.Command(name = "workshop", description = "Opens a window in which a pack is seen as it is made.")
final class WorkshopCommand implements Runnable {
    @Parameters(paramLabel = "DIR", arity = "0..1", description = "The pack's folder.")
    private @Nullable Path folder;

    @Option(
            names = "--home",
            paramLabel = "DIR",
            description = "The player's folder, where new packs go and the game is played.")
    private @Nullable String home;

    private final Content own;

    WorkshopCommand(Content own) {
        this.own = own;
    }

    @Override
    public void run() {
        Workshop.open(own, home == null ? HomeFolder.usual() : new HomeFolder(home), folder);
    }
}
