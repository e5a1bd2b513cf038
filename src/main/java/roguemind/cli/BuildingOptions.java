package roguemind.cli;

import java.util.Map;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import roguemind.content.Difficulty;
import roguemind.core.Seed;
import roguemind.world.setup.Setup;

/** The options of every command that makes a building. */
final class BuildingOptions {
    @Option(
            names = "--seed",
            paramLabel = "TEXT",
            preprocessor = AnyText.class,
            description = "Any text; letter case and surrounding spaces do not matter.")
    @Nullable
    Seed seed;

    @Option(
            names = "--floor-size",
            paramLabel = "N",
            description = "Cells along one side of a floor, 64 to 320. Default: 96.")
    int floorSize = Setup.USUAL_FLOOR;

    @Mixin
    PackOptions packs = new PackOptions();

    /** After an equals sign, a seed may even be the name of an option. After a space, that is more likely a seed left out. */
    static final class AnyText implements CommandLine.IParameterPreprocessor {
        @Override
        @SuppressWarnings("JdkObsolete") // The library asks for a Stack.
        public boolean preprocess(
                Stack<String> words, CommandSpec command, ArgSpec option, Map<String, Object> parsed) {
            boolean afterEquals = "=".equals(parsed.get("separator"));
            if (!words.isEmpty() && (afterEquals || !command.optionsMap().containsKey(words.peek()))) {
                // With a space in front it looks like nothing else, and is the same seed.
                words.push(" " + words.pop());
            }
            return false;
        }
    }

    Setup setup(Difficulty difficulty, int floors) {
        Seed chosen = seed == null ? Seed.readable(System.nanoTime() ^ System.currentTimeMillis()) : seed;
        return new Setup(chosen, difficulty, floors, floorSize).checked();
    }
}
