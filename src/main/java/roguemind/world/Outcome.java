package roguemind.world;

/** How a run stands. */
public enum Outcome {
    PLAYING,
    ESCAPED,
    LOST
}
