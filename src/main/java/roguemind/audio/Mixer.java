package roguemind.audio;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Sums the voices into 16-bit stereo. Filling a buffer allocates nothing. */
final class Mixer {
    static final int RATE = 22050;

    private static final int BLOCK = 256;
    private static final int ONE_SHOTS = 16;

    /** Above this the limiter starts to bend the signal, so that no sum can reach full scale. */
    private static final float KNEE = 0.6f;

    private static final float CEILING = 0.95f;

    /** What a volume setting covers. */
    enum Bus {
        EFFECTS,
        AMBIENCE,
        MUSIC
    }

    final Echo echo = new Echo();

    private final List<Voice> voices = new ArrayList<>();
    private final float[] block = new float[2 * BLOCK];
    private Volumes volumes = Volumes.FULL;

    Mixer() {
        for (int i = 0; i < ONE_SHOTS; i++) {
            voices.add(new Voice(Clip.NOTHING, false, Bus.EFFECTS));
        }
    }

    Voice loop(Clip clip, Bus bus) {
        Voice voice = new Voice(clip, true, bus);
        voices.add(voice);
        return voice;
    }

    /** A voice of one's own, for sounds that happen once. */
    Voice single(Bus bus) {
        Voice voice = new Voice(Clip.NOTHING, false, bus);
        voices.add(voice);
        return voice;
    }

    /** Each loop falls silent, unless it is placed again before the next block. */
    void fadeLoops() {
        for (Voice voice : voices) {
            if (voice.loops) {
                voice.fadeOut();
            }
        }
    }

    /** A voice for a sound that happens once. With sixteen going already, one more would not be missed. */
    Optional<Voice> idleVoice() {
        return voices.subList(0, ONE_SHOTS).stream().filter(Voice::idle).findFirst();
    }

    void setVolumes(Volumes chosen) {
        volumes = chosen;
    }

    void fill(byte[] out, int frames) {
        for (int done = 0; done < frames; done += BLOCK) {
            int count = Math.min(BLOCK, frames - done);
            Arrays.fill(block, 0);
            add(Bus.EFFECTS, count, volumes.effects());
            echo.addTo(block, count);
            add(Bus.AMBIENCE, count, volumes.ambience());
            add(Bus.MUSIC, count, volumes.music());
            for (int i = 0; i < 2 * count; i++) {
                int sample = (int) (limited(block[i]) * Short.MAX_VALUE);
                out[4 * done + 2 * i] = (byte) sample;
                out[4 * done + 2 * i + 1] = (byte) (sample >> 8);
            }
        }
    }

    private void add(Bus bus, int frames, double volume) {
        for (int i = 0; i < voices.size(); i++) {
            Voice voice = voices.get(i);
            if (voice.bus == bus && !voice.idle()) {
                voice.addTo(block, frames, (float) (volume * volumes.master()));
            }
        }
    }

    private static float limited(float sample) {
        float over = Math.abs(sample) - KNEE;
        return over <= 0 ? sample : Math.copySign(KNEE + over / (1 + over / (CEILING - KNEE)), sample);
    }
}
