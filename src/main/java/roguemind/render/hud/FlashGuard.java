package roguemind.render.hud;

import java.util.Arrays;
import roguemind.core.Ticks;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;

/**
 * Keeps the picture from flashing more than three times a second, however fast the player turns between the creature's white and
 * the dark. When a quarter of it has swung too often, it is not allowed to brighten again at once, as if the eye were adapting.
 */
public final class FlashGuard {
    /** In relative luminance. It is a little under the usual tenth, because only a sample of the pixels is measured. */
    private static final double SWING = 0.075;
    /** After this many in a second, one more up and one more down would reach the limit of six. */
    private static final int MOST_SWINGS = 4;

    private static final double RECOVERS_A_TICK = 0.03;
    private static final double GAMMA = 2.2;
    // Samples in a quarter.
    private static final int ACROSS = 24;
    private static final int DOWN = 14;

    /** The swings of one quarter of the picture. */
    private static final class Meter {
        private final int[] swungAt = new int[MOST_SWINGS];
        private int oldest;
        private double extreme;
        private boolean falling;
        /** Of the frame that has just been painted. */
        double luminance;

        void reset() {
            Arrays.fill(swungAt, Ticks.LONG_AGO);
            extreme = luminance;
            falling = false;
        }

        double ceiling(int tick) {
            return falling && tick - swungAt[oldest] <= Ticks.PER_SECOND ? extreme + 0.8 * SWING : 1;
        }

        void show(double shown, int tick) {
            double against = falling ? shown - extreme : extreme - shown;
            if (against >= SWING) {
                falling = !falling;
                swungAt[oldest] = tick;
                oldest = (oldest + 1) % MOST_SWINGS;
            }
            extreme = against >= SWING || against < 0 ? shown : extreme;
        }
    }

    private final Picture picture;
    private final float[] linear = new float[256];
    private final Meter[] quarters = {new Meter(), new Meter(), new Meter(), new Meter()};
    private double exposure = 1;
    private int lastTick = Ticks.LONG_AGO;

    public FlashGuard(Picture picture) {
        this.picture = picture;
        for (int i = 0; i < linear.length; i++) {
            linear[i] = (float) Math.pow(i / 255.0, GAMMA);
        }
    }

    public void apply(int tick) {
        boolean continued = tick >= lastTick && tick - lastTick < Ticks.PER_SECOND / 4;
        exposure = continued ? Math.min(1, exposure + RECOVERS_A_TICK * (tick - lastTick)) : 1;
        lastTick = tick;
        for (int i = 0; i < quarters.length; i++) {
            quarters[i].luminance = measure(i % 2, i / 2);
            if (!continued) {
                quarters[i].reset();
            }
            exposure = Math.min(exposure, quarters[i].ceiling(tick) / Math.max(1e-6, quarters[i].luminance));
        }
        for (Meter quarter : quarters) {
            quarter.show(quarter.luminance * exposure, tick);
        }
        if (exposure < 1) {
            picture.tint(0, 0, picture.width, picture.height, 0, RgbMath.amount(1 - Math.pow(exposure, 1 / GAMMA)));
        }
    }

    private double measure(int column, int row) {
        float sum = 0;
        for (int down = 0; down < DOWN; down++) {
            int start = (2 * (row * DOWN + down) + 1) * picture.height / (4 * DOWN) * picture.width;
            for (int across = 0; across < ACROSS; across++) {
                int pixel = picture.pixels[
                        start + (2 * (column * ACROSS + across) + down % 2) * picture.width / (4 * ACROSS)];
                sum += 0.2126f * linear[RgbMath.red(pixel)]
                        + 0.7152f * linear[RgbMath.green(pixel)]
                        + 0.0722f * linear[RgbMath.blue(pixel)];
            }
        }
        return sum / (ACROSS * DOWN);
    }
}
