package roguemind.rules;

import roguemind.core.Dice;
import roguemind.world.state.Inventory;

/** Something to carry. Its name is also that of its prop, and of its words {@code item.} and {@code teach.}. */
public interface Item extends Rule {
    /** What came of trying it. */
    enum Result {
        REFUSED,
        USED,
        /** It is no longer carried. */
        SET_DOWN
    }

    String name();

    /** From this second of a run on, it moves toward the player whenever it is forgotten. */
    int dueSeconds();

    Result use();

    default int uses() {
        return Inventory.ENDLESS;
    }

    /** Whether a new run has one. */
    default boolean appears(Dice dice) {
        return true;
    }

    default boolean carriedFromTheStart() {
        return false;
    }

    default boolean takeable() {
        return true;
    }
}
