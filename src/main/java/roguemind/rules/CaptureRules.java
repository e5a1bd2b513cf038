package roguemind.rules;

import java.util.List;
import roguemind.content.Sound;
import roguemind.core.Numbers;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Pose;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Floor;
import roguemind.world.World;
import roguemind.world.state.DoorKey;
import roguemind.world.state.Outcome;
import roguemind.world.state.Player;

/** What follows being caught: the player is turned to face it, and then loses or wakes where they took their last key. */
public final class CaptureRules implements Rule {
    private static final double TURN_PER_TICK = 9;

    private final World world;
    private final Building building;

    public CaptureRules(World world, Building building) {
        this.world = world;
        this.building = building;
    }

    @Override
    public When when() {
        return When.CAUGHT;
    }

    @Override
    public void tick(Command command) {
        Player player = world.player();
        if (world.playerCaught()) {
            double turn =
                    Numbers.clamp(player.pose().turnTo(world.creature().pose().at()), -TURN_PER_TICK, TURN_PER_TICK);
            world.setPlayer(player.movedTo(
                            player.floor(),
                            new Pose(
                                    player.pose().at(),
                                    Angles.wrap(player.pose().heading() + turn)))
                    .tilted(player.pitch() * 0.85));
        } else if (world.capture().count() >= world.setup().difficulty().capturesToLose()) {
            world.end(Outcome.LOST);
        } else {
            wake();
        }
    }

    private void wake() {
        Floor caughtOn = world.floor();
        DoorKey key = world.keys().last();
        world.setPlayer(world.player().movedTo(key.place().floor(), key.stance()));
        for (Floor floor : caughtOn.equals(world.floor()) ? List.of(caughtOn) : List.of(caughtOn, world.floor())) {
            building.forgetFloor(floor);
            floor.washMap(List.of());
        }
        world.emit(new Event.Woke(), Sound.WAKING);
    }
}
