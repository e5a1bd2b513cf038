package roguemind.front.page;

/** The menus' colours. */
public final class Ink {
    public static final int CREAM = 0xF8F0D0;
    public static final int FAINT = 0xC4BA98;
    public static final int ALARM = 0xFF9880;
    static final int GOLD = 0xFFC850;
    static final int SHADE = 0x14120C;
    static final int WELL = 0x2C2818;
    static final int TRACK = 0x6C6448;

    private Ink() {}
}
