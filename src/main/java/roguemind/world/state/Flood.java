package roguemind.world.state;

import roguemind.content.Prop;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.core.Numbers;
import roguemind.core.Ticks;

/** The water that rises with the third key.
 *
 * @param risen ticks for which it has been rising to the chest
 * @param drowning ticks for which it has then been rising over the head, less those in which the player has won it back
 */
public record Flood(int risen, int drowning) {
    public static final Flood NONE = new Flood(0, 0);
    public static final int RISES_TICKS = Ticks.of(55);
    public static final int DROWNS_TICKS = Ticks.of(40);
    private static final double WADING_METRES = 0.6;
    private static final double CHEST_METRES = 1.1;
    private static final double OVER_THE_HEAD_METRES = 1.62;

    public Flood {
        BadInput.unless(
                risen >= 0 && risen <= RISES_TICKS && drowning >= 0 && drowning <= DROWNS_TICKS,
                Message.of("damaged.wrong-kind"));
    }

    public double metres() {
        return CHEST_METRES * risen / RISES_TICKS + (OVER_THE_HEAD_METRES - CHEST_METRES) * drowning / DROWNS_TICKS;
    }
    /** Whether the water is deep enough for a thing to be waded over, and so no cover either. */
    public boolean sinks(Prop prop) {
        return prop.outline().low() && metres() > Math.min(prop.outline().top(), WADING_METRES);
    }

    /** From 0 to 1: how far in the lamps have failed, from the edges of the floor toward its middle. */
    public double lampsFailed() {
        return Numbers.ramp(risen, 0, 0.6 * RISES_TICKS);
    }
}
