package roguemind.maze;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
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
        for (int i = 0; i < count && steps[reached[i]] < limit; i++) {
            for (Side side : SIDES) {
                int next = grid.step(reached[i], side);
                if (steps[next] == FAR && passes.test(grid.tile(next))) {
                    steps[next] = steps[reached[i]] + 1;
                    reached[count++] = next;
                }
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
