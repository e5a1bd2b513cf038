package roguemind.maze;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import roguemind.core.Mutates;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Side;

/** How many steps every cell is from one cell, by a breadth-first search that is cheap to repeat. */
public final class Distances {
    public static final int FAR = 100_000;

    private static final Side[] SIDES = Side.values();

    private final Grid grid;
    private final int[] steps;
    private final int[] reached;

    private int count;

    public Distances(Grid grid) {
        this.grid = grid;
        steps = new int[grid.bounds().area()];
        reached = new int[steps.length];

        Arrays.fill(steps, FAR);
    }

    @Mutates
    public void measure(Cell from, int limit, Predicate<Tile> passes) {
        for (int i = 0; i < count; i++) {
            steps[reached[i]] = FAR;
        }
        reached[0] = grid.index(from);
        steps[reached[0]] = 0;
        count = 1;
        int passing = Stream.of(Tile.values())
                .filter(passes)
                .mapToInt(tile -> 1 << tile.ordinal())
                .sum();
        int width = grid.width();
        for (int i = 0; i < count && steps[reached[i]] < limit; i++) {
            int at = reached[i];
            reach(at, at + 1, Side.EAST, passing);
            reach(at, at + width, Side.SOUTH, passing);
            reach(at, at - 1, Side.WEST, passing);
            reach(at, at - width, Side.NORTH, passing);
        }
    }

    /** {@code passing} has a bit for each tile that lets the search through. */
    private void reach(int from, int beside, Side side, int passing) {
        if (steps[beside] == FAR) {
            int next = grid.linked(beside) ? grid.step(from, side) : beside;
            if (((passing >> grid.tile(next).ordinal()) & 1) != 0 && steps[next] == FAR) {
                steps[next] = steps[from] + 1;
                reached[count++] = next;
            }
        }
    }

    /** Steps to the cell, or {@link #FAR} if the search did not get there. */
    public int to(Cell cell) {
        return steps[grid.index(cell)];
    }

    /** How many cells were reached. */
    public int count() {
        return count;
    }

    /** The reached cells within a range of steps, nearest first. */
    public List<Cell> between(int least, int most) {
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < count && steps[reached[i]] <= most; i++) {
            if (steps[reached[i]] >= least) {
                cells.add(grid.cell(reached[i]));
            }
        }
        return cells;
    }

    /** A shortest way from a reached cell back to where the search began, with both ends. It jumps wherever it takes a link. */
    public List<Cell> wayBack(Cell from) {
        List<Cell> way = new ArrayList<>(List.of(from));
        int at = grid.index(from);
        while (steps[at] > 0 && steps[at] < FAR) {
            // Starting from another neighbour at each step makes a staircase, not an L.
            int turn = steps[at];
            while (steps[grid.step(at, SIDES[turn % 4])] != steps[at] - 1) {
                turn++;
            }
            at = grid.step(at, SIDES[turn % 4]);
            way.add(grid.cell(at));
        }
        return way;
    }
}
