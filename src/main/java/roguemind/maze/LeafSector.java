package roguemind.maze;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import roguemind.content.Prop;
import roguemind.content.RoomStyle;
import roguemind.content.Theme;
import roguemind.core.Lists;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Rect;

/**
 * The smallest part of a floor that is spared or rebuilt whole: one room in the office, several in later themes. It
 * never changes, so two leaves are the same only if they are the same object.
 */
public final class LeafSector implements Sector {
    public static final char SOLID = '#';
    public static final char FIRST_ROOM = 'A';

    private final Rect area;
    private final Theme theme;
    private final List<Room> rooms;
    private final String ground;
    private final List<Placement> props;
    private final List<Placement> propsToTouch;
    private final List<Placement> propsToHear;
    private final List<Placement> propsToShove;
    private final List<Cell> spots;
    private final List<Integer> levels;

    /**
     * Makes a leaf.
     *
     * @param ground a character a cell, row by row: {@link #SOLID}, or a room counted from {@link #FIRST_ROOM}
     * @param spots its points of interest, where things are left to be found
     */
    public LeafSector(
            Rect area, Theme theme, List<Room> rooms, String ground, List<Placement> props, List<Cell> spots) {
        this(area, theme, rooms, ground, props, spots, List.of());
    }

    /** Makes a leaf with steps. {@code levels} is each cell's floor height in centimetres, row by row, or empty if it is flat. */
    public LeafSector(
            Rect area,
            Theme theme,
            List<Room> rooms,
            String ground,
            List<Placement> props,
            List<Cell> spots,
            List<Integer> levels) {
        this.levels = levels;
        this.area = area;
        this.theme = theme;
        this.rooms = List.copyOf(rooms);
        this.ground = ground;
        this.props = List.copyOf(props);
        propsToTouch = Lists.only(
                props,
                thing -> thing.prop().role() == Prop.Role.BREAKABLE
                        || thing.prop().role() == Prop.Role.NOTE);
        propsToHear = Lists.only(props, thing -> thing.prop().sound() != null);
        propsToShove = Lists.any(rooms, room -> room.kind() == Room.Kind.KNOT)
                ? List.of()
                : Lists.only(props, thing -> thing.prop().is(Prop.Trait.LOOSE) && !thing.upsideDown());
        this.spots = List.copyOf(spots);
    }

    /** Ground that nothing has been built on yet. */
    public static LeafSector solid(Rect area, Theme theme) {
        return new LeafSector(area, theme, List.of(), String.valueOf(SOLID).repeat(area.area()), List.of(), List.of());
    }

    @Override
    public Rect area() {
        return area;
    }

    public Theme theme() {
        return theme;
    }

    public List<Room> rooms() {
        return rooms;
    }

    public String ground() {
        return ground;
    }

    public List<Placement> props() {
        return props;
    }

    /** Breakables and notes. They are listed apart because they are looked for in every tick. */
    public List<Placement> propsToTouch() {
        return propsToTouch;
    }

    public List<Placement> propsToHear() {
        return propsToHear;
    }

    /** The loose things. Nothing in a knot's hall is, since it may be part of the puzzle. */
    public List<Placement> propsToShove() {
        return propsToShove;
    }

    public List<Cell> spots() {
        return spots;
    }

    public @Nullable Room roomAt(int x, int y) {
        char mark = area.contains(x, y) ? ground.charAt((y - area.y()) * area.width() + x - area.x()) : SOLID;
        return mark == SOLID ? null : rooms.get(mark - FIRST_ROOM);
    }

    public List<Integer> levels() {
        return levels;
    }

    int level(int x, int y) {
        return levels.isEmpty() ? 0 : levels.get(area.indexOf(x, y));
    }

    /** A copy in which some cells join the room at {@code like}, or turn solid if that is empty. Rooms keep their recorded bounds and sizes. */
    public LeafSector withGround(Rect cells, Optional<Cell> like) {
        char[] marks = ground.toCharArray();
        cells.cells()
                .forEach(cell -> marks[area.indexOf(cell)] =
                        like.map(other -> ground.charAt(area.indexOf(other))).orElse(SOLID));
        return new LeafSector(area, theme, rooms, new String(marks), props, spots, levels);
    }

    /** The name of this leaf's great room (a large authored room), if it is one. */
    public Optional<String> great() {
        return rooms.isEmpty() ? Optional.empty() : rooms.get(0).great();
    }

    public boolean landmark() {
        return !rooms.isEmpty() && rooms.get(0).kind().landmark();
    }

    public LeafSector withProps(List<Placement> others) {
        return new LeafSector(area, theme, rooms, ground, others, spots, levels);
    }

    /** This leaf with some of its solid ground dug out. A room that is not one of its own is added. */
    public LeafSector withFloor(List<Cell> cells, Room room) {
        List<Room> all = new ArrayList<>(rooms);
        if (!all.contains(room)) {
            all.add(room);
        }
        int number = all.indexOf(room);
        char[] dug = ground.toCharArray();
        Rect bounds = room.bounds();
        for (Cell cell : cells) {
            dug[area.indexOf(cell)] = (char) (FIRST_ROOM + number);
            bounds = bounds.union(Rect.of(cell));
        }
        all.set(number, room.withGround(bounds, room.cells() + cells.size()));
        return new LeafSector(area, theme, all, new String(dug), props, spots, levels);
    }

    /** This leaf in another theme, with that theme's lining and lamps wherever it had its own theme's. */
    public LeafSector inTheme(Theme other) {
        LeafSector lined = relined(theme.decor(), other.decor());
        return new LeafSector(area, other, lined.rooms, ground, lined.props, spots, levels);
    }

    /** A copy with one decor's surfaces and lamps in place of another's. */
    public LeafSector relined(RoomStyle was, RoomStyle now) {
        List<Room> restyled = Lists.map(rooms, room -> room.decor().equals(was) ? room.withDecor(now) : room);
        List<Placement> relit = Lists.map(props, thing -> {
            Prop lamp = thing.prop().equals(was.lamp()) ? now.lamp() : now.failingLamp();
            boolean isLamp = thing.prop().equals(was.lamp()) || thing.prop().equals(was.failingLamp());
            return isLamp ? new Placement(lamp, thing.at(), thing.heading()) : thing;
        });
        return new LeafSector(area, theme, restyled, ground, relit, spots, levels);
    }
}
