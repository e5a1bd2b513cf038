package roguemind.cli;

import picocli.CommandLine.Option;
import roguemind.world.setup.KnotChoice;

/** The option of the commands that can choose a run's knots. */
final class KnotOptions {
    @Option(
            names = "--knots",
            paramLabel = "LIST",
            description =
                    "none, or one or two of shy-door, long-corridor, same-room, chairs, map-door, reflection, old-print and small-door, with a comma between. Default: from the seed.")
    KnotChoice choice = KnotChoice.FROM_SEED;
}
