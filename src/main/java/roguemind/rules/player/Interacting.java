package roguemind.rules.player;

import java.util.Optional;
import roguemind.content.Condition;
import roguemind.rules.Rule;
import roguemind.rules.Rules;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Perceived;
import roguemind.world.World;

/** Reaches for what is in front of the player, and unfolds their map. What a touch does is for that thing's own rule. */
public final class Interacting implements Rule {

    private final World world;
    private final Rules rules;

    public Interacting(World world, Rules rules) {
        this.world = world;
        this.rules = rules;
    }

    @Override
    public void tick(Command command) {
        if (command.has(Action.INTERACT) && !world.lift().riding()) {
            Perceived.Near near = Reach.of(world, rules);
            if (near == null) {
                world.setJournal(world.journal().showing(Optional.empty()));
                if (Reach.nearly(world, rules)) {
                    world.cue("reach.closer");
                }
            } else {
                world.emit(new Event.Interacted(near.target()));
            }
        }
        world.setLargeMap(
                world.largeMap() ^ (command.has(Action.MAP) && !world.setup().has(Condition.NO_MAP)));
    }
}
