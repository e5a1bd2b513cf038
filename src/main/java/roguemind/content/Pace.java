package roguemind.content;

/** How the player is moving. */
public enum Pace {
    STILL,
    CREEPING,
    WALKING,
    RUNNING
}
