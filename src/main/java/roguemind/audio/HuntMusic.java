package roguemind.audio;

import java.util.List;
import java.util.stream.Stream;
import roguemind.core.Dice;
import roguemind.core.Numbers;
import roguemind.core.Ticks;

/** Makes up a hunt's music as it goes, so that no two hunts, and no two bars, are the same. It quickens as the creature gains. */
final class HuntMusic {
    private static final double SLOWEST_BEAT = 0.23;
    private static final double FASTEST_BEAT = 0.165;
    /** Bars of eight half beats, as the chance of a drum on each. */
    private static final double[][] BARS = {
        {1, 0, 0.9, 0.1, 1, 0, 0.9, 0.3},
        {1, 0, 0.1, 1, 0, 0.1, 1, 0.2},
        {1, 0.8, 0, 0.1, 1, 0.8, 0, 0.5},
        {1, 0, 0.9, 0, 0.2, 1, 0.4, 0.9}
    };

    private final Clips clips;
    private final List<Voice> drums;
    private final Surround strings;
    private final Dice dice = new Dice(1);

    private boolean playing;
    private double untilBeat;
    private int beat;
    private double[] bar = BARS[0];
    private double key = 1;
    private double slide = 1;
    private double slidesTo = 1;

    HuntMusic(Mixer mixer, Clips clips) {
        this.clips = clips;
        drums = Stream.generate(() -> mixer.single(Mixer.Bus.MUSIC)).limit(4).toList();
        strings = new Surround(mixer, clips.strings, Mixer.Bus.MUSIC);
    }

    /** Call it each tick. {@code nearness} is from 0 to 1. */
    void follow(boolean chased, double nearness, int tick) {
        if (chased && !playing) {
            // The tick stirs it, so that the first hunt of each run differs too.
            key = Math.pow(2, ((tick + dice.range(0, 6)) % 6 - 3) / 12);
            untilBeat = 0;
            beat = 0;
        }
        playing = chased;
        if (!chased) {
            return;
        }
        double level = 0.85 + 0.5 * nearness;
        slide = Numbers.approach(slide, slidesTo, 0.002);
        strings.setPitch(key * slide);
        strings.play(level, 0, 0);
        untilBeat -= Ticks.seconds(1);
        if (untilBeat < 0) {
            strike(level, untilBeat + Ticks.seconds(1));
            untilBeat += SLOWEST_BEAT + (FASTEST_BEAT - SLOWEST_BEAT) * nearness;
        }
    }

    private void strike(double level, double delay) {
        int inBar = beat++ % bar.length;
        if (inBar == 0) {
            bar = BARS[(int) dice.range(0, BARS.length)];
            slidesTo = dice.range(0.9, 1.14);
        }
        boolean drum = dice.chance(bar[inBar]);
        if (drum || dice.chance(0.8)) {
            Voice voice = drums.get(beat % drums.size());
            voice.place(level * dice.range(0.75, 1), dice.range(-0.6, 0.6), 0);
            voice.start(drum ? clips.drum : clips.growl, key * dice.range(0.94, 1.06), Math.max(0, delay));
        }
    }
}
