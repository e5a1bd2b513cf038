package roguemind.render.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roguemind.content.Material;
import roguemind.core.geometry.Side;
import roguemind.maze.Door;
import roguemind.maze.Doorway;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.PotentiallyVisible;
import roguemind.maze.Room;
import roguemind.maze.Tile;
import roguemind.render.frame.Camera;
import roguemind.render.frame.Fog;
import roguemind.render.frame.Frame;
import roguemind.render.pixel.RgbMath;

/**
 * Casts one ray a column through the grid. Walls, lintels and doors are painted as they are met. Floors and ceilings are
 * only noted, to be painted along rows, so no pixel of the building is drawn twice.
 */
final class Raycaster {
    private static final int MOST_LEAVES = 96;
    private static final double HINGE = 0.05;
    private static final double LIGHT_STANDOFF = 0.4;

    private final Frame frame;
    private final Camera camera;
    private final WallPainter walls;
    private final FlatSpans ceilings;
    private final FlatSpans floors;
    private final Water water;
    private final Material chalk;
    private final int left;
    private final int right;
    private final List<LeafSector> leaves = new ArrayList<>(MOST_LEAVES);

    // The ray being cast.
    private int column;
    private double rayX;
    private double rayY;
    private int top;

    Raycaster(Frame frame, int left, int right) {
        this.left = left;
        this.right = right;
        this.frame = frame;
        camera = frame.camera;
        walls = new WallPainter(frame, right);
        water = new Water(frame);
        FlatPainter flats = new FlatPainter(frame, water);
        ceilings = new FlatSpans(flats, camera.height, false);
        floors = new FlatSpans(flats, camera.height, true);
        chalk = frame.content.materials().get("chalk-door");
    }

    /** The leaves that the last rays passed through. */
    List<LeafSector> leaves() {
        return leaves;
    }

    void paint() {
        walls.beginFrame();
        leaves.clear();
        Grid grid = frame.light.grid;
        Room underfoot = enter(grid, grid.index((int) camera.x, (int) camera.y));
        for (column = left; column < right; column++) {
            rayX = camera.rayX + column * camera.rayStepX;
            rayY = camera.rayY + column * camera.rayStepY;
            top = 0;
            frame.surfaces.clear(column);
            cast(grid, underfoot);
            ceilings.endColumn(column);
            floors.endColumn(column);
        }
        ceilings.endColumn(right);
        floors.endColumn(right);
        water.reflect(left, right);
    }

