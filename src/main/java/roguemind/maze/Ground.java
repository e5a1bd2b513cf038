package roguemind.maze;

import roguemind.content.RoomPlan;
import roguemind.core.geometry.Point;

/** The height of the floor, for bodies that walk on it. */
public final class Ground {
    private Ground() {}

    /** Whether a cell is at the top of a drop too great to step down. Something always stands on such a cell. */
    public static boolean brink(Grid grid, int index) {
        int drop = grid.level(index)
                - Math.min(
                        Math.min(lowest(grid, index, 1), lowest(grid, index, -1)),
                        Math.min(lowest(grid, index, grid.width()), lowest(grid, index, -grid.width())));
        return drop > RoomPlan.HIGHEST_STEP;
    }

    private static int lowest(Grid grid, int index, int stride) {
        return grid.level(grid.room(index) == null || grid.room(index + stride) == null ? index : index + stride);
    }

    /** The floor's height in metres, blended between the cells round a point so that steps are climbed smoothly. */
    public static double at(Grid grid, double x, double y) {
        int column = (int) (x - 0.5);
        int row = (int) (y - 0.5);
        double sum = 0;
        double weights = 1e-9;
        for (int corner = 0; corner < 4; corner++) {
            int index = grid.index(column + (corner & 1), row + (corner >> 1));
            if (grid.tile(index) != Tile.WALL && !brink(grid, index)) {
                double weight =
                        (1 - Math.abs(column + (corner & 1) + 0.5 - x)) * (1 - Math.abs(row + (corner >> 1) + 0.5 - y));
                sum += weight * grid.level(index);
                weights += weight;
            }
        }
        return sum / weights / 100;
    }

    /** The floor's height in metres at one cell, with no blending. It is 0 off the edge, where a figure behind a wall may be drawn. */
    public static double under(Grid grid, Point at) {
        int x = (int) at.x();
        int y = (int) at.y();
        return grid.bounds().contains(x, y) ? grid.level(grid.index(x, y)) / 100.0 : 0;
    }
}
