package roguemind.world.state;

import roguemind.core.Numbers;
import roguemind.core.Ticks;

/**
 * The player's eyelids. Held shut for two seconds by someone standing still, they let go of nearly everything.
 *
 * @param lids from 0, open, to the ticks of a blink
 * @param held ticks for which they have been closing, with no step taken
 */
public record Eyes(int lids, int held) {
    public static final int FORGET_TICKS = Ticks.of(2);
    public static final Eyes OPEN = new Eyes(0, 0);
    public static final int BLINK_TICKS = Ticks.of(0.4);

    /** From 0, wide open, to 1. */
    public double closure() {
        return lids / (double) BLINK_TICKS;
    }

    public boolean shut() {
        return lids >= BLINK_TICKS;
    }

    /** From 0 to 1, at which the building has changed. */
    public double forgetting() {
        return Math.min(1, held / (double) FORGET_TICKS);
    }

    /** A tick later. */
    public Eyes next(boolean closing, boolean still) {
        return new Eyes(
                Numbers.clamp(lids + (closing ? 1 : -1), 0, BLINK_TICKS),
                closing && still ? Math.min(held + 1, FORGET_TICKS + 1) : 0);
    }
}
