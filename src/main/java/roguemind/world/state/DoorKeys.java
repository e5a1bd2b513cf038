package roguemind.world.state;

import java.util.ArrayList;
import java.util.List;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;

/**
 * The keys not yet found, and the sealed door that they open.
 *
 * @param last the one taken last, or at first the nearest
 * @param door the middle of the sealed door, facing into the start room
 */
public record DoorKeys(List<DoorKey> left, DoorKey last, int lastTakenAt, int locksOpen, Pose door) {
    public static final int COUNT = 3;

    public DoorKeys {
        BadInput.unless(locksOpen >= 0 && locksOpen <= COUNT - left.size(), Message.of("damaged.locks"));
    }

    public int found() {
        return COUNT - left.size();
    }

    /** Whether the player has a key that is not in its lock yet. */
    public boolean inPocket() {
        return locksOpen < found();
    }

    /** The floor just in front of the sealed door. */
    public Point doorstep() {
        return door.at().moved(door.heading(), 1);
    }

    public DoorKeys taken(DoorKey key, int tick) {
        List<DoorKey> rest = new ArrayList<>(left);
        rest.remove(key);
        return new DoorKeys(List.copyOf(rest), key, tick, locksOpen, door);
    }

    public DoorKeys unlocked() {
        return new DoorKeys(left, last, lastTakenAt, locksOpen + 1, door);
    }
}
