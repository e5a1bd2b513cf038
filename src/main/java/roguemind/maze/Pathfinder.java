package roguemind.maze;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import roguemind.core.Numbers;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;

/** A* over any square of cells. It keeps its working arrays, so a search allocates little more than its answer. */
public final class Pathfinder {
    /** What it costs to step into a cell, at least 1, or 0 if it cannot be entered. */
    public interface Costs {
        int of(int index);
    }

    private final Rect bounds;
    private final int[] costSoFar;
    private final int[] cameFrom;
    private final int[] visit;
    private long[] heap = new long[256];
    private int heapSize;
    private int search;

    public Pathfinder(Rect bounds) {
        this.bounds = bounds;
        costSoFar = new int[bounds.area()];
        cameFrom = new int[bounds.area()];
        visit = new int[bounds.area()];
    }

    /**
     * The cheapest way, with both ends, or an empty list if there is none.
     *
     * @param usualCost the cost expected of a step; above the least cost, the search is quicker and a little less exact
     */
    public List<Cell> find(Cell from, Cell to, int usualCost, Costs costs) {
        return find(from, to, usualCost, costs, List.of());
    }

    /** The cheapest path, which may go through portals. Its cells jump from one side of each to the other. */
    public List<Cell> find(Cell from, Cell to, int usualCost, Costs costs, List<Portal> portals) {
        int width = bounds.width();
        int start = bounds.indexOf(from);
        int goal = bounds.indexOf(to);
        search++;
        heapSize = 0;
        visit[start] = search;
        costSoFar[start] = 0;
        push(0, 0, start);
        while (heapSize > 0) {
            int at = pop();
            if (at == goal) {
                return trace(start, goal);
            }
            if (visit[at] == -search) {
                continue;
            }
            visit[at] = -search;
            for (int way = 0; way < 4; way++) {
                Side side = Side.ALL.get(way);
                int x = at % width + side.dx();
                int y = at / width + side.dy();
                for (int i = 0; i < portals.size(); i++) {
                    Portal portal = portals.get(i);
                    if (portal.in().through() == side && portal.in().cells().contains(x, y)) {
                        Cell beyond = portal.apply(new Cell(x, y).centre()).cell();
                        x = beyond.x();
                        y = beyond.y();
                        break;
                    }
                }
                int next = y * width + x;
                if (x < 0 || y < 0 || x >= width || y >= bounds.height() || visit[next] == -search) {
                    continue;
                }
                int step = costs.of(next);
                int cost = costSoFar[at] + step;
                if (step > 0 && (visit[next] != search || cost < costSoFar[next])) {
                    visit[next] = search;
                    costSoFar[next] = cost;
                    cameFrom[next] = at;
                    int dx = Math.abs(x - goal % width);
                    int dy = Math.abs(y - goal / width);
                    // Among equals, the nearest as the crow flies comes first, to keep paths near the diagonal.
                    push(cost + usualCost * Math.min(dx + dy, byPortal(x, y, to, portals)), dx * dx + dy * dy, next);
                }
            }
        }
        return List.of();
    }

    /** The least steps to a goal by way of a portal. */
    private static int byPortal(int x, int y, Cell goal, List<Portal> portals) {
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < portals.size(); i++) {
            least = Math.min(
                    least,
                    stepsBetween(portals.get(i).in().cells(), x, y)
                            + stepsBetween(portals.get(i).out().cells(), goal.x(), goal.y())
                            - 1);
        }
        return Math.max(0, least);
    }

    private static int stepsBetween(Rect cells, int x, int y) {
        return Math.abs(x - Numbers.clamp(x, cells.x(), cells.right() - 1))
                + Math.abs(y - Numbers.clamp(y, cells.y(), cells.bottom() - 1));
    }

    private List<Cell> trace(int start, int goal) {
        List<Cell> path = new ArrayList<>();
        for (int at = goal; ; at = cameFrom[at]) {
            path.add(new Cell(bounds.x() + at % bounds.width(), bounds.y() + at / bounds.width()));
            if (at == start) {
                Collections.reverse(path);
                return path;
            }
        }
    }

    // A binary heap of longs, each the estimate, a tie-break and the cell: no boxing, and one order on every Java.
    private void push(long estimate, long tieBreak, int index) {
        if (heapSize == heap.length) {
            heap = Arrays.copyOf(heap, heapSize * 2);
        }
        long item = (estimate << 40) | (tieBreak << 20) | index;
        int at = heapSize++;
        for (; at > 0 && heap[(at - 1) / 2] > item; at = (at - 1) / 2) {
            heap[at] = heap[(at - 1) / 2];
        }
        heap[at] = item;
    }

    private int pop() {
        long first = heap[0];
        long last = heap[--heapSize];
        int at = 0;
        for (int child = 1; child < heapSize; child = 2 * at + 1) {
            if (child + 1 < heapSize && heap[child + 1] < heap[child]) {
                child++;
            }
            if (heap[child] >= last) {
                break;
            }
            heap[at] = heap[child];
            at = child;
        }
        heap[at] = last;
        return (int) (first & 0xFFFFF);
    }
}
