package roguemind.things;

import roguemind.world.Amendment;
import roguemind.world.WorldView;
import roguemind.world.state.Law;
import roguemind.world.state.Laws;

/** Doorways are empty frames. Nothing slows the player or creaks, and nothing slows the creature. */
final class NoDoors implements Amendment {
    @Override
    public Laws apply(Laws laws, WorldView world) {
        return laws.with(Law.DOORS, false);
    }
}
