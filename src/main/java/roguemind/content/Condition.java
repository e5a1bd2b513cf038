package roguemind.content;

import java.util.List;
import java.util.stream.Stream;
import roguemind.core.EnumNames;

/** A change to how a run is played. Any can be combined, and wins unlock them in this order. */
public enum Condition {
    /** The creature moves only when it is not seen, and staring at it makes the player blink. */
    STATUE,
    /** The lights are out, but for those of rooms that never change, and the camera is in hand from the start. */
    DARK,
    /** Until it hunts, the creature sounds like home. */
    MIMIC,
    /** Only the room that the player is in stays in mind. */
    ONE_ROOM,
    /** All seven memories begin lost, about the top floor. */
    SPENT,
    NO_MAP;

    /** The first win unlocks two, and each later one another. */
    public int winsNeeded() {
        return Math.max(1, ordinal());
    }

    /** From {@code none}, or names with commas between. */
    public static List<Condition> parse(String text) {
        return text.strip().equalsIgnoreCase("none")
                ? List.of()
                : Stream.of(text.split(",", -1))
                        .map(tag -> EnumNames.parse(Condition.class, tag))
                        .toList();
    }
}
