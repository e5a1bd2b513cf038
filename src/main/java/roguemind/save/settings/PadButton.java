package roguemind.save.settings;

/** A gamepad's button, by its place. What is printed on it differs from maker to maker. */
public enum PadButton implements Input {
    SOUTH,
    EAST,
    WEST,
    NORTH,
    BACK,
    START,
    LEFT_STICK,
    RIGHT_STICK,
    LEFT_SHOULDER,
    RIGHT_SHOULDER,
    LEFT_TRIGGER,
    RIGHT_TRIGGER,
    UP,
    DOWN,
    LEFT,
    RIGHT
}
