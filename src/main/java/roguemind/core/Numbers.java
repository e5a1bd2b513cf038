package roguemind.core;

/** The arithmetic that Java 8's Math lacks. */
public final class Numbers {
    private Numbers() {}

    public static int clamp(int value, int least, int most) {
        return Math.max(least, Math.min(most, value));
    }

    public static double clamp(double value, double least, double most) {
        return value < least ? least : value > most ? most : value;
    }

    /** How far the value is from {@code zeroAt} toward {@code oneAt}, held between 0 and 1. */
    public static double ramp(double value, double zeroAt, double oneAt) {
        return clamp((value - zeroAt) / (oneAt - zeroAt), 0, 1);
    }

    /** Steps a value toward a target without passing it. */
    public static double approach(double value, double target, double step) {
        return value + clamp(target - value, -step, step);
    }
}
