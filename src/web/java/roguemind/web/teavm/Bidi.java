package roguemind.web.teavm;

/** Stands in for {@link java.text.Bidi}, for words and numbers with no marks of direction. */
public final class Bidi {
    private final String text;
    private final int base;

    public Bidi(String text, int flags) {
        this.text = text;
        base = Math.max(0, nearest(0, 1));
    }

    /** Whether the nearest letter one way is read from the right, as 1 or 0, or -1 if there is none. */
    private int nearest(int from, int way) {
        for (int at = from; at >= 0 && at < text.length(); at += way) {
            if (Character.isLetter(text.charAt(at))) {
                return Character.getDirectionality((int) text.charAt(at)) == Character.DIRECTIONALITY_RIGHT_TO_LEFT
                        ? 1
                        : 0;
            }
        }
        return -1;
    }

    public int getBaseLevel() {
        return base;
    }

    public int getLevelAt(int at) {
        int before = nearest(at, -1) < 0 ? base : nearest(at, -1);
        if (Character.isDigit(text.charAt(at))) {
            return before == 1 || base == 1 ? 2 : 0;
        }
        int side = before == nearest(at, 1) ? before : base;
        return side == 1 ? 1 : 2 * base;
    }
}
