package roguemind.things;

import roguemind.world.Amendment;
import roguemind.world.WorldView;
import roguemind.world.state.Law;
import roguemind.world.state.Laws;

/** Every pool and the flood are dry. Nobody drowns or makes ripples, and in the baths the creature stands up and sees. */
final class NoWater implements Amendment {
    @Override
    public Laws apply(Laws laws, WorldView world) {
        return laws.with(Law.WATER, false);
    }
}
