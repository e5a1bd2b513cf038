package roguemind.render.scene;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roguemind.content.material.Material;
import roguemind.core.Numbers;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Door;
import roguemind.maze.Doorway;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.Portal;
import roguemind.maze.PotentiallyVisible;
import roguemind.maze.Room;
import roguemind.maze.Tile;
import roguemind.render.frame.Camera;
import roguemind.render.frame.Fog;
import roguemind.render.frame.Frame;

/**
 * Casts one ray a column through the grid. Walls, lintels, steps and doors are painted as they are met. Floors and ceilings are
 * only noted, to be painted along rows, so no pixel of the building is drawn twice.
 */
final class Raycaster {

    private static final double HINGE = 0.05;
    private static final double AT_HAND_METRES = 2;

    private final Frame frame;

    private final WallFaces walls;
    private final FlatSpans ceilings;
    private final FlatSpans floors;
    private final FlatPainter flats;
    private final Material chalk;
    private final Material soffit;
    private final int left;
    private final int right;
    private final LinkViews views;

    // The ray being cast.
    private int column;
    private double rayX;
    private double rayY;
    private int top;
    private int bottom;
    private View view;
    private Camera camera;
    // Where it has got to.
    private @Nullable LeafSector leaf;
    private @Nullable Room room;
    private double ceiling;

    Raycaster(Frame frame, int left, int right) {
        this.left = left;
        this.right = right;
        this.frame = frame;
        camera = frame.camera;
        walls = new WallFaces(frame, right);

        views = new LinkViews(frame, left, right);
        view = views.get(0);
        flats = new FlatPainter(frame, views, new Water(frame));
        ceilings = new FlatSpans(flats, camera.height, false);
        floors = new FlatSpans(flats, camera.height, true);
        chalk = frame.content.materials().get("chalk-door");
        soffit = frame.content.materials().get("plaster");
    }

    /** The views that the last frame's rays passed through. */
    LinkViews views() {
        return views;
    }

    void paint() {
        walls.beginFrame();
        View direct = views.beginFrame();
        view = direct;
        Grid grid = frame.light.grid;
        int cellX = (int) direct.camera.x;
        int cellY = (int) direct.camera.y;
        Room underfoot = enter(grid, grid.index(cellX, cellY));
        LeafSector own = leaf;
        for (column = left; column < right; column++) {
            top = 0;
            bottom = direct.camera.height;
            leaf = own;
            cast(grid, direct, cellX, cellY, underfoot);
            ceilings.endColumn(column);
            floors.endColumn(column);
        }
        ceilings.endColumn(right);
        floors.endColumn(right);
        flats.finishWater(left, right);
        addLinksAtHand(grid, direct);
        views.saveWalls();
    }

    /** Something may reach into the picture through a link that is itself out of it. */
    private void addLinksAtHand(Grid grid, View direct) {
        for (int i = 0; i < grid.portals().size(); i++) {
            Portal portal = grid.portals().get(i);
            boolean atHand = portal.in().cells().distanceTo(direct.camera.x, direct.camera.y) < AT_HAND_METRES;
            View beyond = atHand ? views.through(direct, portal) : null;
            if (beyond != null) {
                Rect cells = portal.out().cells();
                Side through = portal.out().through();
                view = beyond;
                enter(grid, grid.index(cells.x() - through.dx(), cells.y() - through.dy()));
            }
        }
    }

    /** Casts the column's ray from a cell: the eye's own, or the first beyond a link. */
    @SuppressWarnings("ReferenceEquality") // The same room is the same object, and this is the innermost loop.
    private void cast(Grid grid, View from, int cellX, int cellY, Room first) {
        view = from;
        camera = from.camera;
        rayX = camera.rayX(column);
        rayY = camera.rayY(column);
        walls.beginRay(camera, column);
        int index = grid.index(cellX, cellY);
        int strideX = rayX < 0 ? -1 : 1;
        int strideY = rayY < 0 ? -grid.width() : grid.width();
        // The depth between one grid line and the next, and the depth of the next, along each axis.
        double perX = Math.min(1e9, Math.abs(1 / rayX));
        double perY = Math.min(1e9, Math.abs(1 / rayY));
        double nextX = (rayX < 0 ? camera.x - cellX : cellX + 1 - camera.x) * perX;
        double nextY = (rayY < 0 ? camera.y - cellY : cellY + 1 - camera.y) * perY;
        double limit = Math.min(Fog.FAR, (PotentiallyVisible.REACH - 1) * Math.min(perX, perY));
        room = first;
        ceiling = ceilingOf(grid, index, first);
        while (!endsOnDoor(grid, index)) {
            // Run on for as long as nothing changes. A doorway is no room, so each of its cells is looked at.
            Room same = grid.room(index);
            int level = grid.level(index);
            double depth;
            boolean crossedX;
            do {
                crossedX = nextX < nextY;
                if (crossedX) {
                    depth = nextX;
                    nextX += perX;
                    index += strideX;
                } else {
                    depth = nextY;
                    nextY += perY;
                    index += strideY;
                }
            } while (same != null && grid.room(index) == same && grid.level(index) == level);
            if (!passes(grid, index, crossedX ? strideX : strideY, level, depth, limit)) {
                return;
            }
        }
    }

