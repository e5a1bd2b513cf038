package roguemind.things;

import roguemind.world.Amendment;
import roguemind.world.WorldView;
import roguemind.world.state.Law;
import roguemind.world.state.Laws;

/** Flat, sick light, even with the lights out. The player sees everything far off, and the creature sees twice as far. */
final class NoShadows implements Amendment {
    @Override
    public Laws apply(Laws laws, WorldView world) {
        return laws.with(Law.SHADOWS, false).with(Law.DARK, false).with(Law.CREATURE_SIGHT, 2.0);
    }
}
