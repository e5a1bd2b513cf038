package roguemind.desktop.pad;

/** What a gamepad asks of a menu. */
public enum MenuMove {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    CHOOSE,
    BACK
}
