package roguemind.conditions;

import roguemind.world.Amendment;
import roguemind.world.WorldView;
import roguemind.world.state.Law;
import roguemind.world.state.Laws;

/** The player starts with three memories, and the rest are in the nest. */
final class Spent implements Amendment {
    @Override
    public Laws apply(Laws laws, WorldView world) {
        return laws.with(Law.STARTING_MEMORIES, 3);
    }
}
