package roguemind.generation;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Rect;
import roguemind.maze.Distances;
import roguemind.maze.Doorway;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.Pathfinder;
import roguemind.maze.Sector;
import roguemind.maze.Tile;

/** The last check on a furnished sector, made on a grid of its own before the real one is touched. */
final class Inspection {
    private Inspection() {}

    /** Whether every doorway leads somewhere, the border's doorways lead to each other, and no free cell is cut off. */
    static boolean passes(Sector sector, List<Doorway> inside, List<Doorway> border) {
        Rect area = sector.area();
        Grid grid = new Grid(
                border.stream().map(Doorway::cells).reduce(area, Rect::union).grown(2));
        sector.leaves().forEach(grid::project);
        for (Doorway doorway : Stream.concat(inside.stream(), border.stream()).toList()) {
            grid.project(doorway, null);
            Predicate<Cell> clear = doorway.passable() ? grid::bareFloor : cell -> grid.room(cell) != null;
            if (!doorway.thresholds().stream()
                    .allMatch(cells -> cells.intersection(area).all(clear))) {
                return false;
            }
        }
        List<Cell> ways = border.stream()
                .filter(Doorway::passable)
                .map(doorway -> doorway.cells().corner())
                .toList();
        Pathfinder pathfinder = new Pathfinder(grid.bounds());
        if (IntStream.range(1, ways.size())
                .anyMatch(
                        i -> pathfinder.find(grid, ways.get(i - 1), ways.get(i)).isEmpty())) {
            return false;
        }
        // A key's room may be sealed behind its knot.
        int[] free = IntStream.range(0, grid.bounds().area())
                .filter(index -> grid.tile(index).free() && !inLandmark(grid, index))
                .toArray();
        Distances distances = new Distances(grid);
        distances.measure(grid.cell(free[0]), Distances.FAR, Tile::free);
        return Arrays.stream(free).allMatch(index -> distances.to(grid.cell(index)) < Distances.FAR);
    }

    private static boolean inLandmark(Grid grid, int index) {
        LeafSector leaf = grid.leaf(index);
        return leaf != null && leaf.landmark();
    }
}
