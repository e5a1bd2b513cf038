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
}
