package roguemind.render.scene;

import java.util.Arrays;
import roguemind.core.Numbers;
import roguemind.creature.Erasure;
import roguemind.render.frame.Camera;
import roguemind.render.frame.Frame;
import roguemind.render.frame.Occlusion;
import roguemind.render.frame.Whiteness;
import roguemind.render.pixel.Noise;
import roguemind.render.pixel.RgbMath;

/**
 * Turns what has been painted back to paper, wherever the creature has whitened it. Nearness is linear across any flat surface, so
 * a pencil line goes wherever it bends or jumps.
 */
final class ErasurePainter {
    private static final int WALL = 0xECE4CC;
    private static final int FLOOR = 0xDCD4BC;
    private static final int CEILING = 0xBCB8A4;
    private static final int PENCIL = 0x484C6C;
    /** The noise moves the edge by up to this much of a level, either way. */
    private static final int RAGGED = 640;
    /** The edge is 2 to the power of this many levels wide. */
    private static final int SOFT = 7;

    private static final int SIDE = 256;
    private static final int TEXELS_A_METRE = 40;
    /** On a wall the noise is stretched, so that it runs in streaks. */
    private static final float STREAK = 0.22f;
    /** What a level loses for each metre of height, while the creature is under water. */
    private static final float SUNK_A_METRE = 3000;

    private static final double PROBE_METRES = 0.7;

    /** Made when it is first seen, so that it does not hold up the first frame. */
    private static final class Grain {
        static final short[] EDGE = new short[SIDE * SIDE];

        static {
            for (int i = 0; i < EDGE.length; i++) {
                float x = (i & (SIDE - 1)) / (float) SIDE;
                float y = (i >> 8) / (float) SIDE;
                EDGE[i] = (short) (RAGGED
                        * Numbers.clamp(
                                0.65 * Noise.smooth(7 * x, 7 * y, 7, 7, 5)
                                        + 0.45 * Noise.smooth(19 * x, 19 * y, 19, 19, 60)
                                        + 0.2 * Noise.smooth(47 * x, 47 * y, 47, 47, 120),
                                -1,
                                1));
            }
        }
    }

    private final Frame frame;
    private final Camera camera;
    private final Whiteness white;
    private final int[] pixels;
    // The nearness of each row, in the column being painted and those on either side.
    private int[] before;
    private int[] here;
    private int[] after;
    /** The rows in which the column before had an upright line. */
    private final boolean[] lined;
    /** The range of nearness in which this column's ray crosses any white. */
    private int nearest;

    private int farthest;

    private float metresADepth;

    ErasurePainter(Frame frame) {
        this.frame = frame;
        camera = frame.camera;
        white = frame.white;
        pixels = frame.picture.pixels;
        before = new int[camera.height];
        here = new int[camera.height];
        after = new int[camera.height];
        lined = new boolean[camera.height];
    }

    void paint(LinkViews views, int left, int right) {
        int read = -1;
        for (int x = left; x < right && white.showing; x++) {
            if (probe(views, x)) {
                if (read != x) {
                    frame.readNearness(Math.max(left, x - 1), here);
                    frame.readNearness(x, after);
                    Arrays.fill(lined, false);
                }
                int[] spare = before;
                before = here;
                here = after;
                after = spare;
                read = x + 1;
                frame.readNearness(Math.min(right - 1, read), after);
                paintColumn(views, x, x > left && x < right - 1);
            }
        }
    }

    private boolean probe(LinkViews views, int x) {
        double end = 1 / views.end(x);
        double aside = (x - camera.width / 2.0) * camera.perFocal;
        double slant = Math.sqrt(1 + aside * aside);
        metresADepth = (float) slant;
        double closesAt = Math.max(0, (white.beyond - 2) / slant);
        double first = white.flood > 0 ? 0 : closesAt < end ? closesAt : Double.MAX_VALUE;
        double last = first < end ? end : 0;
        for (double depth = 0; depth < end + PROBE_METRES; depth += PROBE_METRES) {
            double at = Math.min(depth, end - 0.01);
            Camera from = views.linked(x) ? views.cameraAt(x, 1 / at) : camera;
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

    private void paintColumn(LinkViews views, int x, boolean hasNeighbours) {
        boolean linked = views.linked(x);
        int bend = (int) (9000 * camera.perFocal) + 6;
        int last = camera.height - 1;
        int known = -1;
        int level = 0;
        int thickness = 0;
        float sunk = 0;
        float depth = 0;
        float worldX = 0;
        float worldY = 0;
        boolean linedAbove = false;
        for (int y = 0; y <= last; y++) {
            int nearness = here[y];
            if (nearness > nearest || nearness < farthest) {
                continue;
            }
            if (nearness != known) {
                known = nearness;
                depth = Occlusion.SCALE / (float) Math.max(1, nearness);
                Camera from = linked ? views.cameraAt(x, (nearness + 2.0) / Occlusion.SCALE) : camera;
                worldX = (float) (from.x + (from.rayX + x * from.rayStepX) * depth);
                worldY = (float) (from.y + (from.rayY + x * from.rayStepY) * depth);
                level = frame.occlusion.props[x * camera.height + y] > frame.occlusion.epoch
                        ? white.onProp(worldX, worldY)
                        : white.at(worldX, worldY);
                level = white.flood > 0
                        ? Math.max(level, (int) (Erasure.WHITE + 400 * (white.flood - depth - 1)))
                        : level;
                int closed = white.closing() ? white.closed(worldX, worldY, depth * metresADepth) : 0;
                sunk = closed > level ? 0 : white.sunk;
                thickness = Math.max(level, closed) <= Erasure.WHITE - RAGGED
                        ? 0
                        : closed > level ? 256 : Math.min(256, 3 * frame.fog.clarity(depth));
                level = Math.max(level, closed);
            }
            int amount = thickness == 0
                    ? 0
                    : amount(level, sunk, worldX, worldY, (float)
                            (camera.z + (camera.horizon - y) * depth * camera.perFocal));
            if (amount <= 0) {
                continue;
            }
            int above = here[Math.max(0, y - 1)];
            int below = here[Math.min(last, y + 1)];
            // Of two pixels on either side of an edge, only the first is drawn on.
            boolean across = !linedAbove && y > 0 && y < last && Math.abs(above + below - 2 * nearness) > 2 * bend;
            boolean upright = !lined[y] && hasNeighbours && Math.abs(before[y] + after[y] - 2 * nearness) > bend;
            linedAbove = across;
            lined[y] = upright;
            int paper = across || upright
                    ? PENCIL
                    : (below > above ? FLOOR : below < above ? CEILING : WALL) - Frame.dither(x, y);
            int at = y * camera.width + x;
            pixels[at] = RgbMath.mix(pixels[at], paper, (Math.min(256, amount) * thickness) >> 8);
        }
    }

    /** From 256 up, a pixel is all paper. */
    private int amount(int level, float sunk, float x, float y, float up) {
        int over = level - Erasure.WHITE - (int) (sunk * SUNK_A_METRE * up);
        if (over < RAGGED + (1 << SOFT)) {
            over += Grain.EDGE[
                    (((int) ((y + STREAK * up) * TEXELS_A_METRE) & (SIDE - 1)) << 8)
                            | ((int) ((x + STREAK * up) * TEXELS_A_METRE) & (SIDE - 1))];
        }
        return over << (8 - SOFT);
    }
}
