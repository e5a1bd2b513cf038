package roguemind.render.light;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.content.Prop;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.maze.Doorway;
import roguemind.maze.Grid;
import roguemind.maze.Ground;
import roguemind.maze.LeafSector;
import roguemind.maze.Placement;
import roguemind.maze.Portal;
import roguemind.maze.Room;
import roguemind.maze.Tile;
import roguemind.maze.WallFace;

/**
 * All that the light in one leaf is worked out from: its lamps, those that shine in, and what blocks them. It is a copy, so a
 * rebuild next door changes nothing until it is taken again.
 */
public final class LeafLight {
    private static final int USUAL_LAMPS = 48;
    private static final int MOST_DOORWAYS = 24;

    final Blockers blockers = new Blockers();
    /** A cell beyond each of its doorways. */
    final int[] beyond = new int[MOST_DOORWAYS];

    int doorways;

    @Nullable
    LeafSector leaf;
    /** A hash of its doorways, links and neighbours, and the version of the grid in which that was last found unchanged. */
    int surroundings;

    @Nullable
    Object checked;
    /** How many of its rows of floor and ceiling have been baked. */
    int rowsBaked;
    /** The frame and the tick at which it was last on the screen. */
    int frame;

    int tick;

    private final List<Lamp> lamps = new ArrayList<>(USUAL_LAMPS);
    private int count;

    LeafLight() {
        while (lamps.size() < USUAL_LAMPS) {
            lamps.add(new Lamp());
        }
    }

    public int lampCount() {
        return count;
    }

    public Lamp lamp(int index) {
        return lamps.get(index);
    }

    void take(Grid grid, LeafSector from, boolean withFurniture) {
        leaf = from;
        surroundings = surroundings(grid, from.area());
        checked = grid.version();
        rowsBaked = 0;
        count = 0;
        doorways = 0;
        for (int i = 0; i < from.props().size(); i++) {
            add(grid, from.props().get(i));
        }
        addFromNextDoor(grid, from);
        addThroughLinks(grid, from);
        blockers.gather(grid, from, withFurniture);
        for (int i = 0; i < count; i++) {
            findBlockers(lamps.get(i));
        }
    }

    private void findBlockers(Lamp lamp) {
        lamp.blockers.clear();
        for (int box = lamp.through == null ? 0 : blockers.firstProp; box < blockers.count; box++) {
            if (blockers.gapTo(box, lamp.x, lamp.y) < lamp.reach && !blockers.holds(box, lamp)) {
                lamp.blockers.set(box);
            }
        }
    }

    private @Nullable Lamp add(Grid grid, Placement thing) {
        Prop.Light light = thing.prop().light();
        Room room = light == null ? null : grid.room(grid.index(thing.at()));
        if (light == null || room == null) {
            return null;
        }
        Lamp lamp = next();
        lamp.set(thing, light, Ground.under(grid, thing.at()), room.height());
        return lamp;
    }

    private Lamp next() {
        if (count == lamps.size()) {
            lamps.add(new Lamp());
        }
        return lamps.get(count++);
    }

    private void addFromNextDoor(Grid grid, LeafSector own) {
        Rect area = own.area();
        for (int step = 0; step < 2 * (area.width() + area.height()) && doorways < MOST_DOORWAYS; step++) {
            int index = onBorder(grid, area, step);
            Doorway doorway = grid.doorway(index);
            if (doorway != null
                    && index == grid.index(doorway.cells().x(), doorway.cells().y())) {
                int lining = grid.lining(index);
                int far = own.equals(grid.leaf(lining)) ? 2 * index - lining : lining;
                beyond[doorways++] = far;
                addBeyond(grid, doorway, far, far - index);
            }
        }
    }

