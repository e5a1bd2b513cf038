package roguemind.maze;

import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.Set;
import roguemind.core.Cell;
import roguemind.core.Side;

/**
 * Everything that could be in view, whichever way the player turns. Each of the eight octants is flooded outward from the
 * cells round the player, never twice running along its minor axis. Any straight line is such a walk, so unlike a fan of
 * rays this cannot miss a narrow gap.
 */
public final class Periphery {
    /** No ray of the renderer goes more cells than this along either axis. */
    public static final int REACH = 48;

    private static final int SPAN = REACH + 3;
    private static final int BY_MAJOR = 2;
    private static final int BY_MINOR = 1;

    private final Grid grid;
    private final BitSet cells = new BitSet();
    private final Set<Leaf> leaves = new LinkedHashSet<>();

    public Periphery(Grid grid, Cell player) {
        this.grid = grid;
        for (Side major : Side.ALL) {
            flood(player, major, major.right());
            flood(player, major, major.right().opposite());
        }
    }

    public boolean reaches(Cell cell) {
        return cells.get(grid.index(cell));
    }

    public boolean reaches(Leaf leaf) {
        return leaves.contains(leaf);
    }

    public Set<Leaf> leaves() {
        return leaves;
    }

    private void flood(Cell player, Side major, Side minor) {
        int[] previous = new int[SPAN];
        boolean alive = true;
        for (int rank = 0; rank < SPAN && (alive || rank < 3); rank++) {
            int[] current = new int[SPAN];
            alive = false;
            for (int file = 0; file < Math.min(SPAN, rank + 4); file++) {
                boolean start = rank < 3 && file < 3;
                int arrival = start || previous[file] > 0
                        ? BY_MAJOR
                        : file > 0 && current[file - 1] == BY_MAJOR ? BY_MINOR : 0;
                if (arrival > 0 && enter(player.step(major, rank - 1).step(minor, file - 1))) {
                    current[file] = arrival;
                    alive = true;
                }
            }
            previous = current;
        }
    }

    private boolean enter(Cell cell) {
        if (!grid.bounds().contains(cell) || grid.opaque(grid.index(cell))) {
            return false;
        }
        int index = grid.index(cell);
        if (!cells.get(index)) {
            cells.set(index);
            if (grid.doorway(index) == null) {
                leaves.add(grid.leaf(index));
            } else {
                // A doorway takes its light and lining from the rooms on both sides.
                leaves.addAll(grid.leavesNear(cell.centre(), 0));
            }
        }
        return true;
    }
}
