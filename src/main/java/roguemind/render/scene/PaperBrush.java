package roguemind.render.scene;

import roguemind.core.Numbers;
import roguemind.creature.Erasure;
import roguemind.render.frame.Camera;
import roguemind.render.frame.Frame;
import roguemind.render.frame.Occlusion;
import roguemind.render.frame.Whiteness;
import roguemind.render.pixel.Noise;
import roguemind.render.pixel.RgbMath;

/** Paints stretches of one column as paper, as far as they are white. It looks up the white at a few rows, and steps between them. */
final class PaperBrush {
    /** The noise moves the edge by up to this much of a level, either way. */
    private static final int RAGGED = 640;

    /** The edge is 2 to the power of this many levels wide. */
    private static final int SOFT = 7;

    private static final int SIDE = 256;
    private static final int TEXELS_A_METRE = 40;
    private static final int LEVELS_A_GRAIN = 8;

    /** On a wall the noise is stretched, so that it runs in streaks. */
    private static final float STREAK = 0.22f;

    /** What a level loses for each metre of height, while the creature is under water. */
    private static final float SUNK_A_METRE = 3000;

    /** On a floor or a ceiling, from one look at the white to the next. */
    private static final float STEP_METRES = 0.6f;

    /** Made when it is first seen, so that it does not hold up the first frame. */
    private static final class Grain {
        static final byte[] EDGE = new byte[SIDE * SIDE];

        static {
            for (int i = 0; i < EDGE.length; i++) {
                float x = (i & (SIDE - 1)) / (float) SIDE;
                float y = (i >> 8) / (float) SIDE;
                EDGE[i] = (byte) (RAGGED
                        / (double) LEVELS_A_GRAIN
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
    private final LinkViews views;
    private final int[] pixels;

    // The column.
    private int x;
    private int[] rows = new int[0];
    private boolean linked;
    private float slant;

    // The place that was looked at last, which on a wall serves for every row.
    private int known;
    private float depth;
    private float worldX;
    private float worldY;
    private int level;
    private float sunk;
    private int thickness;

    // At the row that was looked at last: how far the level is over white, and where the grain is read. All are in
    // 256ths.
    private int over;
    private int u;
    private int v;

    PaperBrush(Frame frame, LinkViews views) {
        this.frame = frame;
        this.views = views;
        camera = frame.camera;
        white = frame.white;
        pixels = frame.picture.pixels;
    }

    /** {@code metresADepth} is how much longer the column's ray is than one straight ahead. */
    void begin(int column, int[] nearnesses, float metresADepth) {
        x = column;
        rows = nearnesses;
        slant = metresADepth;
        linked = views.linked(x);
        known = -1;
    }

    /** Some rows that are all in one plane. */
    void paint(int top, int bottom, int colour) {
        int last = bottom - 1;
        int slope = top == last ? 0 : Math.abs(rows[top + 1] - rows[top]);
        lookAt(top);
        for (int y = top, next; y < bottom; y = next) {
            next = slope == 0 ? bottom : Math.min(bottom, y + 1 + (int) (STEP_METRES * rows[y] / (depth * slope)));
            int firstOver = over;
            int firstU = u;
            int firstV = v;
            int firstThickness = thickness;
            int end = Math.min(next, last);
            if (end > y) {
                lookAt(end);
            }
            if (Math.max(firstOver, over) > -RAGGED << 8) {
                int opacity = Math.max(firstThickness, thickness);
                if (opacity == 256 && Math.min(firstOver, over) >= (RAGGED + (1 << SOFT)) << 8) {
                    fill(y, next, colour);
                } else {
                    int steps = Math.max(1, end - y);
                    fray(
                            y,
                            next,
                            colour,
                            opacity,
                            firstOver,
                            (over - firstOver) / steps,
                            firstU,
                            (u - firstU) / steps,
                            firstV,
                            (v - firstV) / steps);
                }
            }
        }
    }

    private void lookAt(int y) {
        if (rows[y] != known) {
            lookAlongTheRay(y);
        }
        float up = (float) (camera.z + (camera.horizon - y) * depth * camera.perFocal);
        over = (level - Erasure.WHITE - (int) (sunk * up)) << 8;
        u = (int) ((worldX + STREAK * up) * (TEXELS_A_METRE << 8));
        v = (int) ((worldY + STREAK * up) * (TEXELS_A_METRE << 8));
    }

    private void lookAlongTheRay(int y) {
        known = rows[y];
        depth = Occlusion.SCALE / (float) Math.max(1, known);
        Camera from = linked ? views.cameraAt(x, (known + 2.0) / Occlusion.SCALE) : camera;
        worldX = (float) (from.x + (from.rayX + x * from.rayStepX) * depth);
        worldY = (float) (from.y + (from.rayY + x * from.rayStepY) * depth);
        level = frame.occlusion.hasProp(x, y) ? white.onProp(worldX, worldY) : white.at(worldX, worldY);
        if (white.flood > 0) {
            level = Math.max(level, (int) (Erasure.WHITE + 400 * (white.flood - depth - 1)));
        }
        int closed = white.closing() ? white.closed(worldX, worldY, depth * slant) : 0;
        sunk = closed > level ? 0 : white.sunk * SUNK_A_METRE;
        thickness = closed > level ? 256 : Math.min(256, 3 * frame.fog.clarity(depth));
        level = Math.max(level, closed);
    }

    private void fill(int top, int bottom, int colour) {
        int[] out = pixels;
        int width = camera.width;
        int paper = colour - Frame.dither(x, top);
        int both = 2 * colour - Frame.DITHER;
        int at = top * width + x;
        // Most are a few pixels, so it counts in a long, which the compiler leaves as it is written.
        for (long left = (long) bottom - top; left != 0; left--, at += width, paper = both - paper) {
            out[at] = paper;
        }
    }

    /** Where the white ends, the grain decides each pixel. */
    private void fray(
            int top,
            int bottom,
            int colour,
            int opacity,
            int firstOver,
            int stepOver,
            int firstU,
            int stepU,
            int firstV,
            int stepV) {
        int[] out = pixels;
        int width = camera.width;
        int paper = colour - Frame.dither(x, top);
        int both = 2 * colour - Frame.DITHER;
        int at = top * width + x;
        int nowOver = firstOver;
        int nowU = firstU;
        int nowV = firstV;
        for (long left = (long) bottom - top; left != 0; left--, at += width, paper = both - paper) {
            int edge = (nowOver >> 8) + LEVELS_A_GRAIN * Grain.EDGE[(nowV & 0xFF00) | ((nowU >> 8) & 0xFF)];
            if (edge >= 1 << SOFT && opacity == 256) {
                out[at] = paper;
            } else if (edge > 0) {
                out[at] = RgbMath.mix(out[at], paper, (Math.min(1 << SOFT, edge) * opacity) >> SOFT);
            }
            nowOver += stepOver;
            nowU += stepU;
            nowV += stepV;
        }
    }
}
