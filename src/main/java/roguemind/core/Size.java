package roguemind.core;

import java.util.Locale;

/** A size in pixels. */
public record Size(int width, int height) {
    private static final int SMALLEST = 64;
    private static final int LARGEST = 8192;

    /** From text such as 480x270. */
    public static Size parse(String text) {
        String typed = text.replace(" ", "").toLowerCase(Locale.ROOT);
        BadInput.unless(typed.matches("[0-9]{1,5}x[0-9]{1,5}"), "'" + text + "' is not a size such as 480x270");
        int cross = typed.indexOf('x');
        Size size = new Size(Integer.parseInt(typed.substring(0, cross)), Integer.parseInt(typed.substring(cross + 1)));
        BadInput.unless(
                Math.min(size.width, size.height) >= SMALLEST && Math.max(size.width, size.height) <= LARGEST,
                "each side of " + typed + " must be from " + SMALLEST + " to " + LARGEST);
        return size;
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
