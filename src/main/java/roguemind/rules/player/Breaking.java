package roguemind.rules.player;

import java.util.Objects;
import roguemind.content.Sound;
import roguemind.maze.Placement;
import roguemind.rules.Building;
import roguemind.rules.Rule;
import roguemind.world.Event;
import roguemind.world.Target;
import roguemind.world.World;

/** Breaking what can be broken, which is loud. */
public final class Breaking implements Rule {

    private final World world;
    private final Building building;

    public Breaking(World world, Building building) {
        this.world = world;
        this.building = building;
    }

    @Override
    public void hear(Event event) {
        if (event instanceof Event.Interacted touch && touch.target() instanceof Target.Breakable breakable) {
            Placement whole = breakable.placement();
            building.replaceProp(
                    breakable.leaf(),
                    whole,
                    new Placement(Objects.requireNonNull(whole.prop().remains()), whole.at(), whole.heading()));
            world.noise(Sound.BREAKAGE, whole.at());
        }
    }
}
