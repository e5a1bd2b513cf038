package roguemind.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import roguemind.content.Difficulty;
import roguemind.core.Seed;
import roguemind.game.Setup;

/** The options of every command that makes a building. */
final class BuildingOptions {
    @Option(
            names = "--seed",
            paramLabel = "TEXT",
            description = "Any text; letter case and surrounding spaces do not matter.")
    @Nullable
    Seed seed;

    @Option(
            names = "--floor-size",
            paramLabel = "N",
            description = "Cells along one side of a floor, 64 to 320. Default: 96.")
    int floorSize = Setup.USUAL_FLOOR;

    Setup setup(Difficulty difficulty, int floors) {
        return new Setup(
                        seed == null ? Seed.readable(System.nanoTime() ^ System.currentTimeMillis()) : seed,
                        difficulty,
                        floors,
                        floorSize)
                .checked();
    }
}
