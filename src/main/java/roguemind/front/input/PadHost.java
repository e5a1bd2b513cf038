package roguemind.front.input;

/** What a gamepad asks of the program round it. */
public interface PadHost {
    /** Whether a run is on the screen, with no menu over it. */
    boolean playing();

    void pause();

    void move(MenuMove move);

    /** A pad has come or gone, or has been taken up or put down. */
    void padChanged();
}
