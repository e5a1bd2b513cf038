package roguemind.things;

import roguemind.world.Amendment;
import roguemind.world.WorldView;
import roguemind.world.state.Law;
import roguemind.world.state.Laws;

/** All is grey but the creature, which is a bright smear even through walls. No chair is red, or points the way. */
final class NoColour implements Amendment {
    @Override
    public Laws apply(Laws laws, WorldView world) {
        return laws.with(Law.COLOUR, false).with(Law.CREATURE_SHINES, true).with(Law.CHAIRS_POINT, false);
    }
}
