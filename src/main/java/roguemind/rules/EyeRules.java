package roguemind.rules;

import roguemind.content.Sound;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.World;
import roguemind.world.state.Eyes;

/** Opens and shuts the player's eyes, and says when they have been shut for long enough. */
public final class EyeRules implements Rule {

    private final World world;

    public EyeRules(World world) {
        this.world = world;
    }

    @Override
    public When when() {
        return When.ALWAYS;
    }

    @Override
    public void tick(Command command) {
        world.setEyes(world.eyes().next(command.has(Action.CLOSE_EYES)));
        if (world.eyes().held() == Eyes.FORGET_TICKS
                && world.opening().over()
                && !world.lift().riding()) {
            world.emit(new Event.EyesShut(), Sound.WALLS_SHIFT);
        }
    }
}