    private void addBeyond(Grid grid, Doorway doorway, int far, int outward) {
        double x = doorway.cells().x() + doorway.cells().width() / 2.0;
        double y = doorway.cells().y() + doorway.cells().height() / 2.0;
        Room room = grid.room(far);
        LeafSector next = grid.leaf(far);
        if (room != null && room.decor().spill() != 0) {
            next().setSpill(
                            x - outward % grid.width(),
                            y - Integer.signum(outward / grid.width()),
                            room.decor().spill());
            return;
        }
        for (int i = 0; next != null && !doorway.hasDoor() && i < next.props().size(); i++) {
            Placement thing = next.props().get(i);
            Prop.Light light = thing.prop().light();
            if (light != null
                    && thing.at().distanceTo(x, y) < 1.3 * light.radius()
                    && !has(thing)
                    && clear(grid, thing.at(), x, y)) {
                Lamp lamp = add(grid, thing);
                if (lamp != null) {
                    lamp.foreign = true;
                }
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // Comparing would go through every box of the prop.
    private boolean has(Placement thing) {
        for (int i = 0; i < count; i++) {
            if (lamps.get(i).source == thing) {
                return true;
            }
        }
        return false;
    }

    private static boolean clear(Grid grid, Point from, double x, double y) {
        int steps = 1 + (int) (2 * from.distanceTo(x, y));
        int walls = 0;
        for (int i = 1; i < steps - 1; i++) {
            double share = i / (double) steps;
            int index =
                    grid.index((int) (from.x() + (x - from.x()) * share), (int) (from.y() + (y - from.y()) * share));
            walls += grid.tile(index) == Tile.WALL ? 1 : 0;
        }
        return walls < 2;
    }

    /** The lamps on the far side of each link, from where they seem to be. */
    private void addThroughLinks(Grid grid, LeafSector own) {
        for (int i = 0; i < grid.portals().size(); i++) {
            Portal inward = grid.portals().get(i);
            LeafSector far = own.equals(inside(grid, inward.out())) ? inside(grid, inward.in()) : null;
            for (int j = 0; far != null && j < far.props().size(); j++) {
                Lamp lamp = add(grid, far.props().get(j));
                if (lamp != null && inward.in().cells().distanceTo(lamp.x, lamp.y) < lamp.reach) {
                    float x = (float) inward.x(lamp.x, lamp.y);
                    lamp.y = (float) inward.y(lamp.x, lamp.y);
                    lamp.x = x;
                    lamp.foreign = true;
                    lamp.through = inward.out();
                } else if (lamp != null) {
                    count--;
                }
            }
        }
    }

    private static @Nullable LeafSector inside(Grid grid, WallFace face) {
        return grid.leaf(grid.index(
                face.cells().x() - face.through().dx(),
                face.cells().y() - face.through().dy()));
    }

    /** The index of one of the cells of wall round an area. */
    private static int onBorder(Grid grid, Rect area, int step) {
        int along = step / 2;
        boolean far = step % 2 == 1;
        return along < area.width()
                ? grid.index(area.x() + along, far ? area.bottom() : area.y() - 1)
                : grid.index(far ? area.right() : area.x() - 1, area.y() + along - area.width());
    }

    static int surroundings(Grid grid, Rect area) {
        int hash = 0;
        for (int y = area.y() - 1; y <= area.bottom(); y++) {
            for (int index = grid.index(area.x() - 1, y), end = index + area.width() + 2; index < end; index++) {
                if (grid.doorway(index) != null) {
                    int lining = grid.lining(index);
                    hash = 31 * hash + index + look(grid.room(lining)) + look(grid.room(2 * index - lining));
                } else if (grid.linked(index)) {
                    hash = 31 * hash - index;
                }
            }
        }
        for (int i = 0; i < grid.portals().size(); i++) {
            Rect out = grid.portals().get(i).out().cells();
            hash += area.touches(grid.portals().get(i).in().cells()) ? grid.index(out.x(), out.y()) : 0;
        }
        return hash;
    }

    /** A rebuilt room is another object, and one whose furniture has been moved is the same. */
    private static int look(@Nullable Room room) {
        return System.identityHashCode(room);
    }

    /** Whether a leaf differs from this one only by where its loose things are, which cast no shadow. */
    @SuppressWarnings("ReferenceEquality") // What a shove leaves alone is the same object.
    boolean lights(LeafSector other) {
        LeafSector own = leaf;
        if (own == null
                || own.rooms() != other.rooms()
                || !own.ground().equals(other.ground())
                || own.props().size() != other.props().size()) {
            return false;
        }
        for (int i = 0; i < own.props().size(); i++) {
            Prop prop = other.props().get(i).prop();
            if (own.props().get(i) != other.props().get(i) && (!prop.is(Prop.Trait.LOOSE) || prop.light() != null)) {
                return false;
            }
        }
        return true;
    }
}
