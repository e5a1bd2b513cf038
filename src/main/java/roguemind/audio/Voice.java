package roguemind.audio;

/** One clip being played. Its level and place glide toward what is asked of it, because a jump is heard as a click. */
final class Voice {
    private static final float SILENT = 1e-4f;

    /** The share of the way to its target that a loop moves in one block. */
    private static final float GLIDE = 0.07f;

    final Mixer.Bus bus;
    private final boolean loops;
    private short[] clip;
    private double position;
    private double speed = 1;
    private float left;
    private float right;
    private float wantedLeft;
    private float wantedRight;
    private float openness = 1;
    private float wantedOpenness = 1;
    private float filtered;
    private float volume;

    Voice(short[] clip, boolean loops, Mixer.Bus bus) {
        this.clip = clip;
        this.loops = loops;
        this.bus = bus;
        position = loops ? 0 : clip.length;
    }

    boolean idle() {
        return loops ? left + right + wantedLeft + wantedRight < SILENT : position >= clip.length - 1;
    }

    /** Starts a clip once, after a delay in seconds, from where it was last placed. */
    void start(short[] next, double pitch, double delay) {
        clip = next;
        speed = pitch;
        position = -delay * Mixer.RATE;
        left = wantedLeft;
        right = wantedRight;
        openness = wantedOpenness;
    }

    /** Places it from -1, on the left, to 1, keeping its power the same. Muffling runs from 0 to 1. */
    void place(double level, double pan, double muffling) {
        double angle = (1 + 0.85 * pan) * Math.PI / 4;
        wantedLeft = (float) (level * Math.cos(angle) * Math.sqrt(2));
        wantedRight = (float) (level * Math.sin(angle) * Math.sqrt(2));
        wantedOpenness = (float) Math.pow(0.11, muffling);
    }

    void hush() {
        wantedLeft = 0;
        wantedRight = 0;
    }

    /** Adds one block to a stereo buffer. */
    void addTo(float[] block, int frames, float busVolume) {
        float fromLeft = left * volume;
        float fromRight = right * volume;
        volume = busVolume;
        left += (wantedLeft - left) * GLIDE;
        right += (wantedRight - right) * GLIDE;
        openness += (wantedOpenness - openness) * GLIDE;
        float stepLeft = (left * volume - fromLeft) / frames;
        float stepRight = (right * volume - fromRight) / frames;
        for (int i = 0; i < frames && (loops || position < clip.length - 1); i++) {
            int at = (int) position;
            float sample = position < 0
                    ? 0
                    : clip[at] + (clip[at + 1 == clip.length ? 0 : at + 1] - clip[at]) * (float) (position - at);
            // One pole of low-pass is what a wall does to a sound, near enough.
            filtered += (sample / Short.MAX_VALUE - filtered) * openness;
            block[2 * i] += filtered * (fromLeft + stepLeft * i);
            block[2 * i + 1] += filtered * (fromRight + stepRight * i);
            position += speed;
            if (loops && position >= clip.length) {
                position -= clip.length;
            }
        }
    }
}
