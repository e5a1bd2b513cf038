package roguemind.audio;

/** A loop that is all round the listener. Each ear hears another part of it, so it has no place between them. */
final class Surround {
    /** Near a half, and no whole number of the cycles of any hum. */
    private static final double APART = 0.43375;

    private final Voice left;
    private final Voice right;

    Surround(Mixer mixer, Clip clip, Mixer.Bus bus) {
        left = mixer.loop(clip, bus);
        right = mixer.loop(clip, bus);
        right.seek(APART);
    }

    /** {@code lean} is from -1, on the left, to 1. */
    void play(double level, double lean, double muffling) {
        left.spread(level * (1 - 0.5 * lean), 0, muffling);
        right.spread(0, level * (1 + 0.5 * lean), muffling);
    }

    void setPitch(double pitch) {
        left.setPitch(pitch);
        right.setPitch(pitch);
    }
}
