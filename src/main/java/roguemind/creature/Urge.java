package roguemind.creature;

/** How strongly the creature is asked to change its mind, weakest first. Each {@link Mood} says which it gives way to. */
public enum Urge {
    /** Only if it has nothing better to do. */
    WHIM,
    /** Even from its sleep, but not from a hunt. */
    SUMMONS,
    /** Even from a hunt, but not from fright. */
    LURE,
    /** Whatever it is doing. */
    FORCE
}
