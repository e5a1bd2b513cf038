package roguemind.render.frame;

/**
 * How far a frame is from the last tick, for a screen that shows more frames than there are ticks.
 *
 * @param turn degrees to the right
 * @param seconds which are never above zero
 */
public record Shift(
        double x,
        double y,
        double eyeHeight,
        double turn,
        double pitch,
        double creatureX,
        double creatureY,
        double seconds) {
    public static final Shift NONE = new Shift(0, 0, 0, 0, 0, 0, 0, 0);
}
