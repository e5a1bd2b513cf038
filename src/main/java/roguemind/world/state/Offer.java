package roguemind.world.state;

import roguemind.core.BadInput;
import roguemind.core.Message;

/**
 * Two memories, of which one is the price of what shut eyes are doing. They are shown while it is being done, and once it is done the offer is
 * {@code open}: the player leans toward one, and it goes when their eyes open.
 *
 * @param lean from -1, to the left, to 1
 */
public record Offer(String left, String right, Memories.Cause cause, boolean open, double lean) {
    /** A hand that only trembles has not chosen. */
    private static final double LEAST_LEAN = 0.2;

    public Offer {
        BadInput.unless(Math.abs(lean) <= 1, Message.of("damaged.wrong-kind"));
    }

    public String chosen() {
        return lean > LEAST_LEAN ? right : left;
    }
}
