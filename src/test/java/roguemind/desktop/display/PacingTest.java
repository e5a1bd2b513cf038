package roguemind.desktop.display;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.core.Size;
import roguemind.desktop.menu.MenuPage;
import roguemind.render.pixel.Picture;

class PacingTest {
    /** Windows wakes a sleeper only every 15.625 ms, except that a sleep which is no multiple of ten makes that 1 ms. */
    private static final class CoarseClock implements TickClock.Clock {
        long now;

        @Override
        public long nanos() {
            return now;
        }

        @Override
        public void sleep(long millis) {
            long grain = millis % 10 == 0 ? 15_625_000 : 1_000_000;
            now = (now + millis * 1_000_000 + grain - 1) / grain * grain;
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.4, 2, 6.5, 7, 12})
    void framesAreEvenOnACoarseClock(double workMillis) {
        CoarseClock clock = new CoarseClock();
        TickClock metronome = new TickClock(clock);
        metronome.awaitTicks();
        for (int frame = 0; frame < 600; frame++) {
            long before = clock.now;
            clock.now += (long) (workMillis * 1e6);
            assertThat(metronome.awaitTicks()).isEqualTo(1);
            assertThat((clock.now - before) / 1e6).isBetween(14.0, 19.0);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 40, 250, 900})
    void howeverSlowTheFramesThereAreSixtyTicksASecond(int frameMillis) {
        TickClock metronome = new TickClock(new CoarseClock());

        assertThat(IntStream.rangeClosed(0, 63_000 / frameMillis)
                        .map(frame -> metronome.ticksDue(1_000_000L * frame * frameMillis))
                        .sum())
                .isEqualTo(63 * 60 + 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 75, 144, 240})
    void atAnyFrameRateThereAreSixtyTicksASecondAndTimeNeverGoesBack(int hertz) {
        CoarseClock clock = new CoarseClock();
        TickClock metronome = new TickClock(clock);
        int ticks = 0;
        for (int frame = 0; frame < 10 * hertz; frame++) {
            ticks += metronome.awaitFrame(hertz);
            assertThat(ticks - 1 + metronome.share()).isCloseTo(clock.now * 60 / 1e9, within(0.001));
            clock.now += 1_500_000;
        }
        assertThat(ticks).isBetween(600, 601);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0, 60",
        "59, 0, 60",
        "50, 0, 50",
        "144, 0, 144",
        "360, 0, 240",
        "144, 60, 60",
        "60, 240, 60",
        "0, 120, 120"
    })
    void theRateIsTheScreensUpToTheCap(int screen, int cap, int hertz) {
        assertThat(new FrameRate(screen, cap == 0 ? OptionalInt.empty() : OptionalInt.of(cap)).hertz())
                .isEqualTo(hertz);
    }

    @Test
    void theRateFallsBackWhileFramesAreLateButNotBelowSixty() {
        FrameRate rate = new FrameRate(240, OptionalInt.empty());
        DoubleFunction<List<Integer>> rates = millis -> IntStream.range(0, 20_000)
                .mapToObj(frame -> {
                    rate.frame(millis);
                    return rate.hertz();
                })
                .distinct()
                .toList();
        assertThat(rates.apply(5)).containsExactly(240, 120);
        assertThat(rates.apply(30)).containsExactly(120, 80, 60);
        assertThat(rates.apply(1)).containsExactly(60, 80, 120, 240);
    }

    @Test
    void timeWithTheLidShutIsNotPlayed() {
        assertThat(new TickClock(new CoarseClock()).ticksDue(TimeUnit.MINUTES.toNanos(5)))
                .isEqualTo(1);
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
    @CsvSource({
        "1920, 1080, 480x270",
        "1366, 768, 480x270",
        "800, 600, 480x360",
        "2560, 1080, 640x270",
        "633, 786, 480x596"
    })
    void thePictureTakesTheWindowsShapeAndFillsIt(int width, int height, String size) {
        Dimension window = new Dimension(width, height);
        Size shaped = ScreenPanel.shaped(Picture.USUAL, window);

        assertThat(shaped).hasToString(size);
        assertThat(ScreenPanel.fit(shaped.width(), shaped.height(), window)).isEqualTo(new Rectangle(window));
    }

    @ParameterizedTest
    @CsvSource({"1024, 600, 2", "933, 525, 2", "800, 600, 2", "633, 786, 2", "1920, 1080, 4", "320, 180, 1"})
    void menusCanBeReadOnASmallScreen(int width, int height, int scale) {
        assertThat(MenuPage.scaleFor(new Dimension(width, height))).isEqualTo(scale);
    }
}
