package roguemind.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import roguemind.content.Content;
import roguemind.content.KnotKind;
import roguemind.content.RoomPlan;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.creature.Creature;
import roguemind.creature.Erasure;
import roguemind.creature.Roaming;
import roguemind.generation.LaidPlan;
import roguemind.generation.NewBuilding;
import roguemind.generation.stages.Watcher;
import roguemind.maze.Door;
import roguemind.maze.FloorLayout;
import roguemind.memory.Keepsakes;
import roguemind.world.setup.Setup;
import roguemind.world.state.Capture;
import roguemind.world.state.DoorKey;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.Eyes;
import roguemind.world.state.Flood;
import roguemind.world.state.Inventory;
import roguemind.world.state.Journal;
import roguemind.world.state.Knot;
import roguemind.world.state.Lift;
import roguemind.world.state.Memories;
import roguemind.world.state.OpeningProgress;
import roguemind.world.state.Outcome;
import roguemind.world.state.Player;
import roguemind.world.state.Posture;
import roguemind.world.state.Traces;

/** The world at the moment of waking. */
public final class FirstState {
    private FirstState() {}

    public static WorldState of(Setup setup, Content content, List<RoomPlan> halls) {
        NewBuilding site = setup.generateBuilding(content, halls, Watcher.NOBODY);
        LaidPlan start = site.start();
        Cell post = site.wing().post();
        Creature.State creature = Creature.State.at(
                0,
                new Pose(post.centre(), site.wing().rooms().get(2).centre().headingTo(post.centre())),
                new Roaming.Watching(post, false, 0));
        boolean sealed = setup.opening() == Setup.Opening.FULL;
        FloorLayout top = sealed ? site.sealed() : WrongStart.of(site.floors().get(0), start, content, setup);
        List<Floor.State> floors = IntStream.range(0, setup.floors())
                .mapToObj(floor ->
                        Floor.State.fresh(floor > 0 ? site.floors().get(floor) : top, doors(site, start, floor)))
                .toList();
        Pose waking = sealed ? start.stance() : WrongStart.waking(start, setup.dice("waking"));
        Optional<Point> liftButton =
                Optional.ofNullable(site.lift()).map(lift -> lift.mark('*').centre());
        return new WorldState(
                setup,
                0,
                Outcome.PLAYING,
                false,
                false,
                floors,
                new Player(0, waking, 0, 0, 0, false, Posture.UPRIGHT),
                Eyes.OPEN,
                keys(site, start, content),
                List.of(),
                Inventory.EMPTY,
                Traces.NONE,
                Keepsakes.NONE,
                Journal.EMPTY,
                Capture.NEVER,
                new OpeningProgress(site.wing(), Optional.empty()),
                new Lift(liftButton, 0, 0),
                creature,
                Memories.NONE,
                Optional.empty(),
                List.of(),
                Erasure.State.NONE,
                knots(setup.knotKinds(), site.keyRooms()),
                Flood.NONE);
    }

    private static List<Knot> knots(List<KnotKind> kinds, List<NewBuilding.KeyRoom> rooms) {
        return IntStream.range(0, kinds.size())
                .mapToObj(i -> new Knot(
                        kinds.get(i),
                        rooms.get(i).floor(),
                        rooms.get(i).landmark().knot().orElseThrow(),
                        rooms.get(i).room().mark('*').centre(),
                        Knot.Progress.NONE))
                .toList();
    }

    /** The lone door is held shut, and the key rooms or their knots and the top of the lift stand open to let their light out. */
    private static List<Floor.DoorState> doors(NewBuilding site, LaidPlan start, int floor) {
        List<Floor.DoorState> doors = new ArrayList<>();
        site.keyRooms().stream()
                .filter(key -> key.floor() == floor)
                .forEach(key -> doors.add(standingOpen(key.landmark().hall().orElse(key.room()))));
        if (floor == 0) {
            doors.add(new Floor.DoorState(start.doorways().get(0).cells().corner(), false, true, 0));
            Stream.ofNullable(site.lift()).forEach(lift -> doors.add(standingOpen(lift)));
        }
        return doors;
    }

    private static Floor.DoorState standingOpen(LaidPlan room) {
        return new Floor.DoorState(room.doorways().get(0).cells().corner(), true, false, Door.SWING_TICKS);
    }

    private static DoorKeys keys(NewBuilding site, LaidPlan start, Content content) {
        List<DoorKey> keys = new ArrayList<>(List.of(key(0, start, content)));
        site.keyRooms().forEach(far -> keys.add(key(far.floor(), far.room(), content)));
        return new DoorKeys(List.copyOf(keys), keys.get(0), 0, 0, start.sealedDoor(), Optional.empty());
    }

    private static DoorKey key(int floor, LaidPlan room, Content content) {
        return new DoorKey(
                new Place(floor, room.mark('*').centre()),
                room.stance(),
                Optional.ofNullable(room.plan().sound()),
                content.sceneIn(room.plan()).map(scene -> new DoorKey.Stage(scene.id(), room.area(), room.way())));
    }
}
