package roguemind.generation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.content.Prop;
import roguemind.content.RoomPlan;
import roguemind.content.RoomQuirk;
import roguemind.content.RoomStyle;
import roguemind.content.Theme;
import roguemind.core.Lists;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.CellTest;
import roguemind.core.geometry.FloodFill;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.generation.stages.Watcher;
import roguemind.maze.Doorway;
import roguemind.maze.LeafSector;
import roguemind.maze.Placement;
import roguemind.maze.Room;

/** A leaf while it is being built: solid ground at first, then rooms, then what stands in them. */
final class Draft {
    /** A room before it is furnished, and the authored plan that it was sized for, if any. */
    record Space(
            int number,
            Room.Kind kind,
            Rect bounds,
            List<Cell> cells,
            @Nullable RoomPlan plan) {}

    /** Cells in front of a doorway in which nothing tall may stand. */
    static final int CLEAR_VIEW = 3;

    private static final int SOLID = -1;
    private static final int LARGEST_PILLAR = 4;

    private final Rect area;
    private final Theme theme;
    private final List<Doorway> entrances;
    private final List<Doorway> innerDoorways = new ArrayList<>();
    private final List<Space> spaces = new ArrayList<>();
    private final List<Room> rooms = new ArrayList<>();
    private final List<Placement> props = new ArrayList<>();
    private final List<Cell> spots = new ArrayList<>();
    private final List<Rect> gaps = new ArrayList<>();
    private final List<Rect> views = new ArrayList<>();
    private final List<Rect> clearings = new ArrayList<>();
    private final FloodFill fill = new FloodFill();
    private final CellTest walkable = this::isWalkable;
    private final CellTest wall = this::isWall;
    private final int[] spaceAt;
    private final int[] levels;
    private final boolean[] taken;
    private final boolean[] keptClear;

    Draft(Rect area, Theme theme, List<Doorway> entrances) {
        this.area = area;
        this.theme = theme;
        this.entrances = entrances;
        spaceAt = new int[area.area()];
        levels = new int[area.area()];
        taken = new boolean[area.area()];
        keptClear = new boolean[area.area()];
        Arrays.fill(spaceAt, SOLID);
        entrances.forEach(this::leaveRoomFor);
    }

    Rect area() {
        return area;
    }

    Theme theme() {
        return theme;
    }

    /** For each doorway on the border, the two cells just inside it. */
    List<Rect> thresholds() {
        return entrances.stream()
                .flatMap(doorway -> doorway.thresholds().stream())
                .filter(area::contains)
                .toList();
    }

    List<Doorway> innerDoorways() {
        return innerDoorways;
    }

    List<Space> spaces() {
        return spaces;
    }

    List<Cell> spots() {
        return spots;
    }

    List<Placement> props() {
        return props;
    }

    void open(Room.Kind kind, List<Cell> cells, @Nullable RoomPlan plan) {
        cells.forEach(cell -> spaceAt[area.indexOf(cell)] = spaces.size());
        Rect bounds = Rect.of(cells.get(0));
        for (Cell cell : cells) {
            bounds = bounds.contains(cell) ? bounds : bounds.union(Rect.of(cell));
        }
        spaces.add(new Space(spaces.size(), kind, bounds, cells, plan));
    }

    void cut(Doorway doorway) {
        innerDoorways.add(doorway);
        leaveRoomFor(doorway);
    }

    private void leaveRoomFor(Doorway doorway) {
        gaps.add(doorway.cells());
        views.add(inFrontOf(doorway, CLEAR_VIEW));
        clearings.add(doorway.clearing());
        for (Rect threshold : doorway.thresholds()) {
            mark(keptClear, threshold);
        }
    }

    private void mark(boolean[] marks, Rect cells) {
        for (int i = 0; i < cells.area(); i++) {
            if (area.contains(cells.x(i), cells.y(i))) {
                marks[area.indexOf(cells.x(i), cells.y(i))] = true;
            }
        }
    }

    void keepClear(Cell cell) {
        keptClear[area.indexOf(cell)] = true;
    }

    void addSpot(Cell cell) {
        spots.add(cell);
        keepClear(cell);
    }

    void raiseWall(Rect cells) {
        cells.cells().forEach(cell -> spaceAt[area.indexOf(cell)] = SOLID);
    }

    void add(Placement placement) {
        props.add(placement);
        if (placement.takesFloor()) {
            mark(taken, placement.footprint());
            if (placement.isSteppedInto()) {
                mark(keptClear, placement.footprint().beside(placement.front()));
            }
        } else if (!placement.upsideDown() && !placement.prop().is(Prop.Trait.HANGS)) {
            mark(keptClear, placement.footprint());
        }
    }

    /** Makes the next space a room, with its decor and ceiling. Spaces must be settled in the order that they were opened. */
    void settle(
            Space space,
            Room.Kind kind,
            RoomStyle decor,
            double height,
            RoomQuirk quirk,
            double ambience,
            @Nullable RoomPlan plan) {
        Optional<String> name = Optional.ofNullable(plan).map(RoomPlan::id);
        Optional<String> great = plan != null && plan.role() == RoomPlan.Role.GREAT ? name : Optional.empty();
        int floorCells = Lists.only(space.cells(), this::isFloor).size();
        rooms.add(new Room(kind, space.bounds(), floorCells, decor, height, quirk, ambience, great, name));
    }

    void setLevel(Cell cell, int centimetres) {
        levels[area.indexOf(cell)] = centimetres;
    }

    boolean isFloor(Cell cell) {
        return spaceAt(cell.x(), cell.y()) != SOLID;
    }

