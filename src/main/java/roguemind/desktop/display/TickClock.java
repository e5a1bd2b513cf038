package roguemind.desktop.display;

import java.util.concurrent.TimeUnit;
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

    public TickClock(Clock clock) {
        this.clock = clock;
        nextTick = clock.nanos();
    }

    /** How many ticks have fallen due since it was last asked. */
    int ticksDue(long now) {
        if (now - nextTick < 0) {
            return 0;
        }
        long due = 1 + (now - nextTick) / TICK_NANOS;
        nextTick += due * TICK_NANOS;
        return due > MOST_TICKS_OWED ? 1 : (int) due;
    }

    /** Sleeps until at least one is due. */
    public int awaitTicks() {
        int due;
        try {
            while ((due = ticksDue(clock.nanos())) == 0) {
                long millis = Math.max(1, (nextTick - clock.nanos() + 999_999) / 1_000_000);
                // Windows wakes a thread only every 15.6 ms, unless it sleeps for a time that is not a multiple of ten.
                clock.sleep(millis % 10 == 0 ? millis - 1 : millis);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return 1;
        }
        return due;
    }
}
