package roguemind.world.state;

import roguemind.core.Ticks;

/** How often the player has been caught, and when last. A capture is a close-up, a blackout, and then waking. */
public record Capture(int count, int caughtAt) {
    public static final int CLOSE_UP_TICKS = Ticks.of(1.4);
    public static final int WAKE_TICKS = Ticks.of(3);
    public static final Capture NEVER = new Capture(0, Ticks.LONG_AGO);

    public int ticksSince(int tick) {
        return tick - caughtAt;
    }

    public boolean holds(int tick) {
        return ticksSince(tick) < WAKE_TICKS;
    }
}
