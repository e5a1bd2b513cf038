package roguemind.memory;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import roguemind.content.Content;
import roguemind.content.Prop;
import roguemind.content.RoomQuirk;
import roguemind.core.Lists;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.FloodFill;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Doorway;
import roguemind.maze.FloorLayout;
import roguemind.maze.Grid;
import roguemind.maze.Ground;
import roguemind.maze.LeafSector;
import roguemind.maze.Maze;
import roguemind.maze.Placement;
import roguemind.maze.Room;

/** Digs a planned opening through a wall, and removes any furniture that would block it. */
public final class Digger {
    private static final double PASSAGE_HEIGHT = 2.2;
    private static final int SLICES_A_LIGHT = 4;

    private final Grid grid;
    private final Prop light;
    private FloorLayout layout;

    private Digger(Maze maze, Content content) {
        grid = maze.grid();
        layout = maze.layout();
        light = content.props().get("passage-light");
    }

    /** The maze's layout, with the opening dug. */
    public static FloorLayout dig(Maze maze, Way way, Content content) {
        return new Digger(maze, content).dig(way);
    }

    private FloorLayout dig(Way way) {
        List<Rect> walked = new ArrayList<>(List.of(way.face().front(), Rect.of(way.beyond())));
        walked.addAll(way.ground());
        way.doorways().forEach(doorway -> walked.addAll(doorway.thresholds()));
        walked.stream()
                .flatMap(cells -> cells.cells().stream())
                .filter(cell -> grid.room(cell) != null)
                .forEach(this::clearFurniture);
        way.doorways().forEach(doorway -> clearRound(doorway.clearing()));
        clearRound(new Doorway(way.face().cells(), Doorway.Kind.OPEN).clearing());

        List<Rect> roofed = new ArrayList<>();
        for (Rect slice : way.ground()) {
            layout = layout.unmounted(slice);
            // Only what has wall on both sides is a passage. The rest widens the room that it is open to.
            WayFinder.withEnds(slice, slice.width() == 1 ? Side.EAST : Side.SOUTH).cells().stream()
                    .filter(cell -> grid.room(cell) != null)
                    .findFirst()
                    .ifPresentOrElse(beside -> widenRoom(slice, beside), () -> roofed.add(slice));
        }
        roofed.stream()
                .collect(Collectors.groupingBy(
                        slice -> leafAt(slice.corner()).area(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(this::buildPassage);
        way.ground().stream()
                .flatMap(slice -> doorwaysBeside(slice).stream())
                .distinct()
                .filter(doorway -> grid.leaf(doorway.cells().corner()) != null)
                .forEach(this::replaceWithFloor);
        way.doorways().forEach(this::cut);
        return layout;
    }

    private List<Doorway> doorwaysBeside(Rect cells) {
        return Side.ALL.stream()
                .flatMap(side -> cells.beside(side).cells().stream())
                .flatMap(cell -> Stream.ofNullable(grid.doorway(cell)))
                .distinct()
                .toList();
    }

    /** A doorway within a leaf that has lost a jamb becomes plain floor. */
    private void replaceWithFloor(Doorway doorway) {
        layout = layout.without(doorway::equals);
        widenRoom(doorway.cells(), doorway.thresholds().get(0).corner());
    }

    /** Cuts a doorway. It takes the place of any bars, and if it would touch another, the two become one wide opening. */
    private void cut(Doorway doorway) {
        List<Doorway> met =
                Lists.without(doorwaysBeside(doorway.cells()), other -> other.through() != doorway.through());
        Rect cells = met.stream().map(Doorway::cells).reduce(doorway.cells(), Rect::union);
        layout = layout.without(other -> other.cells().overlaps(cells))
                .cut(met.isEmpty() ? doorway : new Doorway(cells, Doorway.Kind.OPEN));
    }

    /** Takes away the furniture that would crowd a new opening, wherever that leaves no cell cut off. */
    private void clearRound(Rect clearing) {
        clearing.cells().stream()
                .filter(cell ->
                        grid.room(cell) != null && !grid.unyielding(cell) && !Ground.brink(grid, grid.index(cell)))
                .forEach(this::clearFurniture);
    }

    /** Takes away what stands on a cell, and between it and the nearest free floor. */
    private void clearFurniture(Cell cell) {
        LeafSector leaf = leafAt(cell);
        Predicate<Cell> level = next -> grid.room(next) != null && !Ground.brink(grid, grid.index(next));
        List<Cell> inTheWay = FloodFill.from(leaf.area(), List.of(cell), level).stream()
                .takeWhile(next -> !grid.tile(next).free())
                .toList();
        if (!inTheWay.isEmpty()) {
            layout = layout.altered(leaf.withProps(Lists.without(
                    leaf.props(),
                    each -> each.takesFloor() && inTheWay.stream().anyMatch(each.footprint()::contains))));
        }
    }

    private void widenRoom(Rect slice, Cell beside) {
        LeafSector leaf = leafAt(beside);
        layout = layout.altered(leaf.withFloor(
                slice.cells().stream()
                        .filter(cell -> leaf.roomAt(cell.x(), cell.y()) == null)
                        .toList(),
                Objects.requireNonNull(leaf.roomAt(beside.x(), beside.y()))));
    }

    private void buildPassage(List<Rect> slices) {
        LeafSector leaf = leafAt(slices.get(0).corner());
        List<Placement> props = new ArrayList<>(leaf.props());
        for (int i = Math.min(slices.size() - 1, SLICES_A_LIGHT / 2); i < slices.size(); i += SLICES_A_LIGHT) {
            props.add(new Placement(light, slices.get(i).centre(), 0));
        }
        Room passage =
                new Room(Room.Kind.HALLWAY, slices.get(0), 0, leaf.theme().hallway(), PASSAGE_HEIGHT, RoomQuirk.NONE);
        layout = layout.altered(leaf.withProps(props)
                .withFloor(
                        slices.stream().flatMap(slice -> slice.cells().stream()).toList(), passage));
    }

    /** The leaf at a cell, with the digging that has been done so far. */
    private LeafSector leafAt(Cell cell) {
        return (LeafSector) layout.root().smallestHolding(Rect.of(cell));
    }
}
