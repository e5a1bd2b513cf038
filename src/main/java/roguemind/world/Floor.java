package roguemind.world;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.core.BadInput;
import roguemind.core.LastAnswer;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.core.Mutates;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.maze.Distances;
import roguemind.maze.Door;
import roguemind.maze.FloorLayout;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.Maze;
import roguemind.maze.PotentiallyVisible;
import roguemind.maze.Tile;
import roguemind.memory.Drift;
import roguemind.memory.Keepsakes;
import roguemind.memory.MentalMap;
import roguemind.memory.RememberedRoom;
import roguemind.memory.RoomMemory;
import roguemind.memory.Way;
import roguemind.memory.WorkingMemory;

/** One floor of the building, with what the player remembers of it. */
public final class Floor {
    public record DoorState(Cell cell, boolean open, boolean locked, int swing) {}

    /** Doors that are not listed are shut. */
    public record State(
            FloorLayout layout,
            List<DoorState> doors,
            WorkingMemory.State memory,
            MentalMap.State map,
            Drift.State drift,
            List<RememberedRoom> rooms) {
        static State fresh(FloorLayout layout, List<DoorState> doors) {
            return new State(
                    layout,
                    doors,
                    WorkingMemory.State.BLANK,
                    MentalMap.State.blank(layout.root().area().grown(1)),
                    Drift.State.BLANK,
                    List.of());
        }
    }

    private final int number;
    private final Maze maze;
    private final MentalMap map;
    private final List<Rect> landmarks;
    private final WorkingMemory memory;
    private final Drift drift;
    private final RoomMemory rooms;

    private final Distances distances;
    private final LastAnswer<List<Rect>> kept = new LastAnswer<>();
    private final LastAnswer<PotentiallyVisible> visible = new LastAnswer<>();
    private @Nullable Distances toGoal;
    private int measuredFrom = -1;
    private int measuredVersion;
    private int measuredLimit;

    public Floor(int number, State state) {
        this.number = number;
        maze = new Maze(state.layout());
        for (DoorState saved : state.doors()) {
            Door door = maze.grid().door(saved.cell());
            if (door == null || saved.swing() < 0 || saved.swing() > Door.SWING_TICKS) {
                throw new BadInput(Message.of(
                        "damaged.door", saved.cell().x(), saved.cell().y()));
            }
            maze.set(door, saved.open(), saved.locked(), saved.swing());
        }
        memory = new WorkingMemory(state.memory());
        map = new MentalMap(maze.grid().bounds(), state.map());
        drift = new Drift(map, state.drift());
        rooms = new RoomMemory(state.rooms());

        distances = new Distances(maze.grid());
        landmarks = maze.leaves().stream()
                .filter(LeafSector::landmark)
                .map(LeafSector::area)
                .toList();
    }

    public State state() {
        List<DoorState> doors = maze.doors().stream()
                .filter(door -> door.open() || door.locked() || door.swing() > 0)
                .map(door -> new DoorState(door.doorway().cells().corner(), door.open(), door.locked(), door.swing()))
                .toList();
        return new State(maze.layout(), doors, memory.state(), map.state(), drift.state(), rooms.all());
    }

    public int number() {
        return number;
    }

    public Maze maze() {
        return maze;
    }

    public Grid grid() {
        return maze.grid();
    }

    public MentalMap map() {
        return map;
    }

    public WorkingMemory memory() {
        return memory;
    }

    public Drift drift() {
        return drift;
    }

    public RoomMemory rooms() {
        return rooms;
    }

    /** The areas of the leaves that are landmarks or keepsakes, or that have a link. */
    public List<Rect> kept(Keepsakes keepsakes) {
        return kept.get(grid().version(), keepsakes, () -> findKept(keepsakes));
    }

    private List<Rect> findKept(Keepsakes keepsakes) {
        List<Rect> areas = new ArrayList<>(landmarks);
        areas.addAll(maze.linked());
        for (Place place : keepsakes.all()) {
            LeafSector leaf = place.floor() == number ? grid().leaf(place.at().cell()) : null;
            if (leaf != null) {
                areas.add(leaf.area());
            }
        }
        return List.copyOf(areas);
    }

    PotentiallyVisible potentiallyVisibleFrom(Cell cell) {
        return visible.get(grid().version(), cell, () -> new PotentiallyVisible(grid(), cell));
    }

    /** Steps to a second place, over the whole floor. The answer is good only until this is next asked, or the floor changes. */
    public Distances distancesToGoal(Cell goal) {
        toGoal = toGoal == null ? new Distances(grid()) : toGoal;
        toGoal.measureOnDemand(goal, Distances.FAR, Tile::passable);
        return toGoal;
    }

    /** The steps from a body to each cell, measured again only if something has changed. */
    Distances distancesFrom(Point body, int limit) {
        int index = grid().index(body);
        index = grid().tile(index).passable() ? index : grid().index(grid().foothold(body));
        if (index != measuredFrom || measuredVersion != maze.version() || measuredLimit != limit) {
            distances.measureOnDemand(grid().cell(index), limit, Tile::passable);
            measuredFrom = index;
            measuredVersion = maze.version();
            measuredLimit = limit;
        }
        return distances;
    }

    /** Whether the map shows a false doorway where an opening in a wall begins. A knot's does not count, since its wall never gives. */
    public boolean imagines(Way way) {
        return Lists.any(
                map.falseDoorways(),
                lie -> !grid().unyielding(lie.face().cells().corner())
                        && lie.face().cells().touches(way.face().cells()));
    }

    /** The doors into the leaf at a point. */
    public List<Door> doorsOf(Point inside) {
        return grid().leavesNear(inside, 0).stream()
                .flatMap(leaf -> maze.layout().bordering(leaf.area()).stream())
                .flatMap(
                        doorway -> Stream.ofNullable(grid().door(doorway.cells().corner())))
                .toList();
    }

    @Mutates
    public Event.Rebuilt noteRebuilt(Rect area, int tick) {
        map.paleArea(area, tick);
        return new Event.Rebuilt(number, area, rooms.rebuilt(area));
    }

    @Mutates
    public void washMap(List<Rect> kept) {
        map.wash(kept);
        drift.clear();
    }
}
