package roguemind.audio;

/** A finished sound, as 16-bit samples. */
final class Clip {
    static final Clip NOTHING = new Clip(new float[0], 1);

    final short[] samples;

    /** Full scale is 1, after the gain. */
    Clip(float[] wave, float gain) {
        samples = new short[wave.length];
        for (int i = 0; i < wave.length; i++) {
            samples[i] = (short) Math.round(gain * wave[i] * Short.MAX_VALUE);
        }
    }
}
