package roguemind.front.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
}
