package roguemind.world;

import java.util.Set;

/**
 * What the player does in one tick, whether that is a person, a script or a recording.
 *
 * @param forward from -1 to 1
 * @param strafe from -1 to 1, to the right
 * @param turn degrees to the right, added before moving
 * @param pitch degrees upward
 */
public record Command(double forward, double strafe, double turn, double pitch, Set<Action> actions) {
    public static final Command WAIT = new Command(0, 0, 0, 0, Set.of());

    public static Command of(Action action) {
        return new Command(0, 0, 0, 0, Set.of(action));
    }

    public boolean has(Action action) {
        return actions.contains(action);
    }

    /** The same move, with other actions. */
    public Command holding(Set<Action> others) {
        return new Command(forward, strafe, turn, pitch, others);
    }
}
