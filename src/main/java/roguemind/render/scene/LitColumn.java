package roguemind.render.scene;

import roguemind.render.frame.Camera;
import roguemind.render.frame.Frame;
import roguemind.render.light.WallLight;
import roguemind.render.pixel.RgbMath;
import roguemind.render.pixel.WideRgb;

/** The light down a column of wall, through the fog. It serves for the next few columns of the same face too. */
final class LitColumn {
    private static final int COLUMNS = 4;
    /** A wall this near changes half as fast across the picture. */
    private static final double NEAR_METRES = 4.5;
    /** Rows beyond each end, which the next columns may reach. */
    private static final int MARGIN = 6;
    /** A far wall is lit from fewer samples, so that each stretch has about this many rows at least. */
    private static final int LEAST_ROWS = 8;

    /** For each pair of rows. Its length is a power of two. */
    final int[] pairs;

    private final Frame frame;
    private final Camera camera;

    private int haze;
    // What it was worked out for.
    private int face = -1;
    private int until;
    private int top;
    private int bottom;

    LitColumn(Frame frame) {
        this.frame = frame;
        camera = frame.camera;
        pairs = new int[Integer.highestOneBit(camera.height)];
    }

    /** So that a frame does not depend on the one before it. */
    void forget() {
        face = -1;
    }

    /** The fog's part of a pixel, with its dither, and in the high half that of the pixel below. */
    long haze(int x, int y) {
        return haze + Frame.dither(x, y) + ((long) (haze + Frame.dither(x, y + 1)) << 32);
    }

    void follow(WallLight light, int x, int from, int to, double depth) {
        if (light.slot != face || x >= until || from < top || to > bottom) {
            face = light.slot;
            until = x + (depth < NEAR_METRES ? 2 * COLUMNS : COLUMNS);
            light.read();
            top = Math.max(0, from - MARGIN);
            bottom = Math.min(camera.height, to + MARGIN);
            int clarity = frame.fog.clarity(depth);
            haze = frame.fog.haze(clarity);
            fill(light, depth, frame.fog.strength(clarity));
        }
    }

    private void fill(WallLight light, double depth, int strength) {
        double rowsAMetre = camera.focal / Math.max(depth, 0.01);
        double rowsABand = (light.top - light.bottom) / WallLight.BANDS * rowsAMetre;
        int stride = rowsABand >= LEAST_ROWS ? 1 : 2 * rowsABand >= LEAST_ROWS ? 2 : 4;
        double pairsAStretch = stride * rowsABand / 2;
        double perPair = 256 / pairsAStretch;
        double start = (camera.horizon + (camera.z - light.top) * rowsAMetre) / 2;
        int pair = top >> 1;
        int last = (bottom + 1) >> 1;
        long above = WideRgb.of(RgbMath.dim(light.at(WallLight.BANDS), strength));
        pair = run(pair, (int) Math.min(last, Math.ceil(start)), above << 8, 0);
        for (int band = WallLight.BANDS - stride; band >= 0 && pair < last; band -= stride, start += pairsAStretch) {
            long below = WideRgb.of(RgbMath.dim(light.at(band), strength));
            int end = (int) Math.min(last, Math.ceil(start + pairsAStretch));
            if (pair < end) {
                long change = below - above;
                pair = run(pair, end, (above << 8) + change * (int) ((pair - start) * perPair), change * (int) perPair);
            }
            above = below;
        }
        run(pair, last, above << 8, 0);
    }

    private int run(int first, int end, long light, long step) {
        int[] out = pairs;
        long now = light;
        int pair = first;
        for (long left = end - (long) first; left > 0; left--, now += step) {
            out[pair++ & (out.length - 1)] = WideRgb.colour(now, WideRgb.WHOLES);
        }
        return pair;
    }
}
