package roguemind.game;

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

/** The whole state of a run, as immutable values. A game made from one goes on exactly as the original does. */
public record Snapshot(
        Setup setup,
        int tick,
        Outcome outcome,
        boolean largeMap,
        List<Floor.State> floors,
        Player.State player,
        Eyes.State eyes,
        Keys.State keys,
        Finds.State finds,
        Inventory.State inventory,
        Traces.State traces,
        Keepsakes keepsakes,
        Journal.State journal,
        Creature.State creature,
        Haunting.State haunting,
        Capture.State capture,
        Opening.State opening,
        Recall.State recall,
        Cartographer.State cartographer,
        Lift.State lift,
        Narrator.State narrator,
        Bedside.State bedside,
        Tally.State tally) {

    /** The moment of waking. */
    static Snapshot first(Setup setup, Content content) {
        Site site = setup.survey(content, setup.theme(content, 1), Watcher.NOBODY);
        LaidPlan start = site.wing().room(Wing.Part.START, content);
        Place waking = new Place(0, start.stance().at());
        Creature.State creature = Creature.State.at(
                0, new Pose(site.wing().room(Wing.Part.DEN, content).mark('*').centre(), 0), new Mood.Sleeping());
        return new Snapshot(
                setup,
                0,
                Outcome.PLAYING,
                false,
                IntStream.range(0, setup.floors())
                        .mapToObj(floor -> Floor.State.fresh(site.floors().get(floor), doors(site, start, floor)))
                        .toList(),
                new Player.State(0, start.stance(), 0, 0, 0, false),
                Eyes.State.OPEN,
                keys(site, start),
                Finds.State.fresh(setup, site),
                Inventory.State.EMPTY,
                Traces.State.NONE,
                Keepsakes.NONE,
                Journal.State.EMPTY,
                creature,
                new Haunting.State(setup.dice("creature").state(), waking, 0, 0, false, false),
                Capture.State.NEVER,
                new Opening.State(site.wing(), Opening.Stage.UNSEEN),
                new Recall.State(setup.dice("forgetting").state(), List.of()),
                new Cartographer.State(setup.dice("map").state(), Optional.empty(), false, 0),
                new Lift.State(
                        Optional.ofNullable(site.lift())
                                .map(lift -> lift.mark('*').centre()),
                        0,
                        0),
                Narrator.State.SILENT,
                new Bedside.State(0, 0),
                Tally.State.fresh(waking.at().cell()));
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

    private static Keys.State keys(Site site, LaidPlan start) {
        List<Keys.Key> keys = new ArrayList<>(List.of(key(0, start)));
        site.keyRooms().forEach(far -> keys.add(key(far.floor(), far.room())));
        return new Keys.State(keys, keys.get(0), 0, 0, start.sealedDoor());
    }

    private static Keys.Key key(int floor, LaidPlan room) {
        return new Keys.Key(
                new Place(floor, room.mark('*').centre()),
                room.stance(),
                Optional.ofNullable(room.plan().sound()));
    }
}
