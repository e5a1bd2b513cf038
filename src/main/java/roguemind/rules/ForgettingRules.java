package roguemind.rules;

import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import roguemind.core.Ticks;
import roguemind.core.geometry.Pose;
import roguemind.maze.Doorway;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Floor;
import roguemind.world.World;
import roguemind.world.state.DoorKeys;

/** Decides when the building forgets: a little each second, and nearly everything behind shut eyes. */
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
        }
    }

    @Override
    public void hear(Event event) {
        if (event instanceof Event.EyesShut) {
            Floor floor = world.floor();
            Set<Doorway> before = new HashSet<>(floor.maze().layout().doorways());
            building.forgetBehindEyes(world.events().stream()
                    .flatMap(earlier -> Stream.ofNullable(
                            earlier instanceof Event.WayCut cut ? floor.grid().leaf(cut.before()) : null))
                    .toList());
            floor.washMap(world.kept());
            world.emit(new Event.Startled());
            pointToNewWay(floor, before);
        }
    }

    /** It may not be where the player faces, and would then go unnoticed. */
    private void pointToNewWay(Floor floor, Set<Doorway> old) {
        Pose pose = world.player().pose();
        floor.grid().leavesNear(pose.at(), 0).stream()
                .flatMap(leaf -> floor.maze().layout().doorways().stream()
                        .filter(doorway -> leaf.area().touches(doorway.cells())))
                .filter(doorway -> !old.contains(doorway))
                .map(doorway -> doorway.cells().centre())
                .min(Comparator.comparingDouble(way -> Math.abs(pose.turnTo(way))))
                .ifPresent(way -> world.emit(new Event.Sign("new-way", pose.at().headingTo(way))));
    }
}
