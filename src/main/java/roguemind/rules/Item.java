package roguemind.rules;

import java.util.Optional;
import roguemind.core.Dice;
import roguemind.world.Heard;
import roguemind.world.state.Inventory;

/** Something to carry. Its name is also that of its prop, and of its words after {@code item.}. */
public interface Item extends Rule {
    /** What came of trying to use an item. */
    enum Result {
        REFUSED,
        USED,
        /** The item was put down, and is no longer carried. */
        SET_DOWN
    }

    String name();

    /** From this second of a run on, the item moves toward the player whenever its room is rebuilt. */
    int dueSeconds();

    Result use();

    default int uses() {
        return Inventory.ENDLESS;
    }

    /** Whether a new run has this item. */
    boolean appears(Dice dice);

    /** Whether this is a moment for it, so that the hand that holds it is raised. */
    boolean wanted();

    /** The sound that the item is making just now, as the player hears it. */
    default Optional<Heard> sound() {
        return Optional.empty();
    }

    default boolean takeable() {
        return true;
    }
}