    private boolean endsOnDoor(Grid grid, int index) {
        Door door = grid.door(index);
        return door != null && (frame.doors || !door.open()) && paintDoor(grid, index, door, room(), ceiling);
    }

    /**
     * Paints what the ray meets as it enters a cell by a stride, from floor at a level, and says whether it goes on. The rare cases are
     * here, outside the loop, because Java compiles a method again whenever it first meets one.
     */
    @SuppressWarnings("ReferenceEquality") // As in cast.
    private boolean passes(Grid grid, int index, int stride, int level, double depth, double limit) {
        Room room = room();
        boolean crossedX = Math.abs(stride) == 1;
        double nearness = 1 / Math.max(Math.min(depth, limit), 1e-3);
        top = closeCeiling(room, ceiling, nearness);
        bottom = closeFloor(room, level, nearness);
        if (depth > limit) {
            endRay(nearness);
            walls.fog(top, bottom);
            return false;
        }
        // Inside, a key's room is home.
        boolean brick = room.kind() != Room.Kind.KEY && grid.brick(index, stride);
        if (grid.tile(index) == Tile.WALL) {
            if (!grid.linked(index) || !crossLink(grid, index, room, brick, depth, crossedX)) {
                endRay(nearness);
                walls.wall(leaf(), room, room.decor().wall(), brick, depth, crossedX, top, bottom, level * 0.01);
            }
            return false;
        }
        // Nothing of the room behind a shut door may show, because it can be rebuilt.
        boolean stays = grid.opaque(index) || grid.room(index) == room;
        Room next = stays ? room : Objects.requireNonNull(grid.room(grid.lining(index)));
        double nextCeiling = ceilingOf(grid, index, next);
        if (nextCeiling < ceiling) {
            paintLintel(room, brick, depth, crossedX, nextCeiling);
        }
        if (grid.level(index) > Math.max(level, frame.waterLevel)) {
            paintRiser(room, depth, crossedX, level, grid.level(index));
        }
        if (nextCeiling != ceiling || grid.level(index) != level) {
            frame.occlusion.addEdge(column, nearness, top, bottom);
        }
        this.room = stays ? room : enter(grid, index);
        ceiling = nextCeiling;
        return true;
    }

    /** Casts the rest of the ray beyond a link, if this face of the wall has one. Says whether it did. */
    private boolean crossLink(Grid grid, int index, Room room, boolean brick, double depth, boolean crossedX) {
        Portal portal =
                grid.portal(index, crossedX ? (rayX < 0 ? Side.WEST : Side.EAST) : rayY < 0 ? Side.NORTH : Side.SOUTH);
        double nearness = 1 / Math.max(depth, 1e-3);
        View beyond = portal == null ? null : views.cross(column, view, portal, nearness);
        if (portal == null || beyond == null) {
            return false;
        }
        if (portal.hasLintel()) {
            paintLintel(room, brick, depth, crossedX, Doorway.HEIGHT);
        }
        frame.occlusion.addEdge(column, nearness, top, bottom);
        int row = index / grid.width();
        int cellX = (int) portal.x(index % grid.width() + 0.5, row + 0.5);
        int cellY = (int) portal.y(index % grid.width() + 0.5, row + 0.5);
        view = beyond;
        cast(grid, beyond, cellX, cellY, enter(grid, grid.index(cellX, cellY)));
        return true;
    }

    private void paintLintel(Room room, boolean brick, double depth, boolean crossedX, double metresUp) {
        double nearness = 1 / Math.max(depth, 1e-3);
        int row = Numbers.clamp(camera.row(metresUp, nearness), top, bottom);
        walls.wall(leaf(), room, room.decor().wall(), brick, depth, crossedX, top, row, 0);
        top = row;
        ceilings.add(top, FlatSpans.NOTHING);
    }

