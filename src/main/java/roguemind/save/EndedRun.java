package roguemind.save;

import java.util.List;
import roguemind.game.Game;
import roguemind.story.Tally;
import roguemind.world.WorldView;
import roguemind.world.setup.Setup;
import roguemind.world.state.Outcome;

/** A run that has been won or lost, as the history lists it. {@code at} is in milliseconds since 1970, and {@code ticks} is its clock. */
public record EndedRun(long at, Setup setup, boolean escaped, int ticks, List<Tally.KeyTime> keyTimes, int memories) {
    public static EndedRun of(Game game, long at) {
        WorldView world = game.world();
        return new EndedRun(
                at,
                world.setup(),
                world.outcome() == Outcome.ESCAPED,
                world.opening().ticksSince(world.tick()),
                game.story().tally().keyTimes(),
                world.memories().held().size());
    }
}
