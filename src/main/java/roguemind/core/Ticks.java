package roguemind.core;

/** The game's only clock: sixty ticks a second. */
public final class Ticks {
    public static final int PER_SECOND = 60;

    /** Earlier than any run, and still safe to subtract from. */
    public static final int LONG_AGO = -1_000_000;

    private Ticks() {}

    public static int of(double seconds) {
        return (int) Math.round(seconds * PER_SECOND);
    }

    public static double seconds(int ticks) {
        return ticks / (double) PER_SECOND;
    }
}