    private int spaceAt(int x, int y) {
        return area.contains(x, y) ? spaceAt[area.indexOf(x, y)] : SOLID;
    }

    private boolean isGap(int x, int y) {
        for (int i = 0; i < gaps.size(); i++) {
            if (gaps.get(i).contains(x, y)) {
                return true;
            }
        }
        return false;
    }

    boolean isWall(Cell cell) {
        return isWall(cell.x(), cell.y());
    }

    private boolean isWall(int x, int y) {
        return spaceAt(x, y) == SOLID && !isGap(x, y);
    }

    boolean isAllWall(Rect cells) {
        return cells.allAt(wall);
    }

    boolean isBare(Cell cell) {
        return isBare(cell.x(), cell.y());
    }

    boolean isBare(int x, int y) {
        return spaceAt(x, y) != SOLID && !taken[area.indexOf(x, y)];
    }

    /** Whether something may be put on a cell. */
    boolean isVacant(int x, int y) {
        return isBare(x, y) && !keptClear[area.indexOf(x, y)];
    }

    boolean within(Space space, Cell cell) {
        return within(space, cell.x(), cell.y());
    }

    boolean within(Space space, int x, int y) {
        return spaceAt(x, y) == space.number();
    }

    /** Whether all of some cells, shifted along each axis, are in a space. */
    boolean within(Space space, Rect cells, int dx, int dy) {
        for (int i = 0; i < cells.area(); i++) {
            if (!within(space, cells.x(i) + dx, cells.y(i) + dy)) {
                return false;
            }
        }
        return true;
    }

    boolean isWalkable(int x, int y) {
        return isBare(x, y) || (area.contains(x, y) && isGap(x, y));
    }

    /**
     * Whether filling these cells leaves every other connected. It does if the walkable cells round them form one
     * unbroken run, because then any way through them can go round instead.
     */
    boolean canDoWithout(Rect cells) {
        // Beside a side, and not off a corner.
        return fill.joins(
                cells.grown(1),
                (x, y) -> isWalkable(x, y) && cells.contains(x, cells.y()) != cells.contains(cells.x(), y),
                (x, y) -> !cells.contains(x, y) && isWalkable(x, y));
    }

    boolean hasSealedPocket() {
        return !fill.joins(area, walkable, walkable);
    }

    /** Whether a space has one way out at most: a doorway, or another space that it is open to. */
    boolean isDeadEnd(Space space) {
        int doorways = Lists.only(
                        doorways(),
                        doorway -> Lists.any(doorway.thresholds(), cells -> within(space, cells.x(), cells.y())))
                .size();
        if (doorways > 1) {
            return false;
        }
        BitSet neighbours = new BitSet();
        for (Cell cell : space.cells()) {
            for (int i = 0; i < Side.ALL.size(); i++) {
                neighbours.set(1
                        + spaceAt(
                                cell.x() + Side.ALL.get(i).dx(),
                                cell.y() + Side.ALL.get(i).dy()));
            }
        }
        neighbours.clear(1 + SOLID);
        neighbours.clear(1 + space.number());
        return doorways + neighbours.cardinality() <= 1;
    }

    /** A doorway and the cells on both sides of it, to some depth. */
    static Rect inFrontOf(Doorway doorway, int deep) {
        Side through = doorway.through();
        return doorway.cells()
                .shifted(through.dx() * deep, through.dy() * deep)
                .union(doorway.cells().shifted(-through.dx() * deep, -through.dy() * deep));
    }

    List<Doorway> doorways() {
        return Stream.concat(entrances.stream(), innerDoorways.stream()).toList();
    }

    boolean isByADoorway(Rect cells) {
        return Lists.any(clearings, cells::overlaps);
    }

    /** Whether some cells and all those round them are at one height. */
    boolean isLevel(Rect cells) {
        return cells.grown(1)
                .intersection(area)
                .allAt((x, y) -> levels[area.indexOf(x, y)] == levels[area.indexOf(cells.corner())]);
    }

    boolean wouldBlockAView(Placement thing) {
        return thing.takesFloor() && thing.prop().tall() && Lists.any(views, thing.footprint()::overlaps);
    }

    /** Whether some cells of wall are part of something larger than any pillar. */
    boolean isStretchOfWall(Rect cells) {
        return isAllWall(cells)
                && (!area.contains(cells)
                        || fill.begin(cells.grown(LARGEST_PILLAR))
                                        .startAt(cells.x(), cells.y())
                                        .spread(wall)
                                > LARGEST_PILLAR);
    }

    boolean hasCover(Space space) {
        return Lists.any(
                props,
                thing -> thing.takesFloor()
                        && thing.prop().cover() != null
                        && within(space, thing.at().cell()));
    }

    Watcher.Sketch sketch(String stage, List<Rect> picked) {
        return new Watcher.Sketch(
                stage, area, Lists.map(area.cellsWhere((x, y) -> !isWall(x, y)), Rect::of), picked, List.of());
    }

    LeafSector finish() {
        StringBuilder ground = new StringBuilder(spaceAt.length);
        for (int space : spaceAt) {
            ground.append(space == SOLID ? LeafSector.SOLID : (char) (LeafSector.FIRST_ROOM + space));
        }
        // Glass tints what is behind it, so it is painted last.
        props.sort(Comparator.comparing(thing -> thing.prop().glazed()));
        boolean flat = Arrays.stream(levels).allMatch(level -> level == 0);
        List<Integer> steps = flat ? List.of() : Arrays.stream(levels).boxed().toList();
        return new LeafSector(area, theme, rooms, ground.toString(), props, spots, steps);
    }
}
