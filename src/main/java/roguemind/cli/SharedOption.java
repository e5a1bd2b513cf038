package roguemind.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import roguemind.core.BadInput;

/** The option that takes a whole run from a friend's line. */
final class SharedOption {
    private static final List<String> IN_THE_LINE = List.of(
            "--seed",
            "--difficulty",
            "--floors",
            "--floor-size",
            "--opening",
            "--knots",
            "--conditions",
            "--forgotten",
            "--themes",
            "--load",
            "--room");

    @Option(
            names = "--shared",
            paramLabel = "LINE",
            description = "Starts the run that a line from a last screen names.")
    @Nullable
    String line;

    @CommandLine.Spec(CommandLine.Spec.Target.MIXEE)
    private CommandLine.Model.@Nullable CommandSpec command;

    /** Refuses another option that chooses the run, which would otherwise be ignored. */
    void refuseMixing() {
        if (line != null && command != null) {
            for (String other : IN_THE_LINE) {
                BadInput.unless(
                        !command.commandLine().getParseResult().hasMatchedOption(other),
                        "--shared brings its own run, so leave out " + other);
            }
        }
    }
}
