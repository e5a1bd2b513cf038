package roguemind.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import roguemind.content.Content;
import roguemind.core.Place;
import roguemind.core.Pose;
import roguemind.creature.Creature;
import roguemind.creature.Mood;
import roguemind.generation.LaidPlan;
import roguemind.generation.Site;
import roguemind.generation.Watcher;
import roguemind.generation.Wing;
import roguemind.maze.Door;
import roguemind.memory.Keepsakes;

/** The world at the moment of waking. */
public final class FirstState {
    private FirstState() {}

    public static WorldState of(Setup setup, Content content) {
        Site site = setup.survey(content, setup.theme(content, 1), Watcher.NOBODY);
        LaidPlan start = site.wing().room(Wing.Part.START, content);

        Creature.State creature = Creature.State.at(
                0, new Pose(site.wing().room(Wing.Part.DEN, content).mark('*').centre(), 0), new Mood.Sleeping());
        return new WorldState(
                setup,
                0,
                Outcome.PLAYING,
                false,
                false,
                IntStream.range(0, setup.floors())
                        .mapToObj(floor -> Floor.State.fresh(site.floors().get(floor), doors(site, start, floor)))
                        .toList(),
                new Player(0, start.stance(), 0, 0, 0, false),
                Eyes.OPEN,
                keys(site, start),
                List.of(),
                Inventory.EMPTY,
                Traces.NONE,
                Keepsakes.NONE,
                Journal.EMPTY,
                Capture.NEVER,
                new OpeningProgress(site.wing(), OpeningProgress.Step.UNSEEN),
                new Lift(
                        Optional.ofNullable(site.lift())
                                .map(lift -> lift.mark('*').centre()),
                        0,
                        0),
                creature);
    }

    /** The lone door is held shut, and the key rooms and the top of the lift stand open to let their light out. */
    private static List<Floor.DoorState> doors(Site site, LaidPlan start, int floor) {
        List<Floor.DoorState> doors = new ArrayList<>();
        site.keyRooms().stream()
                .filter(key -> key.floor() == floor)
                .forEach(key -> doors.add(standingOpen(key.room())));
        if (floor == 0) {
            doors.add(new Floor.DoorState(start.doorways().get(0).cells().corner(), false, true, 0));
            Stream.ofNullable(site.lift()).forEach(lift -> doors.add(standingOpen(lift)));
        }
        return doors;
    }

    private static Floor.DoorState standingOpen(LaidPlan room) {
        return new Floor.DoorState(room.doorways().get(0).cells().corner(), true, false, Door.SWING_TICKS);
    }

    private static Keys keys(Site site, LaidPlan start) {
        List<DoorKey> keys = new ArrayList<>(List.of(key(0, start)));
        site.keyRooms().forEach(far -> keys.add(key(far.floor(), far.room())));
        return new Keys(List.copyOf(keys), keys.get(0), 0, 0, start.sealedDoor());
    }

    private static DoorKey key(int floor, LaidPlan room) {
        return new DoorKey(
                new Place(floor, room.mark('*').centre()),
                room.stance(),
                Optional.ofNullable(room.plan().sound()));
    }
}
