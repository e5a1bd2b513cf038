package roguemind.generation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.content.Prop;
import roguemind.content.RoomPlan;
import roguemind.content.RoomQuirk;
import roguemind.content.RoomStyle;
import roguemind.content.Theme;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.FloodFill;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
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
    private final Set<Cell> gaps = new HashSet<>();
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
        gaps.addAll(doorway.cells().cells());
        for (Rect threshold : doorway.thresholds()) {
            threshold.intersection(area).cells().forEach(this::keepClear);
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
            placement.footprint().cells().forEach(cell -> taken[area.indexOf(cell)] = true);
            if (placement.isSteppedInto()) {
                placement
                        .footprint()
                        .beside(placement.front())
                        .intersection(area)
                        .cells()
                        .forEach(this::keepClear);
            }
        } else if (!placement.upsideDown() && !placement.prop().is(Prop.Trait.HANGS)) {
            placement.footprint().intersection(area).cells().forEach(this::keepClear);
        }
    }

    /** Settles the next space's lining and ceiling. Spaces are settled in the order that they were opened. */
    void settle(
            Space space,
            Room.Kind kind,
            RoomStyle decor,
            double height,
            RoomQuirk quirk,
            double ambience,
            Optional<String> great) {
        rooms.add(new Room(
                kind,
                space.bounds(),
                (int) space.cells().stream().filter(this::isFloor).count(),
                decor,
                height,
                quirk,
                ambience,
                great));
    }

    void setLevel(Cell cell, int centimetres) {
        levels[area.indexOf(cell)] = centimetres;
    }

    boolean isFloor(Cell cell) {
        return area.contains(cell) && spaceAt[area.indexOf(cell)] != SOLID;
    }

    boolean isWall(Cell cell) {
        return !isFloor(cell) && !gaps.contains(cell);
    }

    boolean isBare(Cell cell) {
        return isFloor(cell) && !taken[area.indexOf(cell)];
    }

    /** Whether something may be put on a cell. */
    boolean isVacant(Cell cell) {
        return isBare(cell) && !keptClear[area.indexOf(cell)];
    }

    boolean within(Space space, Cell cell) {
        return area.contains(cell) && spaceAt[area.indexOf(cell)] == space.number();
    }

    private boolean isWalkable(Cell cell) {
        return isBare(cell) || (area.contains(cell) && gaps.contains(cell));
    }

    /**
     * Whether filling these cells leaves every other connected. It does if the walkable cells round them form one
     * unbroken run, because then any way through them can go round instead.
     */
    boolean canDoWithout(Rect cells) {
        Rect around = cells.grown(1);
        List<Cell> touching = new ArrayList<>();
        Side.ALL.forEach(side -> touching.addAll(cells.beside(side).cells()));
        touching.removeIf(cell -> !isWalkable(cell));
        return !touching.isEmpty()
                && FloodFill.from(around, touching.subList(0, 1), cell -> !cells.contains(cell) && isWalkable(cell))
                        .containsAll(touching);
    }

    boolean hasSealedPocket() {
        List<Cell> walkable = area.cells();
        walkable.removeIf(cell -> !isWalkable(cell));
        return walkable.isEmpty()
                || FloodFill.from(area, walkable.subList(0, 1), this::isWalkable)
                                .size()
                        < walkable.size();
    }

    /** Whether a space has one way out at most: a doorway, or another space that it is open to. */
    boolean isDeadEnd(Space space) {
        long doorways = doorways().stream()
                .filter(doorway -> doorway.thresholds().stream().anyMatch(cells -> within(space, cells.corner())))
                .count();
        return doorways <= 1
                && doorways
                                + space.cells().stream()
                                        .flatMap(cell -> Side.ALL.stream().map(cell::step))
                                        .filter(next -> isFloor(next) && !within(space, next))
                                        .map(next -> spaceAt[area.indexOf(next)])
                                        .distinct()
                                        .count()
                        <= 1;
    }

    /** Some cells deep, on both sides of it. */
    static Rect inFrontOf(Doorway doorway, int deep) {
        Side through = doorway.through();
        return doorway.cells()
                .shifted(through.dx() * deep, through.dy() * deep)
                .union(doorway.cells().shifted(-through.dx() * deep, -through.dy() * deep));
    }

    List<Doorway> doorways() {
        return Stream.concat(entrances.stream(), innerDoorways.stream()).toList();
    }

    boolean wouldBlockAView(Placement thing) {
        return thing.takesFloor()
                && thing.prop().tall()
                && doorways().stream()
                        .anyMatch(doorway -> inFrontOf(doorway, CLEAR_VIEW).overlaps(thing.footprint()));
    }

    /** Whether some cells of wall are part of something larger than any pillar. */
    boolean isStretchOfWall(Rect cells) {
        return cells.all(this::isWall)
                && (!area.contains(cells)
                        || FloodFill.from(cells.grown(LARGEST_PILLAR), List.of(cells.corner()), this::isWall)
                                        .size()
                                > LARGEST_PILLAR);
    }

    boolean hasCover(Space space) {
        return props.stream()
                .anyMatch(thing -> thing.takesFloor()
                        && thing.prop().cover() != null
                        && within(space, thing.at().cell()));
    }

    Watcher.Sketch sketch(String stage, List<Rect> picked) {
        return new Watcher.Sketch(
                stage,
                area,
                area.cells().stream()
                        .filter(cell -> !isWall(cell))
                        .map(Rect::of)
                        .toList(),
                picked,
                List.of());
    }

    LeafSector finish() {
        StringBuilder ground = new StringBuilder();
        for (int space : spaceAt) {
            ground.append(space == SOLID ? LeafSector.SOLID : (char) (LeafSector.FIRST_ROOM + space));
        }
        // Glass tints what is behind it, so it is painted last.
        return new LeafSector(
                area,
                theme,
                rooms,
                ground.toString(),
                props.stream()
                        .sorted(Comparator.comparing(thing -> thing.prop().glazed()))
                        .toList(),
                spots,
                Arrays.stream(levels).allMatch(level -> level == 0)
                        ? List.of()
                        : Arrays.stream(levels).boxed().toList());
    }
}
