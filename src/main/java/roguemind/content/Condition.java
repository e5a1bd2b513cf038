package roguemind.content;

import java.util.List;
import java.util.stream.Stream;
import roguemind.core.EnumNames;

/** A change to how a run is played. Each has a class in the package conditions. Any can be combined, and wins unlock them in this order. */
public enum Condition {
    STATUE,
    DARK,
    MIMIC,
    ONE_ROOM,
    SPENT,
    NO_MAP;

    /** The first win unlocks two, and each later one another. */
    public int winsNeeded() {
        return Math.max(1, ordinal());
    }

    boolean allows(KnotKind knot) {
        return this != NO_MAP || knot != KnotKind.MAP_DOOR;
    }

    public boolean allows(Thing forgotten) {
        return this != NO_MAP || forgotten != Thing.THE_WAY;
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
