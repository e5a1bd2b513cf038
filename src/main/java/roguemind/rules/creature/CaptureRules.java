package roguemind.rules.creature;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import roguemind.content.Sound;
import roguemind.core.Lists;
import roguemind.core.Numbers;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.maze.Grid;
import roguemind.rules.Acts;
import roguemind.rules.Bodies;
import roguemind.rules.Building;
import roguemind.rules.Rule;
import roguemind.rules.When;
import roguemind.world.Act;
import roguemind.world.Activity;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.Floor;
import roguemind.world.WorldView;
import roguemind.world.state.Capture;
import roguemind.world.state.DoorKey;
import roguemind.world.state.Outcome;

/** What follows being caught: the player is held, facing the creature unless it came from behind or below, and then loses or wakes, a couple of rooms back toward their last key. */
public record CaptureRules(WorldView world, Events events, Bodies bodies, Building building, Acts acts)
        implements Rule {
    private static final double TURN_PER_TICK = 9;
    private static final int STEPS_BACK = 16;
    /** From here on a narrow passage will do, or the next open floor might be across the building. */
    private static final int CRAMPED_STEPS_BACK = 28;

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
        roomsBack(key)
                .ifPresentOrElse(
                        pose -> bodies.carry(caughtOn.number(), pose),
                        () -> bodies.carry(key.place().floor(), key.stance()));
        building.forgetFloor(caughtOn);
        if (!caughtOn.equals(world.floor())) {
            caughtOn.washMap(List.of());
            building.forgetFloor(world.floor());
        }
        events.emit(new Event.Woke(), Sound.WAKING);
    }

    /** Bare floor on the way back to a key's place, or to the lift, facing the way that they had gone. There is none if that is near anyway. */
    private Optional<Pose> roomsBack(DoorKey key) {
        Grid grid = world.grid();
        Point from = key.place().floor() == world.player().floor()
                ? key.stance().at()
                : world.lift().button().orElseThrow();
        List<Cell> way = Lists.without(
                world.floor()
                        .distancesToGoal(grid.foothold(from))
                        .wayBack(grid.foothold(world.player().pose().at())),
                grid::unyielding);
        return IntStream.range(STEPS_BACK, world.act() == Act.OPENING ? 0 : way.size())
                .filter(i -> Rect.of(way.get(i))
                                .grown(i < CRAMPED_STEPS_BACK ? 1 : 0)
                                .all(grid::bareFloor)
                        && grid.doorway(way.get(i)) == null
                        && way.get(i).distanceTo(way.get(i - 2)) < 3)
                .mapToObj(i -> new Pose(
                        way.get(i).centre(),
                        way.get(i).centre().headingTo(way.get(i - 2).centre())))
                .findFirst();
    }

    /** Clears the map once the player has woken, and no sooner, because displaced items use it to find new rooms. */
    @Override
    public void hear(Event event) {
        if (event instanceof Event.Woke) {
            world.floor().washMap(List.of());
        }
    }
}
