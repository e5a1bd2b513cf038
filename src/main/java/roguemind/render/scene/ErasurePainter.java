package roguemind.render.scene;

import java.util.Arrays;
import roguemind.render.frame.Camera;
import roguemind.render.frame.DepthColumn;
import roguemind.render.frame.Frame;
import roguemind.render.frame.Occlusion;
import roguemind.render.frame.Whiteness;

/**
 * Turns what has been painted back to paper, wherever the creature has whitened it. Nearness is linear across any flat surface, so
 * a pencil line goes wherever it bends or jumps.
 */
final class ErasurePainter {
    private static final int WALL = 0xECE4CC;
    private static final int FLOOR = 0xDCD4BC;
    private static final int CEILING = 0xBCB8A4;
    private static final int PENCIL = 0x484C6C;
    private static final double PROBE_METRES = 0.7;

    private final Camera camera;
    private final Whiteness white;
    private final LinkViews views;
    private final PaperBrush brush;

    // The column being painted, and those on either side.
    private DepthColumn before;
    private DepthColumn here;
    private DepthColumn after;

    /** For each row, the last column that had an upright line there. */
    private final int[] linedAt;

    /** The range of nearness in which this column's ray crosses any white. */
    private int nearest;

    private int farthest;

    /** A change of slope that is worth a line. */
    private int bend;

    ErasurePainter(Frame frame, LinkViews views) {
        this.views = views;
        camera = frame.camera;
        white = frame.white;
        brush = new PaperBrush(frame, views);
        before = new DepthColumn(frame);
        here = new DepthColumn(frame);
        after = new DepthColumn(frame);
        linedAt = new int[camera.height];
    }

    void paint(int left, int right) {
        if (!white.showing) {
            return;
        }
        bend = (int) (9000 * camera.perFocal) + 6;
        Arrays.fill(linedAt, left - 2);
        for (int x = left, read = -1; x < right; x++) {
            double aside = (x - camera.width / 2.0) * camera.perFocal;
            double slant = Math.sqrt(1 + aside * aside);
            if (probe(x, slant)) {
                if (read != x) {
                    here.read(Math.max(left, x - 1));
                    after.read(x);
                }
                DepthColumn spare = before;
                before = here;
                here = after;
                after = spare;
                read = x + 1;
                after.read(Math.min(right - 1, read));
                brush.begin(x, here.rows, (float) slant);
                paintColumn(x, x > left && x < right - 1 ? bend : Integer.MAX_VALUE);
            }
        }
    }

    private boolean probe(int x, double slant) {
        double end = 1 / views.end(x);
        double closesAt = Math.max(0, (white.beyond - 2) / slant);
        double first = white.flood > 0 ? 0 : closesAt < end ? closesAt : Double.MAX_VALUE;
        double last = first < end ? end : 0;
        boolean linked = views.linked(x);
        for (double depth = 0, most = linked ? end : Math.min(end, white.deepest);
                depth < most + PROBE_METRES;
                depth += PROBE_METRES) {
            double at = depth < end ? depth : end - 0.01;
            Camera from = linked ? views.cameraAt(x, 1 / at) : camera;
            if (white.touches(
                    from.x + (from.rayX + x * from.rayStepX) * at, from.y + (from.rayY + x * from.rayStepY) * at)) {
                first = Math.min(first, depth);
                last = Math.max(last, depth);
            }
        }
        nearest = (int) (Occlusion.SCALE / Math.max(1e-3, first - PROBE_METRES));
        farthest = (int) (Occlusion.SCALE / (last + PROBE_METRES));
        return first <= last;
    }

    /** Where all three columns are planes, the ends of a stretch say whether it has a line. */
    private void paintColumn(int x, int sidewaysBend) {
        long rough = before.rough | here.rough | after.rough;
        int shift = here.blockShift;
        for (int y = 0, end; y < camera.height; y = end) {
            long ahead = rough >>> (y >> shift);
            boolean smooth = (ahead & 1) == 0;
            end = Math.min(camera.height, y + (Long.numberOfTrailingZeros(smooth ? ahead : ~ahead) << shift));
            if (smooth && sideways(y) <= sidewaysBend && sideways(end - 1) <= sidewaysBend) {
                paper(y, end);
            } else {
                paperAndLines(x, y, end, sidewaysBend);
            }
        }
    }

    private int sideways(int y) {
        return Math.abs(before.rows[y] + after.rows[y] - 2 * here.rows[y]);
    }

    /** Of two pixels on either side of an edge, only the first is drawn on. */
    private void paperAndLines(int x, int top, int bottom, int sidewaysBend) {
        int from = top;
        boolean inLine = false;
        int linedRow = -2;
        for (int y = nextBend(top, bottom, sidewaysBend);
                y < bottom;
                y = inLine ? y + 1 : nextBend(y + 1, bottom, sidewaysBend)) {
            boolean edge = y > 0
                    && y < camera.height - 1
                    && Math.abs(here.rows[y - 1] + here.rows[y + 1] - 2 * here.rows[y]) > 2 * bend;
            boolean upright = sideways(y) > sidewaysBend && linedAt[y] != x - 1;
            if (edge || upright != inLine) {
                stretch(from, y, inLine);
                from = y;
                inLine = upright;
                if (edge) {
                    boolean across = linedRow != y - 1;
                    linedRow = across ? y : linedRow;
                    if (across || upright) {
                        stretch(y, y + 1, true);
                        from = y + 1;
                    }
                }
            }
            linedAt[y] = upright ? x : linedAt[y];
        }
        stretch(from, bottom, inLine);
    }

    /** Skips the rows that bend neither way, which are most of them. It may stop early. */
    private int nextBend(int top, int bottom, int sidewaysBend) {
        int[] left = before.rows;
        int[] rows = here.rows;
        int[] right = after.rows;
        int end = Math.min(bottom, rows.length - 1);
        int y = top;
        if (y > 0 && y < end) {
            int most = Math.min(bend, sidewaysBend);
            for (int above = rows[y - 1], at = rows[y]; y < end; y++) {
                int below = rows[y + 1];
                if (Math.abs(above + below - 2 * at) > 2 * most || Math.abs(left[y] + right[y] - 2 * at) > most) {
                    break;
                }
                above = at;
                at = below;
            }
        }
        return y;
    }

    private void stretch(int top, int bottom, boolean pencil) {
        if (!pencil) {
            paper(top, bottom);
        } else if (top < bottom && mayBeWhite(top, bottom)) {
            brush.paint(top, bottom, PENCIL);
        }
    }

    private void paper(int top, int bottom) {
        if (top < bottom && mayBeWhite(top, bottom)) {
            int slope = top + 1 < camera.height ? here.rows[top + 1] - here.rows[top] : 1;
            brush.paint(top, bottom, slope > 0 ? FLOOR : slope < 0 ? CEILING : WALL);
        }
    }

    private boolean mayBeWhite(int top, int bottom) {
        int first = here.rows[top];
        int last = here.rows[bottom - 1];
        return Math.min(first, last) <= nearest && Math.max(first, last) >= farthest;
    }
}
