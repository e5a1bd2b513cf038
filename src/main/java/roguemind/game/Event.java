package roguemind.game;

import roguemind.core.Rect;

/** Something that happened in a tick. */
public sealed interface Event {
    int tick();

    /** The moments that need no more than a name. */
    enum Type {
        KEY_TAKEN,
        LOCK_OPENED,
        OPENING_ENDED,
        CHANGE_MET,
        CREATURE_MET,
        CREATURE_NOTICED,
        HUNT_BEGAN,
        HUNT_ENDED,
        CAUGHT,
        WOKE,
        MAP_LIED,
        NOTE_READ,
        ITEM_TAKEN,
        ITEM_USED,
        EYES_SHUT,
        LIFT_RIDDEN,
        DOOR_SLAMMED,
        ESCAPED,
        LOST
    }

    record Moment(int tick, Type type) implements Event {}

    /** {@code roomsSeen} counts those that the player had seen, of the rooms that stood there. */
    record SectorForgotten(int tick, int floor, Rect area, int roomsSeen) implements Event {}

    /** A sound that happens once. Those that go on are in {@link Hearing#ongoing}. */
    record Sounded(int tick, Heard heard) implements Event {}

    default boolean is(Type type) {
        return this instanceof Moment moment && moment.type() == type;
    }
}
