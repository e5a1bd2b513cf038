package roguemind.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roguemind.core.Dice;

class ClipTest {
    private static final int LENGTH = 5000;

    static short[] samplesOf(Clip clip) {
        Clip.Reader reader = new Clip.Reader();
        reader.rewind(clip);
        short[] samples = new short[clip.length()];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (short) Math.round(reader.advance() * Short.MAX_VALUE);
        }
        return samples;
    }

    /** How far below the sound its error is, on the second time round, so that looping counts too. */
    private static double decibelsClear(IntToDoubleFunction wave) {
        float[] samples = new float[LENGTH];
        for (int i = 0; i < LENGTH; i++) {
            samples[i] = (float) wave.applyAsDouble(i);
        }
        Clip.Reader reader = new Clip.Reader();
        reader.rewind(new Clip(samples, 1));
        IntStream.range(0, LENGTH).forEach(i -> reader.advance());
        double sound = 0;
        double error = 0;
        for (float sample : samples) {
            sound += sample * sample;
            error += Math.pow(reader.advance() - sample, 2);
        }
        return 10 * Math.log10(sound / error);
    }

    @ParameterizedTest
    @CsvSource({"100, 0.8, 80", "100, 0.001, 80", "880, 0.3, 65", "3000, 0.3, 48"})
    void aToneKeepsItsPurityHoweverQuietItIs(double pitch, double level, double leastDecibels) {
        assertThat(decibelsClear(i -> level * Math.sin(2 * Math.PI * pitch * i / Mixer.RATE)))
                .isGreaterThan(leastDecibels);
    }

    @Test
    void evenFullHissWithSuddenSilencesHidesItsError() {
        Dice dice = new Dice(1);
        assertThat(decibelsClear(i -> i / 700 % 2 == 0 ? dice.range(-1, 1) : 0)).isGreaterThan(34);
    }
}
