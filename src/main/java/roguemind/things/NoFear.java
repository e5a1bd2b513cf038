package roguemind.things;

import roguemind.core.Ticks;
import roguemind.world.Amendment;
import roguemind.world.WorldView;
import roguemind.world.state.Law;
import roguemind.world.state.Laws;

/** The view is steady, with no white to show where the creature is or looks. For five seconds it takes a player who stands still for furniture. */
final class NoFear implements Amendment {
    @Override
    public Laws apply(Laws laws, WorldView world) {
        return laws.with(Law.FEAR, false).with(Law.UNNOTICED_TICKS, Ticks.of(5));
    }
}
