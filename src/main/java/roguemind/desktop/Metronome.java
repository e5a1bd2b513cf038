package roguemind.desktop;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import roguemind.core.Ticks;

/** Keeps the game at sixty ticks a second. A slow machine gets fewer frames, and never a slower game. */
final class Metronome {
    static final long TICK_NANOS = TimeUnit.SECONDS.toNanos(1) / Ticks.PER_SECOND;

    /** A longer gap than this is a laptop's lid or a debugger, and catching up would only get the player caught. */
    private static final int MOST_TICKS_OWED = 2 * Ticks.PER_SECOND;

    private long nextTick;

    Metronome(long now) {
        nextTick = now;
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
    int awaitTicks() {
        int due;
        while ((due = ticksDue(System.nanoTime())) == 0) {
            LockSupport.parkNanos(nextTick - System.nanoTime());
        }
        return due;
    }
}
