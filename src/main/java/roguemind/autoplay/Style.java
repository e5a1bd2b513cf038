package roguemind.autoplay;

/** The built-in players. */
public enum Style {
    /** Walks unless it is hunted, and pauses as a person would. */
    EXPLORER,
    /** The explorer with the sound off, who has only what is drawn. */
    MUTED,
    /** The explorer, always sprinting and never pausing. */
    SPRINTER,
    /** A first-time player: slower to react, blind to the map's meaning, and often through the wrong doorway. */
    NOVICE,
    /** Opens the first lock, finishes the opening, and stands still. */
    IDLE
}
