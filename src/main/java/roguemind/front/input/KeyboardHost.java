package roguemind.front.input;

/** What the keyboard and the mouse's buttons ask of the program round them. */
public interface KeyboardHost {
    /** Whether a run is on the screen, with no menu over it. */
    boolean playing();

    /** Whether a menu's box for text has the keyboard. */
    boolean typing();

    Bindings bindings();

    /** A key or a mouse button has gone down. */
    void keyboardUsed();

    void switchScreen();

    void screenshot();

    void toggleFrameTimes();

    void pause();

    /** A key or button that is the menu's to deal with. */
    void menuKey(KeyPress press);
}