    @SuppressWarnings("ReferenceEquality") // The same room is the same object, and this is the innermost loop.
    private void cast(Grid grid, Room underfoot) {
        int cellX = (int) camera.x;
        int cellY = (int) camera.y;
        int index = grid.index(cellX, cellY);
        int strideX = rayX < 0 ? -1 : 1;
        int strideY = rayY < 0 ? -grid.width() : grid.width();
        // The depth between one grid line and the next, and the depth of the next, along each axis.
        double perX = Math.min(1e9, Math.abs(1 / rayX));
        double perY = Math.min(1e9, Math.abs(1 / rayY));
        double nextX = (rayX < 0 ? camera.x - cellX : cellX + 1 - camera.x) * perX;
        double nextY = (rayY < 0 ? camera.y - cellY : cellY + 1 - camera.y) * perY;
        double limit = Math.min(Fog.FAR, (PotentiallyVisible.REACH - 1) * Math.min(perX, perY));

        Room room = underfoot;
        double ceiling = ceilingOf(grid, index, room);
        while (true) {
            Door door = grid.door(index);
            if (door != null && paintDoor(grid, index, door, room, ceiling)) {
                return;
            }
            // Run on for as long as nothing changes. A doorway is no room, so each of its cells is looked at.
            Room same = grid.room(index);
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
            } while (same != null && grid.room(index) == same);

            if (depth > limit) {
                top = closeCeiling(room, ceiling, 1 / limit);
                walls.fog(column, top, finish(room, 1 / limit));
                return;
            }
            double nearness = 1 / Math.max(depth, 1e-3);
            top = closeCeiling(room, ceiling, nearness);
            boolean brick = grid.brick(index, crossedX ? strideX : strideY);
            if (grid.tile(index) == Tile.WALL) {
                paintWall(room, brick, depth, crossedX, finish(room, nearness));
                return;
            }
            floors.add(camera.height - camera.row(0, nearness), FlatSpans.floor(room.decor()));
            // Nothing of the room behind a shut door may show, because it can be rebuilt.
            Room next = grid.opaque(index) ? room : enter(grid, index);
            double nextCeiling = ceilingOf(grid, index, next);
            if (nextCeiling < ceiling) {
                int above = top;
                paintWall(room, brick, depth, crossedX, Math.max(top, camera.row(nextCeiling, nearness)));
                ceilings.add(top, FlatSpans.NOTHING);
                if (frame.white.showing) {
                    frame.surfaces.upright(column, above, top, nearness);
                }
            }
            if (nextCeiling != ceiling) {
                frame.occlusion.addLintel(column, nearness, top);
            }
            room = next;
            ceiling = nextCeiling;
        }
    }

    /** The room that lines a cell. Its leaf is lit now, and noted so that its props are drawn. */
    private Room enter(Grid grid, int index) {
        int lining = grid.lining(index);
        visit(grid.leaf(lining));
        if (lining != index) {
            visit(grid.leaf(2 * index - lining));
        }
        return Objects.requireNonNull(grid.room(lining));
    }

    private void visit(@Nullable LeafSector leaf) {
        if (leaf != null && !leaves.contains(leaf)) {
            leaves.add(leaf);
            frame.light.prepare(leaf);
        }
    }

    private static double ceilingOf(Grid grid, int index, Room room) {
        return grid.doorway(index) == null ? room.height() : Doorway.HEIGHT;
    }

    private int closeCeiling(Room room, double ceiling, double nearness) {
        int row = Math.max(top, camera.row(ceiling, nearness));
        ceilings.add(row, FlatSpans.ceiling(room.decor(), ceiling));
        if (frame.white.showing) {
            frame.surfaces.flat(column, top, row, ceiling);
        }
        return row;
    }

    /** Ends the ray, and returns the row at which the floor begins. */
    private int finish(Room room, double nearness) {
        int row = Math.max(top, camera.row(0, nearness));
        floors.add(camera.height - row, FlatSpans.floor(room.decor()));
        frame.occlusion.wall[column] = (float) nearness;
        if (frame.white.showing) {
            frame.surfaces.upright(column, top, row, nearness);
            frame.surfaces.flat(column, row, camera.height, 0);
        }
        return row;
    }

    private void paintWall(Room room, boolean brick, double depth, boolean crossedX, int bottom) {
        double x = camera.x + rayX * depth;
        double y = camera.y + rayY * depth;
        if (top < bottom && !walls.covered(column, top, bottom, crossedX ? y : x, depth)) {
            double facing = crossedX ? rayX : rayY;
            double standoff = facing < 0 ? LIGHT_STANDOFF : -LIGHT_STANDOFF;
            int light = crossedX
                    ? RgbMath.dim(frame.light.upperAt(x + standoff, y), 222)
                    : frame.light.upperAt(x, y + standoff);
            walls.paint(
                    column,
                    top,
                    bottom,
                    frame.textures.wall(room.decor().wall(), brick),
                    crossedX ? y : x,
                    depth,
                    facing,
                    light);
        }
        top = bottom;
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
        double lit = Math.max(0, depth - LIGHT_STANDOFF / Math.max(0.7, Math.abs(facing)) * (1 - swing));
        Material material = door.doorway().kind() == Doorway.Kind.CHALK ? chalk : doorMaterial(grid, index, room);
        walls.paint(
                column,
                top,
                finish(room, 1 / depth),
                frame.textures.wall(material, false),
                share,
                depth,
                facing,
                frame.light.upperAt(camera.x + rayX * lit, camera.y + rayY * lit));
        return true;
    }

    /** A door matches the landmark that it belongs to, or else the side that it is seen from, which cannot change in view. */
    private static Material doorMaterial(Grid grid, int index, Room seenFrom) {
        Room recessed = Objects.requireNonNull(grid.room(grid.lining(index)));
        Room flush = Objects.requireNonNull(grid.room(2 * index - grid.lining(index)));
        return (flush.kind().landmark() ? flush : recessed.kind().landmark() ? recessed : seenFrom)
                .decor()
                .door();
    }
}
