package roguemind.rules;

import roguemind.core.Ticks;
import roguemind.world.Command;
import roguemind.world.World;
import roguemind.world.state.DoorKeys;

/** Has the building forget a little each second, while the player's eyes are open. */
public final class ForgettingRules implements Rule {
    private static final int SLIP_TICKS = Ticks.of(1);
    private static final int LAST_KEY_SLIP_TICKS = Ticks.of(0.5);

    private final World world;
    private final Rules rules;
    private final Building building;

    public ForgettingRules(World world, Rules rules, Building building) {
        this.world = world;
        this.rules = rules;
        this.building = building;
    }

    @Override
    public void tick(Command command) {
        if (world.opening().over()
                && world.tick() % (world.keys().found() == DoorKeys.COUNT ? LAST_KEY_SLIP_TICKS : SLIP_TICKS) == 0
                && rules.each().noneMatch(Rule::holdsOffSlipping)) {
            building.slip();
            building.turnChairs();
        }
    }
}
