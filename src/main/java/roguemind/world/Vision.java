package roguemind.world;

import java.util.BitSet;
import roguemind.core.Mutates;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.maze.Grid;
import roguemind.maze.Sight;

/** The cells of their floor that the player sees in this tick. */
public final class Vision {
    /** The share of the depth of a fog at which a shape can still be made out. */
    private static final double THROUGH_FOG = 0.8;

    private final BitSet seen = new BitSet();

    public boolean sees(Cell cell, Grid grid) {
        return grid.bounds().contains(cell) && seen.get(grid.index(cell));
    }

    /** The index of the first cell seen from some index on, or -1. */
    public int next(int from) {
        return seen.nextSetBit(from);
    }

    @Mutates
    public void look(Grid grid, Pose eye, double fogMetres, boolean blind) {
        seen.clear();
        if (!blind) {
            double metres = fogMetres * THROUGH_FOG;
            Sight.look(grid, eye, (index, away) -> seen.set(index, away < metres || seen.get(index)));
            // What is at the player's elbow needs no looking at.
            Rect.of(eye.cell()).grown(1).cells().forEach(cell -> seen.set(grid.index(cell)));
        }
    }
}
