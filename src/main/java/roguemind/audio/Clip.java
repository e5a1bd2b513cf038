package roguemind.audio;

import java.util.Arrays;
import roguemind.core.Numbers;

/**
 * A finished sound, at a byte a sample: the clips would otherwise be most of the heap. Each sample is guessed from the two
 * before it and only the error is kept, in steps sized for each block, so a quiet or a smooth sound loses next to nothing.
 */
final class Clip {
    static final Clip NOTHING = new Clip(new float[0], 1);
    private static final int BLOCK = 64;
    /** A little short of a byte's range, because rounding moves the guesses. */
    private static final float MOST_STEPS = 120;

    private static final float SILENT = 2e-5f;

    private final int length;
    private final byte[] errors;
    /** 0 for a silent block, which has no errors. */
    private final float[] steps;

    /** Full scale is 1, after the gain. */
    Clip(float[] samples, float gain) {
        length = samples.length;
        steps = new float[(length + BLOCK - 1) / BLOCK];
        byte[] kept = new byte[length];
        int count = 0;
        // Guessing from what a reader will have, and not from the true samples, keeps rounding from adding up.
        float earlier = 0;
        float latest = 0;
        for (int start = 0; start < length; start += BLOCK) {
            int end = Math.min(length, start + BLOCK);
            float step = stepFor(samples, gain, start, end, earlier, latest);
            steps[start / BLOCK] = step;
            for (int at = start; at < end; at++) {
                float sample = 0;
                if (step > 0) {
                    kept[count] = (byte)
                            Numbers.clamp(Math.round((gain * samples[at] - guess(earlier, latest)) / step), -127, 127);
                    sample = guess(earlier, latest) + kept[count++] * step;
                }
                earlier = latest;
                latest = sample;
            }
        }
        errors = Arrays.copyOf(kept, count);
    }

    private static float stepFor(
            float[] samples, float gain, int start, int end, float firstEarlier, float firstLatest) {
        float earlier = firstEarlier;
        float latest = firstLatest;
        float worst = SILENT / MOST_STEPS;
        float loudest = 0;
        for (int at = start; at < end; at++) {
            float sample = gain * samples[at];
            worst = Math.max(worst, Math.abs(sample - guess(earlier, latest)));
            loudest = Math.max(loudest, Math.abs(sample));
            earlier = latest;
            latest = sample;
        }
        return loudest < SILENT ? 0 : worst / MOST_STEPS;
    }

    private static float guess(float earlier, float latest) {
        return 2 * latest - earlier;
    }

    int length() {
        return length;
    }

    /** Goes through a clip in order, and round again from its end. */
    static final class Reader {
        private Clip clip = NOTHING;
        private int next;
        private int nextError;
        private float earlier;
        private float latest;

        void rewind(Clip from) {
            clip = from;
            next = 0;
            nextError = 0;
            earlier = 0;
            latest = 0;
        }

        float advance() {
            if (next == clip.length) {
                rewind(clip);
            }
            float step = clip.steps[next++ / BLOCK];
            float sample = step == 0 ? 0 : guess(earlier, latest) + clip.errors[nextError++] * step;
            earlier = latest;
            latest = sample;
            return sample;
        }
    }
}
