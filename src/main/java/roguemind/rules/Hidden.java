package roguemind.rules;

import java.util.List;
import java.util.Objects;
import roguemind.core.Lists;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Rect;
import roguemind.maze.Grid;
import roguemind.maze.PotentiallyVisible;
import roguemind.world.WorldView;

/** The places that the player cannot see, whichever way they turn. */
public final class Hidden {
    private Hidden() {}

    /** Whether a cell and its neighbours are all out of view, since what is put there may be wider than a cell. */
    public static boolean is(WorldView world, Cell middle) {
        return is(world.grid(), world.potentiallyVisible(), middle);
    }

    private static boolean is(Grid grid, PotentiallyVisible view, Cell middle) {
        return Rect.of(middle).grown(1).intersection(grid.bounds()).allAt((x, y) -> !view.reaches(grid.index(x, y)));
    }

    /** The hidden floor within a range of steps from the player, outside the brick rooms, nearest first. */
    public static List<Cell> cells(WorldView world, int leastSteps, int mostSteps) {
        Grid grid = world.grid();
        PotentiallyVisible view = world.potentiallyVisible();
        return Lists.only(
                world.distances().between(leastSteps, mostSteps),
                cell -> grid.bareFloor(cell)
                        && is(grid, view, cell)
                        && !Objects.requireNonNull(grid.leaf(cell)).landmark());
    }
}
