package roguemind.creature;

/** How strongly a rule asks the creature to change its mood, weakest first. Each {@link Mood} says which can interrupt it. */
public enum Priority {
    /** Interrupts only idling. */
    LOW,
    /** Also wakes the creature, but does not end a hunt. */
    MEDIUM,
    /** Also ends a hunt, but not a flight. */
    HIGH,
    /** Interrupts anything that a creature which is there can be doing. */
    FORCED,
    /** Brings back one that has been forgotten. */
    FORMING
}
