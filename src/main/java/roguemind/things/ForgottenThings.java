package roguemind.things;

import roguemind.content.Thing;
import roguemind.core.LastAnswer;
import roguemind.world.Act;
import roguemind.world.Amendment;
import roguemind.world.WorldView;
import roguemind.world.state.Laws;
import roguemind.world.state.Memories;

/** Takes from the building whatever the lost memories held. Brick remembers: in a landmark everything is back, until the last act, which is played with what was bargained for. A new thing needs a line here. */
public final class ForgottenThings implements Amendment {
    // The laws are asked for several times a tick, and seldom differ.
    private final LastAnswer<Laws> last = new LastAnswer<>();

    private static Amendment without(Thing thing) {
        return switch (thing) {
            case FURNITURE -> new NoFurniture();
            case DOORS -> new NoDoors();
            case WATER -> new NoWater();
            case THE_WAY -> new NoWay();
            case GROWING_UP -> new NoGrowingUp();
            case FEAR -> new NoFear();
            case SOUND -> new NoSound();
            case SHADOWS -> new NoShadows();
            case COLOUR -> new NoColour();
        };
    }

    @Override
    public Laws apply(Laws laws, WorldView world) {
        Memories memories = world.memories();
        if (memories.lost().isEmpty()
                || (world.act() != Act.DOOR
                        && world.grid()
                                .unyielding(
                                        world.grid().index(world.player().pose().at())))) {
            return laws;
        }
        return last.get(laws, memories.lost(), () -> {
            Laws left = laws;
            for (Thing thing : memories.forgotten()) {
                left = without(thing).apply(left, world);
            }
            return left;
        });
    }
}
