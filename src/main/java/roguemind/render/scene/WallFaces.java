package roguemind.render.scene;

import org.jspecify.annotations.Nullable;
import roguemind.content.material.Material;
import roguemind.core.geometry.Side;
import roguemind.maze.Doorway;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.Room;
import roguemind.maze.Tile;
import roguemind.render.frame.Camera;
import roguemind.render.frame.Frame;
import roguemind.render.light.LeafLight;
import roguemind.render.paper.WallDrawing;

/** Paints the upright faces that a ray meets: finds the light on each, has it painted, and has it drawn on paper where it is white. */
final class WallFaces {
    /** In metres, and a whole number of textures. */
    private static final int BEYOND_ANY_WALL = 4096;

    private final Frame frame;
    private final WallPainter walls;
    private final WallDrawing drawing;

    // The ray, and the room that it is in.
    private Camera camera;
    private int column;
    private double rayX;
    private double rayY;
    private @Nullable LeafSector leaf;
    private @Nullable LeafLight light;

    WallFaces(Frame frame, int stripRight) {
        this.frame = frame;
        camera = frame.camera;
        walls = new WallPainter(frame, stripRight);
        drawing = new WallDrawing(frame);
    }

    void beginFrame() {
        walls.beginFrame();
        leaf = null;
    }

    void beginRay(Camera from, int x) {
        camera = from;
        column = x;
        rayX = from.rayX(x);
        rayY = from.rayY(x);
    }

    void fog(int top, int bottom) {
        walls.fog(column, top, bottom);
    }

    /** Paints some rows of a wall, as seen from a room in a leaf. {@code foot} is the height at which its texture starts. */
    void wall(
            LeafSector in,
            Room room,
            Material material,
            boolean brick,
            double depth,
            boolean crossedX,
            int top,
            int bottom,
            double foot) {
        if (top >= bottom) {
            return;
        }
        double x = camera.x + rayX * depth;
        double y = camera.y + rayY * depth;
        double along = crossedX ? y : x;
        // From left to right on every wall, so that a picture is never mirrored.
        double across = (crossedX ? rayX < 0 : rayY > 0) ? BEYOND_ANY_WALL - along : along;
        double facing = crossedX ? rayX : rayY;
        Side side = side(crossedX);
        Grid grid = frame.light.grid;
        int cell = grid.index(cellX(x, side), cellY(y, side));
        boolean white = frame.white.near(x, y, x, y, 0)
                && drawing.begin(
                        x - 0.01 * side.dx(), y - 0.01 * side.dy(), depth, crossedX, grid.doorway(cell) != null);
        walls.coarse = white && drawing.whole();
        if (!walls.covered(column, top, bottom, across, depth)) {
            selectLight(in, room, x, y, crossedX);
            walls.paint(column, top, bottom, frame.textures.wall(material, brick), across, foot, depth, facing);
        }
        if (white) {
            drawing.draw(
                    column,
                    top,
                    bottom,
                    frame.textures.wallInk(material, brick),
                    across,
                    foot,
                    facing,
                    uprightFrom(cell, side, along, depth, facing));
        }
    }

    /** Paints some rows of a door's leaf, some share of the way from its hinge. {@code crossedX} is the way that it most nearly faces. */
    void door(
            LeafSector in,
            Room room,
            Material material,
            double depth,
            boolean crossedX,
            int top,
            int bottom,
            double share,
            double facing) {
        double x = camera.x + rayX * depth;
        double y = camera.y + rayY * depth;
        selectLight(in, room, x, y, crossedX);
        walls.coarse = false;
        walls.paint(column, top, bottom, frame.textures.wall(material, false), share, 0, depth, facing);
        if (frame.white.near(x, y, x, y, 0) && drawing.begin(x, y, depth, crossedX, true)) {
            boolean edge = Math.min(share, 1 - share) < 2 * depth * camera.perFocal;
            drawing.draw(
                    column,
                    top,
                    bottom,
                    frame.textures.wallInk(material, false),
                    share,
                    0,
                    facing,
                    edge ? top : bottom);
        }
    }

    private Side side(boolean crossedX) {
        return crossedX ? (rayX < 0 ? Side.WEST : Side.EAST) : rayY < 0 ? Side.NORTH : Side.SOUTH;
    }

    // The open cell before a point on a wall.
    private static int cellX(double x, Side side) {
        return (int) (x - 0.5 * side.dx());
    }

    private static int cellY(double y, Side side) {
        return (int) (y - 0.5 * side.dy());
    }

    private void selectLight(LeafSector in, Room room, double x, double y, boolean crossedX) {
        if (light == null || !in.equals(leaf)) {
            leaf = in;
            light = frame.light.of(in);
        }
        Side side = side(crossedX);
        walls.light.select(frame.light, light, room, cellX(x, side), cellY(y, side), side, crossedX ? y : x);
    }

    /** The row from which this column is a line: the top at a corner, the lintel beside a doorway, and otherwise none. */
    private int uprightFrom(int cell, Side side, double along, double depth, double facing) {
        Grid grid = frame.light.grid;
        double past = along - Math.rint(along);
        double pixelsOff = Math.abs(past * facing) * camera.focal / depth;
        if (pixelsOff > 2.5) {
            return camera.height;
        }
        int ahead = side.dx() + side.dy() * grid.width();
        int beside = cell + (past > 0 ? -1 : 1) * (side.dx() != 0 ? grid.width() : 1);
        if (grid.doorway(cell + ahead) != null && grid.doorway(cell) == null) {
            return camera.height;
        }
        if (grid.doorway(beside + ahead) != null || grid.doorway(cell) != null) {
            return camera.row(Doorway.HEIGHT, 1 / depth);
        }
        boolean goesOn = grid.tile(beside) != Tile.WALL && grid.tile(beside + ahead) == grid.tile(cell + ahead);
        return goesOn || pixelsOff > 1 || grid.tile(cell + ahead) != Tile.WALL ? camera.height : 0;
    }
}
