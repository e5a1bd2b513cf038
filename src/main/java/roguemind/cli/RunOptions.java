package roguemind.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import roguemind.content.Condition;
import roguemind.content.Difficulty;
import roguemind.content.Thing;
import roguemind.story.Past;
import roguemind.world.setup.Setup;
import roguemind.world.setup.ThemeChoice;

/** The options of every command that plays a run. */
final class RunOptions {
    @Mixin
    BuildingOptions building = new BuildingOptions();

    @Option(names = "--difficulty", paramLabel = "calm|normal|hard", description = "Default: normal.")
    Difficulty difficulty = Difficulty.NORMAL;

    @Option(names = "--floors", paramLabel = "N", description = "1 to 9. Default: 1.")
    int floors = 1;

    @Option(
            names = "--opening",
            paramLabel = "full|short",
            description = "Default: full, or short for a player who has finished one.")
    Setup.@Nullable Opening opening;

    @Mixin
    KnotOptions knots = new KnotOptions();

    @Option(
            names = "--conditions",
            paramLabel = "LIST",
            description =
                    "none, or any of statue, dark, mimic, one-room, spent and no-map, with commas between. Default: none.")
    String conditions = "none";

    @Option(
            names = "--forgotten",
            paramLabel = "LIST",
            description =
                    "Up to six of furniture, colour, shadows, doors, sound, water, the-way, fear and growing-up, to start without.")
    String forgotten = "none";

    @Option(
            names = "--themes",
            paramLabel = "LIST",
            description = "Themes to use in their places, with commas between. Default: the seed's.")
    @Nullable
    String themes;

    Setup setup() {
        return setup(Past.NONE);
    }

    Setup setup(Past past) {
        return building.setup(difficulty, floors)
                .withOpening(opening == null ? past.opening() : opening)
                .withKnots(knots.choice)
                .withConditions(Condition.parse(conditions))
                .withForgotten(Thing.parse(forgotten))
                .withThemes(themes == null ? ThemeChoice.FROM_SEED : ThemeChoice.parse(themes))
                .checked();
    }
}
