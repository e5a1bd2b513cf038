package roguemind.world.state;

import roguemind.core.IfAbsent;
import roguemind.core.Ticks;

/** How often the player has been caught, and when last. A capture is a close-up, a blackout, and then waking. Drowning counts as one. */
public record Capture(
        int count,
        int caughtAt,
        @IfAbsent("false") boolean drowned,
        @IfAbsent("in-the-open") Kind kind) {
    /** How the creature took the player, which is how it is shown. */
    public enum Kind {
        IN_THE_OPEN,
        FROM_BEHIND,
        FROM_COVER,
        FROM_THE_WATER
    }

    public static final int CLOSE_UP_TICKS = Ticks.of(2.1);
    public static final int WAKE_TICKS = Ticks.of(3);
    public static final Capture NEVER = new Capture(0, Ticks.LONG_AGO, false, Kind.IN_THE_OPEN);

    public int ticksSince(int tick) {
        return tick - caughtAt;
    }

    public boolean holds(int tick) {
        return ticksSince(tick) < WAKE_TICKS;
    }
}
