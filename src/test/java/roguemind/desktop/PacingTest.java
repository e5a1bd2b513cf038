package roguemind.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PacingTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 7, 40, 250, 900})
    void howeverSlowTheFramesThereAreSixtyTicksASecond(int frameMillis) {
        Metronome metronome = new Metronome(0);

        assertThat(IntStream.rangeClosed(0, 63_000 / frameMillis)
                        .map(frame -> metronome.ticksDue(1_000_000L * frame * frameMillis))
                        .sum())
                .isEqualTo(63 * 60 + 1);
    }

    @Test
    void timeWithTheLidShutIsNotPlayed() {
        assertThat(new Metronome(0).ticksDue(TimeUnit.MINUTES.toNanos(5))).isEqualTo(1);
    }

    /** Plays for a while on a machine where a full-size frame takes some time, and returns the widths that it went through. */
    private static List<Integer> widths(AutoResolution automatic, int frames, IntToDoubleFunction fullFrameMillis) {
        List<Integer> widths = new ArrayList<>(List.of(automatic.size().width()));
        for (int frame = 0; frame < frames; frame++) {
            double draw = fullFrameMillis.applyAsDouble(frame)
                    * automatic.size().width()
                    * automatic.size().height()
                    / (480 * 270);
            automatic.frame(draw, draw + 2);
            if (automatic.size().width() != widths.get(widths.size() - 1)) {
                widths.add(automatic.size().width());
            }
        }
        return widths;
    }

    @Test
    void resolutionStepsDownWhenFramesAreLateAndBackUpWhenThereIsRoom() {
        AutoResolution automatic = new AutoResolution();

        assertThat(widths(automatic, 6000, frame -> 28)).containsExactly(480, 384, 320);
        assertThat(widths(automatic, 6000, frame -> 1)).containsExactly(320, 384, 480);
    }

    @Test
    void itDoesNotHuntToAndFroOnAMachineThatIsSometimesBusy() {
        assertThat(widths(new AutoResolution(), 36_000, frame -> frame / 400 % 2 == 0 ? 20 : 5))
                .hasSizeLessThanOrEqualTo(6);
    }

    @ParameterizedTest
    @CsvSource({"1920, 1080, 0, 0, 1920", "800, 600, 0, 75, 800", "2560, 1080, 320, 0, 1920"})
    void thePictureIsCentredAndInProportion(int width, int height, int x, int y, int shownWidth) {
        assertThat(Screen.fit(480, 270, new Dimension(width, height)))
                .isEqualTo(new Rectangle(x, y, shownWidth, shownWidth * 9 / 16));
    }
}
