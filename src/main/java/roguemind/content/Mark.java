package roguemind.content;

/** The kinds of sound that are captioned, most pressing first. Only danger and home are also drawn as marks. */
public enum Mark {
    /** The creature is after the player. */
    ALARM,
    /** The creature is about. */
    DANGER,
    /** The creature has given up. */
    RELIEF,
    HAZARD,
    /** The place that the player is looking for. */
    HOME,
    /** A piece of a knot has moved. */
    KNOT,
    DOOR,
    VOICE
}
