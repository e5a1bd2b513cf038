package roguemind.things;

import roguemind.world.Amendment;
import roguemind.world.WorldView;
import roguemind.world.state.Law;
import roguemind.world.state.Laws;

/** Silence, and a pulse. The creature cannot hear the player, home has no mark, and danger has no side. */
final class NoSound implements Amendment {
    @Override
    public Laws apply(Laws laws, WorldView world) {
        return laws.with(Law.SOUND, false).with(Law.CREATURE_HEARS, false);
    }
}
