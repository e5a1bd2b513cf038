package roguemind.cli;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import roguemind.content.Difficulty;
import roguemind.world.Setup;

/** The options of every command that plays a run. */
final class RunOptions {
    @Mixin
    BuildingOptions building = new BuildingOptions();

    @Option(names = "--difficulty", paramLabel = "calm|normal|hard", description = "Default: normal.")
    Difficulty difficulty = Difficulty.NORMAL;

    @Option(names = "--floors", paramLabel = "N", description = "1 to 9. Default: 1.")
    int floors = 1;

    Setup setup() {
        return building.setup(difficulty, floors);
    }
}
