package roguemind.scenes;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import roguemind.content.Sound;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Rect;
import roguemind.creature.Mood;
import roguemind.creature.Urge;
import roguemind.maze.Door;
import roguemind.maze.Room;
import roguemind.rules.Doors;
import roguemind.rules.Rule;
import roguemind.rules.creature.Director;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.World;
import roguemind.world.state.DoorKeys;

/** Home with every key, the door slams, and the creature is left to pound on it. */
public final class Homecoming implements Rule {
    private static final int NEAREST_STEPS = 4;

    private final World world;
    private final Doors doors;
    private final Director director;

    public Homecoming(World world, Doors doors, Director director) {
        this.world = world;
        this.doors = doors;
        this.director = director;
    }

    @Override
    public void tick(Command command) {
        if (world.doorSlammed() || world.keys().found() < DoorKeys.COUNT || !world.playerIn(Room.Kind.START)) {
            return;
        }
        Rect home = Objects.requireNonNull(
                        world.grid().leaf(world.player().pose().cell()))
                .area();
        List<Door> ways = world.floor().doorsOf(world.keys().doorstep());
        boolean followedIn =
                world.creatureHere() && home.contains(world.creature().pose().cell());
        if (!followedIn && ways.stream().noneMatch(door -> Doors.blocked(world, door))) {
            world.emit(new Event.Startled());
            doors.shut(ways, Sound.DOOR_SLAMS);
            world.slamDoor();
            if (world.stepsToCreature() > Director.NEAREST_REAPPEARANCE) {
                director.offstage().bringWithin(NEAREST_STEPS, Director.NEAREST_REAPPEARANCE);
            }
            world.creature().ask(Urge.FORCE, new Mood.Pounding(nearestOutside(ways, home)));
        }
    }

    private Cell nearestOutside(List<Door> ways, Rect home) {
        return ways.stream()
                .flatMap(door -> door.doorway().thresholds().stream())
                .filter(cells -> !home.contains(cells))
                .min(Comparator.comparingDouble(
                        cells -> cells.distanceTo(world.player().pose().at())))
                .orElseThrow()
                .corner();
    }
}
