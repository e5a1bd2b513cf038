package roguemind.things;

import roguemind.world.Amendment;
import roguemind.world.WorldView;
import roguemind.world.state.Law;
import roguemind.world.state.Laws;

/** It is only pencil lines. The player runs through it, and so does the creature, and nothing hides them. */
final class NoFurniture implements Amendment {
    @Override
    public Laws apply(Laws laws, WorldView world) {
        return laws.with(Law.FURNITURE, false);
    }
}
