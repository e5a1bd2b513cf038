package roguemind.core;

/** Something that a person typed or saved cannot be used. The message is one line for them, and names the cause. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadInput(String message) {
        super(message);
    }

    public BadInput(String message, Throwable cause) {
        super(message, cause);
    }

    public static void unless(boolean sound, String message) {
        if (!sound) {
            throw new BadInput(message);
        }
    }

    /** Java puts a replacement character for each byte of an argument or a variable that the locale has no letter for. */
    public static void unlessGarbled(String text, String what) {
        unless(
                text.indexOf('\uFFFD') < 0,
                what
                        + " has letters that the system's locale could not pass on. Use a UTF-8 locale, such as LC_ALL=C.UTF-8");
    }
}
