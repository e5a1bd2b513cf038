package roguemind.rules.creature;

import java.util.List;
import roguemind.content.Sound;
import roguemind.core.Numbers;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Pose;
import roguemind.maze.Feet;
import roguemind.rules.Building;
import roguemind.rules.Rule;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Floor;
import roguemind.world.World;
import roguemind.world.state.DoorKey;
import roguemind.world.state.Outcome;
import roguemind.world.state.Player;
import roguemind.world.state.Posture;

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
            double turn = world.capture().drowned()
                    ? 0
                    : Numbers.clamp(
                            player.eye()
                                    .turnTo(world.creatureSeemsAt()
                                            .orElse(world.creature().pose().at())),
                            -TURN_PER_TICK,
                            TURN_PER_TICK);
            // They are pulled up by the head, unless they are under something.
            double eyeHeight = Numbers.approach(
                    player.posture().eyeHeight(),
                    Player.EYE_HEIGHT,
                    Feet.fits(world.grid(), player.pose().at()) ? 0.03 : 0);
            world.setPlayer(new Player(
                    player.floor(),
                    new Pose(player.pose().at(), Angles.wrap(player.gaze() + turn)),
                    player.pitch() * 0.85,
                    player.walked(),
                    player.slowedUntil(),
                    false,
                    new Posture(eyeHeight, 0, false, 0)));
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