    private void paintRiser(Room room, double depth, boolean crossedX, int from, int to) {
        double nearness = 1 / Math.max(depth, 1e-3);
        int row = Numbers.clamp(camera.row(to * 0.01, nearness), top, bottom);
        walls.wall(leaf(), room, room.decor().riser(), false, depth, crossedX, row, bottom, from * 0.01);
        bottom = row;
        floors.add(camera.height - bottom, FlatSpans.NOTHING);
    }

    /** The room that lines a cell. Its leaf is lit now, and noted so that its props are drawn. */
    private Room enter(Grid grid, int index) {
        int lining = grid.lining(index);
        leaf = grid.leaf(lining);
        visit(leaf);
        if (lining != index) {
            visit(grid.leaf(2 * index - lining));
        }
        return Objects.requireNonNull(grid.room(lining));
    }

    private Room room() {
        return Objects.requireNonNull(room);
    }

    private LeafSector leaf() {
        return Objects.requireNonNull(leaf);
    }

    private void visit(@Nullable LeafSector seen) {
        if (seen != null && !view.leaves.contains(seen)) {
            view.leaves.add(seen);
            frame.light.of(seen);
        }
    }

    private static double ceilingOf(Grid grid, int index, Room room) {
        return grid.doorway(index) == null ? room.height() : Doorway.HEIGHT;
    }

    private int closeCeiling(Room room, double ceiling, double nearness) {
        int row = Numbers.clamp(camera.row(ceiling, nearness), top, bottom);
        ceilings.add(
                row,
                FlatSpans.ceiling(
                        ceiling == Doorway.HEIGHT ? soffit : room.decor().ceiling(), ceiling, view));
        return row;
    }

    /** Notes the floor, or the water over it, up to a nearness, and returns the row at which it ends. */
    private int closeFloor(Room room, int level, double nearness) {
        boolean flooded = frame.waterLevel > level;
        int shown = flooded ? frame.waterLevel : level;
        int row = Numbers.clamp(camera.row(shown * 0.01, nearness), top, bottom);
        floors.add(
                camera.height - row,
                FlatSpans.floor(room.decor(), shown, flooded || (level == 0 && frame.wet(room.decor())), view));
        return row;
    }

    /** Whatever is left of the column is at this nearness.  */
    private void endRay(double nearness) {
        frame.occlusion.wall[column] = (float) nearness;
    }

    /** Each cell of a doorway has one leaf of its door, hinged at the jamb. Says whether the ray ends on it. */
    private boolean paintDoor(Grid grid, int index, Door door, Room room, double ceiling) {
        boolean east = door.doorway().through() == Side.EAST;
        int cellX = index % grid.width();
        int cellY = index / grid.width();
        boolean second = cellX != door.doorway().cells().x()
                || cellY != door.doorway().cells().y();
        double swing = door.swing() / (double) Door.SWING_TICKS;
        double angle = swing * swing * (3 - 2 * swing) * Math.PI / 2;
        // From the hinge to the leaf's edge, along the wall and through it.
        double along = (second ? -1 : 1) * Math.cos(angle);
        double through = Math.sin(angle) * (1 - 2 * HINGE);
        double hinge = second ? 1 - HINGE * swing : HINGE * swing;
        double leafX = east ? through : along;
        double leafY = east ? along : through;
        double toHingeX = cellX + (east ? HINGE : hinge) - camera.x;
        double toHingeY = cellY + (east ? hinge : HINGE) - camera.y;
        double facing = rayX * leafY - rayY * leafX;
        double depth = (toHingeX * leafY - toHingeY * leafX) / facing;
        double share = (toHingeX * rayY - toHingeY * rayX) / facing;
        if (!(depth > 0 && share >= 0 && share <= 1)) {
            return false;
        }
        top = closeCeiling(room, ceiling, 1 / depth);
        bottom = closeFloor(room, 0, 1 / depth);
        endRay(1 / depth);

        Material material = door.doorway().kind() == Doorway.Kind.CHALK ? chalk : doorMaterial(grid, index, room);
        walls.door(leaf(), room, material, depth, east == (swing < 0.5), top, bottom, share, facing);
        return true;
    }

    /** A door matches the landmark that it belongs to, or else the side that it is seen from, which cannot change in view. */
    private static Material doorMaterial(Grid grid, int index, Room seenFrom) {
        Room recessed = Objects.requireNonNull(grid.room(grid.lining(index)));
        Room flush = Objects.requireNonNull(grid.room(2 * index - grid.lining(index)));
        boolean flushOwns = flush.kind().landmark() && recessed.kind() != Room.Kind.KEY;
        Room owner = flushOwns ? flush : recessed.kind().landmark() ? recessed : seenFrom;
        return owner.decor().door();
    }
}
