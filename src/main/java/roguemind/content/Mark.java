package roguemind.content;

/** The shape by which a sound is shown, most pressing first. */
public enum Mark {
    /** The creature is after the player. */
    ALARM,
    /** The creature is about. */
    DANGER,
    /** The creature has given up. */
    RELIEF,
    HAZARD,
    HOME,
    /** A piece of a knot has moved. */
    KNOT,
    DOOR,
    VOICE
}
