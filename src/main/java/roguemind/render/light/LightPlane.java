package roguemind.render.light;

import roguemind.core.Numbers;
import roguemind.core.geometry.Side;
import roguemind.maze.Doorway;
import roguemind.render.pixel.RgbMath;
import roguemind.render.pixel.WideRgb;

/** The light on all the floors of a storey, or on all its ceilings. */
public final class LightPlane {
    /** The light under a door, which must not depend on the room behind it. */
    private static final int SILL = 0x383834;

    final int perMetre;

    private final int[] samples;
    private final int stride;

    LightPlane(int metres, int perMetre) {
        this.perMetre = perMetre;
        stride = metres * perMetre;
        samples = new int[stride * stride];
    }

    /** Metres as samples, in 16.16 fixed point. */
    public int fixed(double metres) {
        return (int) (metres * (perMetre << 16));
    }

    /** The light at a {@link #fixed} point, blended between the four samples round it, as {@link WideRgb}. */
    public long channels(int u, int v) {
        // Sixteenths of a sample, from the middle of the first.
        int x = (u >> 12) - 8;
        int y = (v >> 12) - 8;
        int at = Numbers.clamp((y >> 4) * stride + (x >> 4), 0, samples.length - stride - 2);
        long lowerRight = WideRgb.of(samples[at + stride + 1]);
        long upperLeft = WideRgb.of(samples[at]);
        long lowerLeft = WideRgb.of(samples[at + stride]);
        long above = (upperLeft << 4) + (WideRgb.of(samples[at + 1]) - upperLeft) * (x & 15);
        long below = (lowerLeft << 4) + (lowerRight - lowerLeft) * (x & 15);
        return (((above << 4) + (below - above) * (y & 15)) & WideRgb.WHOLES) >>> 8;
    }

    public int at(double x, double y) {
        return WideRgb.colour(channels(fixed(x), fixed(y)) << 8, WideRgb.WHOLES);
    }

    /** Takes one cell's samples from a meter, row by row. */
    void set(int x, int y, LightMeter meter, Tone tone) {
        for (int row = 0, sample = 0; row < perMetre; row++) {
            for (int column = 0; column < perMetre; column++) {
                samples[(y * perMetre + row) * stride + x * perMetre + column] = meter.colour(sample++, tone);
            }
        }
    }

    /** Blending looks half a sample into the wall beside a cell, so the samples there repeat the cell's own. */
    void bleed(int x, int y, int dx, int dy) {
        for (int i = 0; i < (dx != 0 && dy != 0 ? 1 : perMetre); i++) {
            int from = (y * perMetre + (dy == 0 ? i : dy < 0 ? 0 : perMetre - 1)) * stride
                    + x * perMetre
                    + (dx == 0 ? i : dx < 0 ? 0 : perMetre - 1);
            samples[from + dy * stride + dx] = samples[from];
        }
    }

    /** An open doorway blends from one room's light to the other's. One with a door belongs to the room that it swings toward. */
    void blend(Doorway doorway, int x, int y, int strength) {
        int through = doorway.through() == Side.EAST ? 1 : stride;
        int along = stride + 1 - through;
        // One sample more at each end lights the jambs.
        for (int lane = -1; lane <= perMetre; lane++) {
            int first = (y * stride + x) * perMetre + lane * along;
            int near = doorway.hasDoor() ? SILL : samples[first - through];
            int far = samples[first + perMetre * through];
            for (int depth = 0; depth < perMetre; depth++) {
                int share = doorway.hasDoor() ? (depth == 0 ? 0 : 220) : (depth + 1) * 256 / (perMetre + 1);
                samples[first + depth * through] = RgbMath.dim(RgbMath.mix(near, far, share), strength);
            }
        }
    }
}
