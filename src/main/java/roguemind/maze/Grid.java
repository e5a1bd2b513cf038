package roguemind.maze;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import roguemind.core.Lists;
import roguemind.core.Mutates;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.FloodFill;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;

/**
 * A layout projected onto cells, for everything that asks many small questions. Cells are numbered row by row, and the
 * outermost ring is always wall, so a search may step to a neighbour without checking the bounds.
 */
public final class Grid {
    /** A passage needs more depth than this to turn aside in. */
    private static final int THINNEST_GROUND = 2;

    private static final int FOOTHOLD_STEPS = 6;

    private final Rect bounds;
    private final Tile[] tiles;
    private final boolean[] opaque;
    /** The outer shell, and landmarks with their walls. */
    private final boolean[] unyielding;

    private final boolean[] stopsFeet;
    private final @Nullable LeafSector[] leaves;
    private final @Nullable Room[] rooms;
    private final @Nullable Doorway[] doorways;
    private final @Nullable Door[] doors;
    private final @Nullable Placement[] furniture;
    private final boolean[] mouths;
    /** The height of each cell's floor, in centimetres. */
    private final short[] levels;

    private final int[] strides;
    private List<Portal> portals = List.of();
    private Object version = new Object();

    /** Made once, because every line of sight asks for it. */
    private final IntPredicate transparent;

    public Grid(Rect bounds) {
        this.bounds = bounds;
        tiles = new Tile[bounds.area()];
        opaque = new boolean[tiles.length];
        stopsFeet = new boolean[tiles.length];
        unyielding = new boolean[tiles.length];
        leaves = new LeafSector[tiles.length];
        rooms = new Room[tiles.length];
        doorways = new Doorway[tiles.length];
        doors = new Door[tiles.length];
        furniture = new Placement[tiles.length];
        mouths = new boolean[tiles.length];
        transparent = index -> !opaque(index);
        levels = new short[tiles.length];
        strides = new int[] {1, bounds.width(), -1, -bounds.width()};
        clear(bounds);
        markUnyielding(bounds);
    }

    /** A leaf on its own, apart from any building. */
    public static Grid of(Rect bounds, LeafSector leaf) {
        Grid grid = new Grid(bounds);
        grid.project(leaf);
        return grid;
    }

    private void markUnyielding(Rect ring) {
        for (int y = ring.y(); y < ring.bottom(); y++) {
            unyielding[index(ring.x(), y)] = true;
            unyielding[index(ring.right() - 1, y)] = true;
        }
        Arrays.fill(unyielding, index(ring.x(), ring.y()), index(ring.right(), ring.y()), true);
        Arrays.fill(unyielding, index(ring.x(), ring.bottom() - 1), index(ring.right(), ring.bottom() - 1), true);
    }

