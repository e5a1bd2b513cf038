package roguemind.audio;

import java.nio.ShortBuffer;
import java.util.Arrays;

/** One clip being played. Its level and place glide toward what is asked of it, because a jump is heard as a click. */
final class Voice {
    private static final float SILENT = 1e-4f;

    /** The share of the way to its target that a loop moves in one block. */
    private static final float GLIDE = 0.07f;

    /** Samples by which a sound at one side is late in the far ear: about two thirds of a millisecond. */
    private static final float HEAD_SAMPLES = 0.00065f * Mixer.RATE;

    private static final int HEARD = 32;

    final Mixer.Bus bus;
    final boolean loops;
    private ShortBuffer samples;
    private int next;

    private int delay;
    // Playback is this far from one sample to the next.
    private double between;
    private float from;
    private float to;
    private double speed = 1;
    private float left;
    private float right;
    private float wantedLeft;
    private float wantedRight;
    private float openness = 1;
    private float wantedOpenness = 1;
    private float filtered;
    private float volume;
    /** The latest samples, for the ear that hears them late. */
    private final float[] heard = new float[HEARD];

    private int latest;
    // How late the left ear is, or below zero the right.
    private float lag;
    private float wantedLag;

    Voice(Clip clip, boolean loops, Mixer.Bus bus) {
        samples = clip.samples;
        this.loops = loops;
        this.bus = bus;
    }

    boolean idle() {
        return loops ? left + right + wantedLeft + wantedRight < SILENT : next >= samples.capacity();
    }

    /** Starts a clip once, after a delay in seconds, from where it was last placed. */
    void start(Clip clip, double pitch, double seconds) {
        samples = clip.samples;
        next = 0;
        speed = pitch;
        delay = (int) (seconds * Mixer.RATE);
        from = 0;
        to = 0;
        left = wantedLeft;
        right = wantedRight;
        openness = wantedOpenness;
        lag = wantedLag;
        Arrays.fill(heard, 0);
    }

    /** Moves a loop to a share of the way through its clip. Only do so while it is silent. */
    void seek(double share) {
        next = (int) (share * samples.capacity());
    }

    void setPitch(double pitch) {
        speed = pitch;
    }

    /** Places it from -1, on the left, to 1, keeping its power the same. Muffling runs from 0 to 1. */
    void place(double level, double pan, double muffling) {
        double angle = (1 + 0.85 * pan) * Math.PI / 4;
        wantedLeft = (float) (level * Math.cos(angle) * Math.sqrt(2));
        wantedRight = (float) (level * Math.sin(angle) * Math.sqrt(2));
        wantedOpenness = (float) Math.pow(0.11, muffling);
        wantedLag = (float) pan * HEAD_SAMPLES;
    }

    /** Gives it a level for each ear, and no place. */
    void spread(double toLeft, double toRight, double muffling) {
        place(0, 0, muffling);
        wantedLeft = (float) toLeft;
        wantedRight = (float) toRight;
    }

    void fadeOut() {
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
        float stepLag = (wantedLag - lag) * GLIDE / frames;
        int first = Math.min(delay, frames);
        delay -= first;
        for (int i = first; i < frames; i++) {
            for (between += speed; between >= 1; between--) {
                from = to;
                next = loops && next == samples.capacity() ? 0 : next;
                to = next < samples.capacity() ? samples.get(next++) / (float) Short.MAX_VALUE : 0;
            }
            // One pole of low-pass is what a wall does to a sound, near enough.
            filtered += (from + (to - from) * (float) between - filtered) * openness;
            heard[++latest & (HEARD - 1)] = filtered;
            lag += stepLag;
            float late = before(Math.abs(lag));
            block[2 * i] += (lag > 0 ? late : filtered) * (fromLeft + stepLeft * i);
            block[2 * i + 1] += (lag > 0 ? filtered : late) * (fromRight + stepRight * i);
        }
    }

    private float before(float samplesAgo) {
        int whole = (int) samplesAgo;
        float newer = heard[(latest - whole) & (HEARD - 1)];
        return newer + (heard[(latest - whole - 1) & (HEARD - 1)] - newer) * (samplesAgo - whole);
    }
}
