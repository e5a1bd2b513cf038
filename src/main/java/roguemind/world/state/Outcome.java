package roguemind.world.state;

/** How a run stands. */
public enum Outcome {
    PLAYING,
    ESCAPED,
    LOST
}
