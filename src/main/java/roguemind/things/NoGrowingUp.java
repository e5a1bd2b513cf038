package roguemind.things;

import roguemind.world.Amendment;
import roguemind.world.WorldView;
import roguemind.world.state.Law;
import roguemind.world.state.Laws;

/** The player is a child's height. Anything with legs is cover, and they run hardly faster than the creature. */
final class NoGrowingUp implements Amendment {
    @Override
    public Laws apply(Laws laws, WorldView world) {
        return laws.with(Law.EYE_HEIGHT, 1.0)
                .with(Law.HIDES_UNDER_ANYTHING, true)
                .with(Law.PACE, 0.85);
    }
}
