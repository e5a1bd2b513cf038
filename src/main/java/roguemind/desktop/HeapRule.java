package roguemind.desktop;

/**
 * Decides how to shrink a heap that has outgrown its share. G1 can do it beside the game, but only roughly; a full collection
 * does it exactly, but stops every thread for most of a frame.
 */
final class HeapRule {
    /** Room for a usual run. It is doubled for one that needs more. */
    private static final long USUAL = 32 << 20;
    /** Past this, a full collection would be a long stutter, so the heap is left to Java. */
    private static final long LARGEST = 64 << 20;
    /** Shrinking beside the game leaves up to two of G1's regions too many. */
    private static final long ROUGHLY = 8 << 20;
    /** G1 answers pauses that come close together by growing the heap, and takes a second to heed a request to shrink it. */
    private static final double PATIENCE_SECONDS = 2;
    /** More than a save leaves behind, so something larger is under way, such as start-up. */
    private static final double NEARLY_FULL = 0.85;
    /** Two frames. Where collections take longer, smooth play is worth more than the memory. */
    private static final double STUTTER_SECONDS = 0.033;
    /** One proves nothing: the JVM skips a collection that comes while a picture is being copied to the screen. */
    private static final int MOST_FAILURES = 5;

    /** What to do now. */
    enum Trim {
        NONE,
        BESIDE_THE_GAME,
        FULL
    }

    private long share = USUAL;
    private int failures;
    /** What start-up left is collected at the first look. */
    private double withinShareAt = Double.NEGATIVE_INFINITY;

    private boolean dark;

    boolean givenUp() {
        return share > LARGEST;
    }

    /** Takes the heap's size and what is in it, in bytes, and whether the picture is black. */
    Trim at(double seconds, long size, long used, boolean nowDark) {
        // Nobody sees a pause in the dark, and it is followed by a rebuild of the whole floor, which needs the room.
        boolean darkened = nowDark && !dark;
        dark = nowDark;
        if (size <= share) {
            withinShareAt = seconds;
        }
        if (darkened || (size > share && used > share * NEARLY_FULL) || seconds - withinShareAt > PATIENCE_SECONDS) {
            return Trim.FULL;
        }
        return size > share + ROUGHLY ? Trim.BESIDE_THE_GAME : Trim.NONE;
    }

    /** Takes how long a full collection took, and the size that it left. */
    void collected(double seconds, long size) {
        if (size > share || (seconds > STUTTER_SECONDS && !dark)) {
            failures++;
        } else if (!dark) {
            failures = 0;
        }
        if (failures == MOST_FAILURES) {
            share *= 2;
            failures = 0;
        }
    }
}
