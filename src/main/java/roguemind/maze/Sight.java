package roguemind.maze;

import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;

/** What is seen: exact lines of sight in a fixed cone, whatever the screen shows. */
public final class Sight {
    /** Degrees to either side of the heading. */
    public static final double HALF_CONE = 42;

    public static final int RANGE = 26;

    private static final double HAIR = 1e-9;

    private final Grid grid;
    private final IntConsumer seen;
    private final int eyeIndex;
    private final int forwardStride;
    private final int rightStride;

    // The eye's place within its cell, measured along and across the way that this quarter looks.
    private final double along;
    private final double across;

    private Sight(Grid grid, Point eye, Side facing, IntConsumer seen) {
        this.grid = grid;
        this.seen = seen;
        Side right = facing.right();
        Point centre = eye.cell().centre();
        eyeIndex = grid.index(eye.cell());
        forwardStride = facing.dx() + facing.dy() * grid.width();
        rightStride = right.dx() + right.dy() * grid.width();
        along = 0.5 + (eye.x() - centre.x()) * facing.dx() + (eye.y() - centre.y()) * facing.dy();
        across = 0.5 + (eye.x() - centre.x()) * right.dx() + (eye.y() - centre.y()) * right.dy();
    }

    /** Reports the index of every cell of which some part is in sight, a few of them twice. */
    public static void look(Grid grid, Pose eye, IntConsumer seen) {
        for (Side side : Side.ALL) {
            double turn = Angles.turn(side.heading(), eye.heading());
            double from = Math.max(-45, turn - HALF_CONE);
            double to = Math.min(45, turn + HALF_CONE);
            if (from < to) {
                new Sight(grid, eye.at(), side, seen)
                        .scan(0, Angles.sin(from) / Angles.cos(from), Angles.sin(to) / Angles.cos(to));
            }
        }
    }

    /** Follows a wedge of slopes through one rank of cells, and each part of it that gets through on to the next. */
    private void scan(int rank, double low, double high) {
        if (rank > RANGE || high - low < HAIR) {
            return;
        }
        double near = Math.max(HAIR, rank - along);
        double far = Math.max(2 * HAIR, rank + 1 - along);
        int first = (int) Math.floor(across + Math.min(low * near, low * far) + HAIR);
        int last = (int) Math.floor(across + Math.max(high * near, high * far) - HAIR);
        double open = low;
        for (int file = first; file <= last; file++) {
            int index = eyeIndex + rank * forwardStride + file * rightStride;
            double left = file - across;
            double right = left + 1;
            boolean frontInSight = right / near > low && left / near < high;
            if (frontInSight || file == 0 || !grid.opaque(index - Integer.signum(file) * rightStride)) {
                seen.accept(index);
                if (grid.opaque(index)) {
                    scan(rank + 1, open, Math.min(high, left / (left < 0 ? near : far)));
                    open = Math.max(open, right / (right > 0 ? near : far));
                }
            }
        }
        scan(rank + 1, open, high);
    }

    /** Whether nothing opaque lies between two points. The cell of the second may itself be opaque. */
    public static boolean clear(Grid grid, Point from, Point to) {
        int target = grid.index(to.cell());
        return unbroken(grid.bounds(), from, to, index -> index == target || !grid.opaque(index));
    }

    /** Whether every cell that a straight line enters after its first is open. */
    public static boolean unbroken(Rect bounds, Point from, Point to, IntPredicate open) {
        Cell start = from.cell();
        Cell end = to.cell();
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        double nextX = (dx < 0 ? from.x() - start.x() : start.x() + 1 - from.x()) * Math.abs(dy);
        double nextY = (dy < 0 ? from.y() - start.y() : start.y() + 1 - from.y()) * Math.abs(dx);
        int columns = Math.abs(end.x() - start.x());
        int rows = Math.abs(end.y() - start.y());
        int index = bounds.indexOf(start);
        while (columns + rows > 0) {
            if (rows == 0 || (columns > 0 && nextX < nextY)) {
                nextX += Math.abs(dy);
                index += dx < 0 ? -1 : 1;
                columns--;
            } else {
                nextY += Math.abs(dx);
                index += dy < 0 ? -bounds.width() : bounds.width();
                rows--;
            }
            if (!open.test(index)) {
                return false;
            }
        }
        return true;
    }
}
