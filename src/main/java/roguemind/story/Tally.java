package roguemind.story;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import roguemind.core.BadInput;
import roguemind.core.IfAbsent;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.FloorNumber;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Doorway;
import roguemind.maze.Room;
import roguemind.world.Event;
import roguemind.world.SaveRegistry;
import roguemind.world.WorldView;
import roguemind.world.state.DoorKeys;

/** The figures of a run, for its last screen and for {@code simulate}. */
public final class Tally {

    private static final int MOST_FOOTPRINTS = 2048;

    /** The size that a room was when the player last went through a doorway of it. */
    public record Impression(@FloorNumber int floor, Rect doorway, boolean beyond, int cells) {}

    /** When the second or third key was taken, on the run's clock. */
    public record KeyTime(int key, int ticks) {}

    /** Where the player last stood in a room, and the doorway that they have entered since, if any. */
    public record Crossing(Cell from, int fromCells, Optional<Doorway> doorway) {}

    /** {@code ticksByKeys} counts the time spent in the theme of one key, of two and of three. */
    public record State(
            int hunts,
            int sectorsForgotten,
            int roomsForgotten,
            int changesMet,
            int firstChangeTick,
            List<Integer> ticksByKeys,
            List<Place> route,
            int routeStep,
            List<Impression> impressions,
            Crossing crossing,
            @IfAbsent("[]") List<KeyTime> keyTimes) {
        public State {
            BadInput.unless(ticksByKeys.size() == DoorKeys.COUNT && routeStep > 0, Message.of("damaged.figures"));
        }

        static State fresh(Cell start) {
            Crossing first = new Crossing(start, 0, Optional.empty());
            return new State(
                    0, 0, 0, 0, 0, List.of(0, 0, 0), List.of(), Ticks.PER_SECOND / 2, List.of(), first, List.of());
        }
    }

    private final int[] ticksByKeys;
    private final List<Place> route;
    private final List<Impression> impressions;
    private List<KeyTime> keyTimes;
    private int hunts;
    private int sectorsForgotten;
    private int roomsForgotten;
    private int changesMet;
    private int firstChangeTick;
    private int routeStep;
    private Crossing crossing;

    Tally(WorldView world, SaveRegistry saved) {
        State state = saved.keep("tally", State.fresh(world.player().pose().cell()), this::state);
        hunts = state.hunts();
        sectorsForgotten = state.sectorsForgotten();
        roomsForgotten = state.roomsForgotten();
        changesMet = state.changesMet();
        firstChangeTick = state.firstChangeTick();
        ticksByKeys = state.ticksByKeys().stream().mapToInt(Integer::intValue).toArray();
        route = new ArrayList<>(state.route());
        routeStep = state.routeStep();
        impressions = new ArrayList<>(state.impressions());
        crossing = state.crossing();
        keyTimes = state.keyTimes();
    }

    private State state() {
        return new State(
                hunts,
                sectorsForgotten,
                roomsForgotten,
                changesMet,
                firstChangeTick,
                Arrays.stream(ticksByKeys).boxed().toList(),
                List.copyOf(route),
                routeStep,
                List.copyOf(impressions),
                crossing,
                keyTimes);
    }

    public int hunts() {
        return hunts;
    }

    public int sectorsForgotten() {
        return sectorsForgotten;
    }

    /** How many rooms have been rebuilt, of those that the player had seen. */
    public int roomsForgotten() {
        return roomsForgotten;
    }

    /** The times that a doorway used before had a room of an unmistakably different size behind it. */
    public int changesMet() {
        return changesMet;
    }

    public OptionalInt firstChangeTick() {
        return changesMet == 0 ? OptionalInt.empty() : OptionalInt.of(firstChangeTick);
    }

    /** Ticks spent in the theme of a number of keys, from 1 to 3. */
    public int ticksWith(int keys) {
        return ticksByKeys[keys - 1];
    }

    /** For each key that was taken after the opening. */
    public List<KeyTime> keyTimes() {
        return keyTimes;
    }

    /** Footprints at even intervals, thinned out as the run grows. Not to be changed. */
    public List<Place> route() {
        return route;
    }

    /** Updates the figures, and says whether the player has just entered a room that has plainly changed. */
    boolean tick(WorldView world) {
        int changesBefore = changesMet;
        ticksByKeys[world.theme().keys() - 1]++;
        crossDoorways(world);
        for (Event event : world.events()) {
            if (event instanceof Event.Rebuilt forgotten) {
                sectorsForgotten++;
                roomsForgotten += forgotten.roomsSeen();
                impressions.removeIf(old ->
                        old.floor() == forgotten.floor() && forgotten.area().overlaps(old.doorway()));
            }
            if (event instanceof Event.KeyTaken && world.opening().over()) {
                keyTimes = Lists.plus(
                        keyTimes,
                        new KeyTime(world.keys().found(), world.opening().ticksSince(world.tick())));
            }
            hunts += event instanceof Event.HuntBegan ? 1 : 0;
        }
        if (world.tick() % routeStep == 0) {
            route.add(world.player().place());
            if (route.size() > MOST_FOOTPRINTS) {
                List<Place> thinned = IntStream.range(0, route.size() / 2)
                        .mapToObj(i -> route.get(2 * i))
                        .toList();
                route.clear();
                route.addAll(thinned);
                routeStep *= 2;
            }
        }
        return changesMet > changesBefore;
    }

    private void crossDoorways(WorldView world) {
        Cell cell = world.player().pose().cell();
        Room room = world.room();
        if (room == null) {
            crossing = new Crossing(
                    crossing.from(),
                    crossing.fromCells(),
                    Optional.ofNullable(world.grid().doorway(cell)));
            return;
        }
        Doorway doorway = crossing.doorway().orElse(null);
        if (doorway != null
                && doorway.cells().grown(1).contains(cell)
                && beyond(doorway, cell) != beyond(doorway, crossing.from())) {
            recordRoomSize(world, doorway, crossing.from(), crossing.fromCells());
            if (recordRoomSize(world, doorway, cell, room.cells())) {
                firstChangeTick = changesMet++ == 0 ? world.tick() : firstChangeTick;
            }
        }
        crossing = new Crossing(cell, room.cells(), Optional.empty());
    }

    private static boolean beyond(Doorway doorway, Cell cell) {
        return doorway.through() == Side.EAST
                ? cell.x() > doorway.cells().x()
                : cell.y() > doorway.cells().y();
    }

    /** Remembers the size of the room on one side of a doorway, and says whether it used to be very different. */
    private boolean recordRoomSize(WorldView world, Doorway doorway, Cell side, int cells) {
        Impression now = new Impression(world.player().floor(), doorway.cells(), beyond(doorway, side), cells);
        Optional<Impression> before = Lists.first(
                impressions,
                old -> old.floor() == now.floor()
                        && old.doorway().equals(now.doorway())
                        && old.beyond() == now.beyond());
        before.ifPresent(impressions::remove);
        impressions.add(now);
        return before.filter(old -> Room.unmistakablyDifferent(old.cells(), cells))
                .isPresent();
    }
}
