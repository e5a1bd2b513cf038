package roguemind.game;

/** How a run stands. */
public enum Outcome {
    PLAYING,
    ESCAPED,
    LOST
}
