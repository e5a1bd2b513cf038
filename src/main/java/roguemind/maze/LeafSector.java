package roguemind.maze;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.content.Theme;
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
    private final List<Cell> spots;

    /**
     * Makes a leaf.
     *
     * @param ground a character a cell, row by row: {@link #SOLID}, or a room counted from {@link #FIRST_ROOM}
     * @param spots its points of interest, where things are left to be found
     */
    public LeafSector(
            Rect area, Theme theme, List<Room> rooms, String ground, List<Placement> props, List<Cell> spots) {
        this.area = area;
        this.theme = theme;
        this.rooms = List.copyOf(rooms);
        this.ground = ground;
        this.props = List.copyOf(props);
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

    public List<Cell> spots() {
        return spots;
    }

    public @Nullable Room roomAt(int x, int y) {
        char mark = area.contains(x, y) ? ground.charAt((y - area.y()) * area.width() + x - area.x()) : SOLID;
        return mark == SOLID ? null : rooms.get(mark - FIRST_ROOM);
    }

    public boolean landmark() {
        return rooms.get(0).kind().landmark();
    }

    public LeafSector withProps(List<Placement> others) {
        return new LeafSector(area, theme, rooms, ground, others, spots);
    }

    /** This leaf with a passage dug out of its solid ground, as part of the room at a cell. */
    public LeafSector withPassage(Rect passage, Cell from) {
        char mark = ground.charAt(area.indexOf(from));
        char[] dug = ground.toCharArray();
        passage.cells().forEach(cell -> dug[area.indexOf(cell)] = mark);
        List<Room> grown = new ArrayList<>(rooms);
        Room room = rooms.get(mark - FIRST_ROOM);
        grown.set(
                mark - FIRST_ROOM,
                new Room(
                        room.kind(),
                        room.bounds().union(passage),
                        (int) new String(dug)
                                .chars()
                                .filter(each -> each == mark)
                                .count(),
                        room.decor(),
                        room.height(),
                        room.quirk()));
        return new LeafSector(area, theme, grown, new String(dug), props, spots);
    }
}
