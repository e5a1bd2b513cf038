package roguemind.things;

import roguemind.world.Amendment;
import roguemind.world.WorldView;
import roguemind.world.state.Law;
import roguemind.world.state.Laws;

/** The map crawls, and is true only of this room. It imagines many doorways with nothing to tell them by, and more of those can be walked. */
final class NoWay implements Amendment {
    @Override
    public Laws apply(Laws laws, WorldView world) {
        return laws.with(Law.MAP_STEADY, false).with(Law.IMAGINATION, 4).with(Law.ROOMS_IN_MIND, 1);
    }
}