    void clear(Rect area) {
        version = new Object();
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int at = index(area.x(), y), end = at + area.width(); at < end; at++) {
                set(at, Tile.WALL);
                leaves[at] = null;
                rooms[at] = null;
                doorways[at] = null;
                doors[at] = null;
                furniture[at] = null;
                levels[at] = 0;
            }
        }
    }

    /** One leaf, with the links that are inside it. */
    public static Grid of(Rect bounds, LeafSector leaf, List<Link> links) {
        Grid grid = of(bounds, leaf);
        grid.link(links);
        return grid;
    }

    @Mutates
    public void project(LeafSector leaf) {
        version = new Object();
        Rect area = leaf.area();
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                int at = index(x, y);
                leaves[at] = leaf;
                rooms[at] = leaf.roomAt(x, y);
                levels[at] = (short) leaf.level(x, y);
                set(at, rooms[at] == null ? Tile.WALL : Tile.FLOOR);
            }
        }
        if (leaf.landmark()) {
            for (int y = area.y() - 1; y <= area.bottom(); y++) {
                Arrays.fill(unyielding, index(area.x() - 1, y), index(area.right() + 1, y), true);
            }
        }
        for (Placement placement : leaf.props()) {
            if (placement.takesFloor()) {
                Rect cells = placement.footprint();
                for (int i = 0; i < cells.area(); i++) {
                    int at = index(cells.x(i), cells.y(i));
                    set(at, Tile.under(placement.prop()));
                    furniture[at] = placement;
                }
            }
        }
    }

    @Mutates
    public void project(Doorway doorway, @Nullable Door door) {
        version = new Object();
        for (int i = 0; i < doorway.cells().area(); i++) {
            int at = index(doorway.cells().x(i), doorway.cells().y(i));
            doorways[at] = doorway;
            doors[at] = door;
            if (door == null) {
                set(at, doorway.passable() ? Tile.FLOOR : Tile.OBSTACLE);
            } else {
                tiles[at] = door.tile();
                opaque[at] = !door.open() && door.swing() == 0;
                stopsFeet[at] = !door.open() || door.moving();
            }
        }
    }

    void link(List<Link> links) {
        version = new Object();
        portals.forEach(portal -> portal.in().cells().cells().forEach(cell -> mouths[index(cell)] = false));
        portals = links.stream().flatMap(link -> link.portals().stream()).toList();
        portals.forEach(portal -> portal.in().cells().cells().forEach(cell -> mouths[index(cell)] = true));
    }

    private void set(int at, Tile tile) {
        tiles[at] = tile;
        opaque[at] = tile == Tile.WALL;
        stopsFeet[at] = tile != Tile.FLOOR && tile != Tile.TRAP;
    }

    /** A token that is replaced whenever any cell changes, and that no other grid has. */
    public Object version() {
        return version;
    }

    public Rect bounds() {
        return bounds;
    }

    public int width() {
        return bounds.width();
    }

    public int index(int x, int y) {
        return (y - bounds.y()) * bounds.width() + x - bounds.x();
    }

    public int index(Cell cell) {
        return index(cell.x(), cell.y());
    }

    public int index(Point point) {
        return index((int) point.x(), (int) point.y());
    }

    public Cell cell(int index) {
        return new Cell(bounds.x(index), bounds.y(index));
    }

    public Tile tile(int index) {
        return tiles[index];
    }

    /** Beyond the grid all is wall. */
    public Tile tile(Cell cell) {
        return bounds.contains(cell) ? tiles[index(cell)] : Tile.WALL;
    }

    public boolean opaque(int index) {
        return opaque[index];
    }

    IntPredicate transparent() {
        return transparent;
    }

    /** Whether the player can never make an opening here: the outer wall, or a landmark and its walls. */
    public boolean unyielding(Cell cell) {
        return !bounds.contains(cell) || unyielding(index(cell));
    }

    public boolean unyielding(int index) {
        return unyielding[index];
    }

    /**
     * Whether a wall shows brick to someone who faces it along a stride between indices. It does if it is unyielding, or is
     * the back of a link as wide as a room, or is only a skin of solid ground over either.
     */
    public boolean brick(int index, int stride) {
        int at = index;
        for (int depth = 0;
                depth < THINNEST_GROUND && tiles[at] == Tile.WALL && leaves[at] != null && !mouths[at];
                depth++) {
            at += stride;
        }
        return unyielding[at] || (mouths[at] && backsWideLink(at, stride));
    }

    private boolean backsWideLink(int index, int stride) {
        boolean backs = false;
        for (int i = 0; i < portals.size(); i++) {
            WallFace face = portals.get(i).in();
            if (face.cells().contains(bounds.x(index), bounds.y(index))) {
                if (strides[face.through().ordinal()] == stride) {
                    return false;
                }
                backs |= !portals.get(i).hasLintel();
            }
        }
        return backs;
    }

    public boolean brick(Cell wall, Side through) {
        return brick(index(wall), through.dx() + through.dy() * width());
    }

    public boolean stopsFeet(int index) {
        return stopsFeet[index];
    }

    /** Whether the whole of a cell stops the player. Elsewhere they meet only the outlines of furniture. */
    public boolean barrier(int index) {
        return stopsFeet[index]
                && (furniture[index] == null || tiles[index] == Tile.SEALED || Ground.brink(this, index));
    }

    public @Nullable LeafSector leaf(int index) {
        return leaves[index];
    }

    public @Nullable LeafSector leaf(Cell cell) {
        return bounds.contains(cell) ? leaves[index(cell)] : null;
    }

    public @Nullable Room room(int index) {
        return rooms[index];
    }

    public @Nullable Room room(Cell cell) {
        return bounds.contains(cell) ? rooms[index(cell)] : null;
    }

    public @Nullable Doorway doorway(int index) {
        return doorways[index];
    }

    public @Nullable Doorway doorway(Cell cell) {
        return bounds.contains(cell) ? doorways[index(cell)] : null;
    }

    public @Nullable Door door(int index) {
        return doors[index];
    }

    public @Nullable Door door(Cell cell) {
        return bounds.contains(cell) ? doors[index(cell)] : null;
    }

    /** What stands on a cell, and takes up its floor. */
    public @Nullable Placement furniture(int index) {
        return furniture[index];
    }

    /** The furniture at a cell, if it can be hidden in. */
    public @Nullable Placement cover(int index) {
        Placement thing = furniture[index];
        return thing != null && thing.prop().cover() != null ? thing : null;
    }

    public @Nullable Placement cover(Cell cell) {
        return bounds.contains(cell) ? cover(index(cell)) : null;
    }

    /** Where paths to a body end: its cell, or if that is in furniture, the nearest that can be walked on. */
    public Cell foothold(Cell cell) {
        if (tile(cell).passable()) {
            return cell;
        }
        Placement cover = cover(cell);
        if (cover != null
                && cover.isSteppedInto()
                && tile(cell.step(cover.front())).passable()) {
            return cell.step(cover.front());
        }
        Rect near = Rect.of(cell).grown(FOOTHOLD_STEPS).intersection(bounds);
        List<Cell> byDistance = FloodFill.from(near, List.of(cell), next -> room(next) != null);
        return Lists.first(byDistance, next -> tile(next).passable()).orElse(cell);
    }

    /** As {@link #foothold(Cell)}, but on the body's own side of something thin, such as a glass wall. */
    public Cell foothold(Point body) {
        Cell cell = body.cell();
        Placement cover = cover(cell);
        return tile(cell).passable() || (cover != null && cover.isSteppedInto())
                ? foothold(cell)
                : Side.ALL.stream()
                        .map(cell::step)
                        .filter(next -> tile(next).passable())
                        .min(Comparator.comparingDouble(next -> next.centre().distanceTo(body)))
                        .orElseGet(() -> foothold(cell));
    }

    public List<Portal> portals() {
        return portals;
    }

    /** The portal that is entered by moving toward a side into a wall cell, or null. Each face of the cell may have its own. */
    public @Nullable Portal portal(int index, Side moving) {
        for (int i = 0; mouths[index] && i < portals.size(); i++) {
            WallFace face = portals.get(i).in();
            if (face.through() == moving && face.cells().contains(index % width(), index / width())) {
                return portals.get(i);
            }
        }
        return null;
    }

    /** Whether a cell of wall has a link on any of its faces. */
    public boolean linked(int index) {
        return mouths[index];
    }

    public boolean linked(Cell cell) {
        return bounds.contains(cell) && linked(index(cell));
    }

    /** The cell that a step leads to, through a link if there is one. */
    public int step(int index, Side side) {
        int next = index + strides[side.ordinal()];
        Portal portal = portal(next, side);
        return portal == null ? next : index(portal.apply(cell(next).centre()).cell());
    }

    /** The height of a cell's floor, in centimetres. */
    public int level(int index) {
        return levels[index];
    }

    /** The cell itself, or for a doorway the cell of the room that it is lined to match. */
    public int lining(int index) {
        Doorway doorway = doorways[index];
        return doorway == null ? index : index + (doorway.through() == Side.EAST ? 1 : width());
    }

    /** Whether a cell is a room's floor with nothing on it. */
    public boolean bareFloor(Cell cell) {
        return tile(cell) == Tile.FLOOR && room(cell) != null;
    }

    /** Whether nothing hangs on a stretch of wall. */
    public boolean bareWall(WallFace face) {
        return Lists.all(
                leavesNear(face.front().centre(), 0),
                leaf -> Lists.none(
                        leaf.props(),
                        thing -> thing.prop().role().needsWall()
                                && thing.behind().overlaps(face.cells())));
    }

    /** Whether a doorway could be cut here: plain wall, with wall at both ends and no other doorway beside it. */
    public boolean takesDoorway(Doorway site) {
        Side along = site.through().right();
        Rect withEnds = site.cells().beside(along).union(site.cells().beside(along.opposite()));
        return bounds.grown(-1).contains(site.cells())
                && withEnds.all(cell -> tile(cell) == Tile.WALL && !linked(cell));
    }

    /** The leaves within a distance of a point: one for a body in a room, and two for one in a doorway. */
    public List<LeafSector> leavesNear(Point point, double metres) {
        int index = index(point);
        LeafSector only =
                metres == 0 && bounds.contains(Cell.floor(point.x()), Cell.floor(point.y())) && doorways[index] == null
                        ? leaves[index]
                        : null;
        if (only != null) {
            return List.of(only);
        }
        List<LeafSector> found = new ArrayList<>();
        for (Cell cell : Rect.around(point, metres).cells()) {
            Doorway doorway = doorway(cell);
            for (Cell side : doorway == null
                    ? List.of(cell)
                    : List.of(cell.step(doorway.through()), cell.step(doorway.through(), -1))) {
                LeafSector leaf = leaf(side);
                if (leaf != null && !found.contains(leaf)) {
                    found.add(leaf);
                }
            }
        }
        return found;
    }
}
