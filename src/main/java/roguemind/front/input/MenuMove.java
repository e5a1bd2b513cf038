package roguemind.front.input;

/** What a key or a gamepad asks of a menu. */
public enum MenuMove {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    CHOOSE,
    BACK
}
