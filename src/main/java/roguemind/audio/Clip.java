package roguemind.audio;

/** A finished sound, as 16-bit samples. */
final class Clip {
    static final Clip NOTHING = new Clip(new short[0]);

    final short[] samples;

    Clip(short[] samples) {
        this.samples = samples;
    }
}
