package roguemind.world.state;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import roguemind.core.BadInput;
import roguemind.core.IfAbsent;
import roguemind.core.Message;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;

/**
 * The keys not yet found, and the sealed door that they open.
 *
 * @param last the one taken last, or at first the nearest
 * @param door the middle of the sealed door, facing into the start room
 * @param turningSince the tick at which the player began to turn a lock, if they are still at it, or at which the door began to open
 */
public record DoorKeys(
        List<DoorKey> left,
        DoorKey last,
        int lastTakenAt,
        int locksOpen,
        Pose door,
        @IfAbsent("[]") Optional<Integer> turningSince) {
    public static final int COUNT = 3;

    // With the last key in hand.
    private static final int LOCK_TICKS = Ticks.of(4);
    private static final int DOOR_TICKS = Ticks.of(5);
    private static final double STAYS_METRES = 2.6;
    private static final double FACES_DEGREES = 80;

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

    /** Whether someone can work the last locks from a pose: near them, and with their back to the room. */
    public boolean workableFrom(Pose pose) {
        return within(pose.at()) && Math.abs(Angles.turn(pose.heading(), door.heading() + 180)) <= FACES_DEGREES;
    }

    /** Whether a point is near enough to work the locks, or to leave. */
    public boolean within(Point at) {
        return at.distanceTo(doorstep()) <= STAYS_METRES;
    }

    public DoorKeys taken(DoorKey key, int tick) {
        List<DoorKey> rest = new ArrayList<>(left);
        rest.remove(key);
        return new DoorKeys(List.copyOf(rest), key, tick, locksOpen, door, turningSince);
    }

    public DoorKeys unlocked() {
        return new DoorKeys(left, last, lastTakenAt, locksOpen + 1, door, Optional.empty());
    }

    public DoorKeys turning(Optional<Integer> since) {
        return new DoorKeys(left, last, lastTakenAt, locksOpen, door, since);
    }

    /** How long the next lock takes to turn, or after the last, the door to open. */
    public int turnTicks() {
        return locksOpen == COUNT ? DOOR_TICKS : LOCK_TICKS;
    }

    /** The ticks until the door is open if the turning goes on, or 0 if nothing is turning. */
    public int ticksToOpen(int tick) {
        return turningSince.isEmpty()
                ? 0
                : Math.max(0, turningSince.get() + (COUNT - locksOpen) * LOCK_TICKS + DOOR_TICKS - tick);
    }

    /** From 0 to 1: how far that has got. */
    public double turned(int tick) {
        return turningSince.isEmpty() ? 0 : Numbers.ramp(tick - turningSince.get(), 0, turnTicks());
    }
}
