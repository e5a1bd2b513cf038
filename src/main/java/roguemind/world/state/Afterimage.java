package roguemind.world.state;

import roguemind.core.Ticks;
import roguemind.memory.RememberedRoom;

/**
 * A remembered room that hangs over the real one, and burns away.
 *
 * @param burnsFrom until this tick it hangs whole
 * @param heading where the player was looking, which is where the burning starts
 * @param counted whether it has been large enough to be an event
 */
public record Afterimage(RememberedRoom room, int since, int burnsFrom, double heading, boolean counted) {
    public static final int FADES_IN_TICKS = Ticks.of(0.25);
    /** This long after an afterimage starts to burn, the whole of it has caught, and only red lines are left. */
    public static final int CAUGHT_TICKS = Ticks.of(1.2);

    public static final int BURNS_TICKS = Ticks.of(1.7);
}
