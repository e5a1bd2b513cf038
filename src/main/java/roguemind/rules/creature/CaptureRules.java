package roguemind.rules.creature;

import java.util.List;
import roguemind.content.Sound;
import roguemind.core.Numbers;
import roguemind.rules.Acts;
import roguemind.rules.Bodies;
import roguemind.rules.Building;
import roguemind.rules.Rule;
import roguemind.rules.When;
import roguemind.world.Activity;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.Floor;
import roguemind.world.WorldView;
import roguemind.world.state.Capture;
import roguemind.world.state.DoorKey;
import roguemind.world.state.Outcome;

/** What follows being caught: the player is held, facing the creature unless it came from behind or below, and then loses or wakes where they took their last key. */
public record CaptureRules(WorldView world, Events events, Bodies bodies, Building building, Acts acts)
        implements Rule {
    private static final double TURN_PER_TICK = 9;

    @Override
    public When when() {
        return When.during(Activity.CAUGHT);
    }

    @Override
    public void tick(Command command) {
        if (world.playerCaught()) {
            double turn = world.player()
                    .eye()
                    .turnTo(world.creatureSeemsAt()
                            .orElse(world.creature().pose().at()));
            boolean turned = !world.capture().drowned()
                    && (world.capture().kind() == Capture.Kind.IN_THE_OPEN
                            || world.capture().kind() == Capture.Kind.FROM_COVER);
            bodies.turnCaptive(turned ? Numbers.clamp(turn, -TURN_PER_TICK, TURN_PER_TICK) : 0);
        } else if (world.memories()
                .endedBy(world.setup().difficulty(), world.capture().count(), 0)) {
            acts.endRun(Outcome.LOST);
        } else {
            wake();
        }
    }

    private void wake() {
        Floor caughtOn = world.floor();
        DoorKey key = world.keys().last();
        bodies.carry(key.place().floor(), key.stance());
        building.forgetFloor(caughtOn);
        if (!caughtOn.equals(world.floor())) {
            caughtOn.washMap(List.of());
            building.forgetFloor(world.floor());
        }
        events.emit(new Event.Woke(), Sound.WAKING);
    }

    /** Clears the map once the player has woken, and no sooner, because displaced items use it to find new rooms. */
    @Override
    public void hear(Event event) {
        if (event instanceof Event.Woke) {
            world.floor().washMap(List.of());
        }
    }
}
