package roguemind.content;

import java.util.List;
import java.util.stream.Stream;
import roguemind.core.EnumNames;

/** Something that Sam knows about the world. Each of a run's memories holds one, and it is gone from the building while that is lost. */
public enum Thing {
    FURNITURE,
    DOORS,
    WATER,
    THE_WAY,
    GROWING_UP,
    FEAR,
    SOUND,
    SHADOWS,
    COLOUR;

    public static final int MOST_FORGOTTEN = 6;

    /** Whether a capture takes it last, so that the look of the game is lost only by choice. */
    public boolean takenLast() {
        return compareTo(FEAR) >= 0;
    }

    /** Reads names with commas between them, or "none". */
    public static List<Thing> parse(String list) {
        return list.strip().equalsIgnoreCase("none")
                ? List.of()
                : Stream.of(list.split(",", -1))
                        .map(name -> EnumNames.parse(Thing.class, name.strip()))
                        .toList();
    }
}
