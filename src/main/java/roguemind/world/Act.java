package roguemind.world;

/** The part of a run that the player has reached, in order. */
public enum Act {
    /** The first rooms, until there is a way into the building. */
    OPENING,
    /** Looking for the two far keys. */
    SEARCH,
    /** The way home with every key, while the water rises. */
    FLOOD,
    /** From first seeing the creature at the locks. */
    DOOR,
    /** The run is won or lost. */
    ENDING;

    public boolean hasAllKeys() {
        return this == FLOOD || this == DOOR;
    }
}
