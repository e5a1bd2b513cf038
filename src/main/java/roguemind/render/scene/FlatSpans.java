package roguemind.render.scene;

import roguemind.content.RoomStyle;
import roguemind.content.material.Material;

/**
 * Turns columns into rows. The raycaster reports each column of ceiling, or of floor, as runs of one surface. Wherever a
 * row's surface differs from the previous column's, its span has ended and is painted, so the work here follows the
 * edges of surfaces and not their area.
 */
final class FlatSpans {
    static final int NOTHING = -1;

    private static final int MOST_RUNS = 128;
    private static final int WATER = 1 << 11;
    private static final int VIEW_SHIFT = 12;
    /** Added to a height, so that one below the ground is not negative. */
    private static final int DEPTH = 512;

    private final FlatPainter painter;
    private final int height;

    /** Floors count their rows up from the bottom, so that both kinds of run go outward from the player. */
    private final boolean fromBottom;

    private final int[] spanStart;

    // Pairs of a run's end and its surface, for this column and the one before.
    private int[] runs = new int[2 * MOST_RUNS + 2];
    private int[] previous = new int[runs.length];
    private int count;

    FlatSpans(FlatPainter painter, int height, boolean fromBottom) {
        this.painter = painter;
        this.height = height;
        this.fromBottom = fromBottom;
        spanStart = new int[height];
        previous[0] = height;
        previous[1] = NOTHING;
    }

    // A surface is one int: its material, its view, whether it is water, and its height in centimetres.
    static int floor(RoomStyle decor, int level, boolean wet, View view) {
        return (decor.floor().index() << 16) | (view.number << VIEW_SHIFT) | (wet ? WATER : 0) | (DEPTH + level);
    }

    static int ceiling(Material material, double metres, View view) {
        return (material.index() << 16) | (view.number << VIEW_SHIFT) | (DEPTH + (int) (metres * 100 + 0.5));
    }

    /** The rows from the last run's end up to {@code end} show this surface. */
    void add(int end, int surface) {
        if (count > 0 && (runs[count - 1] == surface || count == 2 * MOST_RUNS)) {
            runs[count - 2] = Math.max(end, runs[count - 2]);
        } else if (end > (count == 0 ? 0 : runs[count - 2])) {
            runs[count++] = end;
            runs[count++] = surface;
        }
    }

    private void paintSpan(int y, int left, int right, int surface) {
        int view = (surface >> VIEW_SHIFT) & (LinkViews.MOST - 1);
        double metresUp = ((surface & (WATER - 1)) - DEPTH) * 0.01;
        painter.paint(y, left, right, view, surface >> 16, metresUp, (surface & WATER) != 0);
    }

    void endColumn(int x) {
        runs[count] = height;
        runs[count + 1] = NOTHING;
        // More often than not, a column is just like the last.
        if (count <= 2
                && runs[0] == previous[0]
                && runs[1] == previous[1]
                && (count == 0 || (previous[2] == height && previous[3] == NOTHING))) {
            count = 0;
            return;
        }
        for (int row = 0, now = 0, before = 0; row < height; ) {
            int end = Math.min(runs[now], previous[before]);
            int ended = previous[before + 1];
            if (ended != runs[now + 1]) {
                for (; row < end; row++) {
                    if (ended != NOTHING) {
                        paintSpan(fromBottom ? height - 1 - row : row, spanStart[row], x, ended);
                    }
                    spanStart[row] = x;
                }
            }
            row = end;
            now += runs[now] == end ? 2 : 0;
            before += previous[before] == end ? 2 : 0;
        }
        int[] spare = previous;
        previous = runs;
        runs = spare;
        count = 0;
    }
}
