package roguemind.maze;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Side;

/**
 * Everything that could be in view, whichever way the player turns. Each of the eight octants is flooded outward from the
 * cells round the player, never twice running along its minor axis. Any straight line is such a walk, so unlike a fan of
 * rays this cannot miss a narrow gap.
 */
public final class PotentiallyVisible {
    /** No ray of the renderer goes more cells than this along either axis. */
    public static final int REACH = 48;

    private static final int SPAN = REACH + 3;
    private static final int BY_MAJOR = 2;
    private static final int BY_MINOR = 1;

    private final Grid grid;
    private final BitSet cells = new BitSet();
    private final Set<LeafSector> leaves = new LinkedHashSet<>();

    public PotentiallyVisible(Grid grid, Cell player) {
        this.grid = grid;
        floodFrom(player);
        // Through a link, all that could be seen from anywhere on its far face.
        List<Portal> unopened = new ArrayList<>(grid.portals());
        for (Optional<Portal> next = reached(unopened); next.isPresent(); next = reached(unopened)) {
            unopened.remove(next.get());
            next.get().out().front().cells().forEach(this::floodFrom);
        }
    }

    private Optional<Portal> reached(List<Portal> portals) {
        return portals.stream()
                .filter(portal -> !portal.in().front().all(cell -> !reaches(cell)))
                .findFirst();
    }

    private void floodFrom(Cell cell) {
        for (Side major : Side.ALL) {
            flood(cell, major, major.right());
            flood(cell, major, major.right().opposite());
        }
    }

    public boolean reaches(Cell cell) {
        return cells.get(grid.index(cell));
    }

    public boolean reaches(LeafSector leaf) {
        return leaves.contains(leaf);
    }

    public Set<LeafSector> leaves() {
        return leaves;
    }

    private void flood(Cell player, Side major, Side minor) {
        int[] previous = new int[SPAN];
        int[] current = new int[SPAN];
        boolean alive = true;
        for (int rank = 0; rank < SPAN && (alive || rank < 3); rank++) {
            Arrays.fill(current, 0);
            alive = false;
            for (int file = 0; file < Math.min(SPAN, rank + 4); file++) {
                boolean start = rank < 3 && file < 3;
                int arrival = start || previous[file] > 0
                        ? BY_MAJOR
                        : file > 0 && current[file - 1] == BY_MAJOR ? BY_MINOR : 0;
                int x = player.x() + major.dx() * (rank - 1) + minor.dx() * (file - 1);
                int y = player.y() + major.dy() * (rank - 1) + minor.dy() * (file - 1);
                if (arrival > 0 && grid.bounds().contains(x, y) && enter(grid.index(x, y))) {
                    current[file] = arrival;
                    alive = true;
                }
            }
            System.arraycopy(current, 0, previous, 0, SPAN);
        }
    }

    private boolean enter(int index) {
        if (grid.opaque(index)) {
            return false;
        }
        if (!cells.get(index)) {
            cells.set(index);
            if (grid.doorway(index) == null) {
                leaves.add(grid.leaf(index));
            } else {
                // A doorway takes its light and lining from the rooms on both sides.
                leaves.addAll(grid.leavesNear(grid.cell(index).centre(), 0));
            }
        }
        return true;
    }
}
