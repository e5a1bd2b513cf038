package roguemind.rules;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import roguemind.core.geometry.Place;
import roguemind.memory.Way;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Heard;
import roguemind.world.SavedParts;

/** One of the things that happen in a tick. Items and scenes are rules too. Each overrides only what it needs. */
public interface Rule {
    /** Which ticks it plays in. */
    enum When {
        FREE,
        CAUGHT,
        ALWAYS
    }

    default When when() {
        return When.FREE;
    }

    /** Once, when a run is begun or opened, for what a save does not hold. */
    default void open(boolean newRun) {}

    default void tick(Command command) {}

    /** Hears every event, as soon as it is emitted. */
    default void hear(Event event) {}

    /** Puts its state, which is a record, under the name by which it asks {@link SavedParts} for it. */
    default void save(Map<String, Object> parts) {}

    /** Places whose leaves no forgetting may touch. */
    default List<Place> spares() {
        return List.of();
    }

    /** Whether the player may make a way through this wall without losing a memory. */
    default boolean waivesCost(Way way) {
        return false;
    }

    default boolean holdsOffSlipping() {
        return false;
    }

    /** Its turn to ask something of the creature, just before that thinks. Says whether the director should keep out. */
    default boolean steer() {
        return false;
    }

    /** Whether the creature is to notice nothing that does not touch it, and be sent to no hunt. */
    default boolean dullsCreature() {
        return false;
    }

    /** Whether the creature is to stand just as it is in this tick. */
    default boolean holdsCreatureStill() {
        return false;
    }

    default boolean closesEyes() {
        return false;
    }

    default boolean offersPin() {
        return false;
    }

    /** What it is making heard just now. */
    default Optional<Heard> sound() {
        return Optional.empty();
    }
}
