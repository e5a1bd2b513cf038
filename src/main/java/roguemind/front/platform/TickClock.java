package roguemind.front.platform;

import java.util.concurrent.TimeUnit;
import roguemind.core.Numbers;
import roguemind.core.Ticks;

/** Keeps the game at sixty ticks a second. A slow machine gets fewer frames, and never a slower game. */
public final class TickClock {
    static final long TICK_NANOS = TimeUnit.SECONDS.toNanos(1) / Ticks.PER_SECOND;

    /** A longer gap than this is a laptop's lid or a debugger, and catching up would only get the player caught. */
    private static final int MOST_TICKS_OWED = 2 * Ticks.PER_SECOND;

    /** The time, and a way to wait. */
    interface Clock {
        long nanos();

        void sleep(long millis) throws InterruptedException;
    }

    public static final Clock SYSTEM = new Clock() {
        @Override
        public long nanos() {
            return System.nanoTime();
        }

        @Override
        public void sleep(long millis) throws InterruptedException {
            Thread.sleep(millis);
        }
    };

    private final Clock clock;
    private long nextTick;
    private long nextFrame;

    public TickClock(Clock clock) {
        this.clock = clock;
        nextTick = clock.nanos();
        nextFrame = nextTick;
    }

    /** How many ticks have fallen due since it was last asked. */
    public int ticksDue(long now) {
        if (now - nextTick < 0) {
            return 0;
        }
        long due = 1 + (now - nextTick) / TICK_NANOS;
        nextTick += due * TICK_NANOS;
        return due > MOST_TICKS_OWED ? 1 : (int) due;
    }

    /** Sleeps until at least one is due. */
    public int awaitTicks() {
        sleepUntil(nextTick);
        return Math.max(1, ticksDue(clock.nanos()));
    }

    /** Sleeps until the next of some frames a second, and says how many ticks are due, which may be none. */
    public int awaitFrame(int hertz) {
        if (hertz == Ticks.PER_SECOND) {
            return awaitTicks();
        }
        long period = TimeUnit.SECONDS.toNanos(1) / hertz;
        // Frames that were missed are not made up.
        nextFrame = clock.nanos() - nextFrame > 2 * period ? clock.nanos() : nextFrame + period;
        sleepUntil(nextFrame);
        return ticksDue(clock.nanos());
    }

    /** From 0 to 1: how much of the time to the next tick has gone. */
    public double share() {
        return Numbers.clamp(1 - (nextTick - clock.nanos()) / (double) TICK_NANOS, 0, 1);
    }

    private void sleepUntil(long nanos) {
        try {
            for (long left; (left = nanos - clock.nanos()) > 0; ) {
                long millis = (left + 999_999) / 1_000_000;
                // Windows wakes a thread only every 15.6 ms, unless it sleeps for a time that is not a multiple of ten.
                clock.sleep(millis % 10 == 0 ? millis - 1 : millis);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
