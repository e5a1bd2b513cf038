package roguemind.core.geometry;

import org.hipparchus.util.FastMath;

/** Trigonometry in degrees. It is all plain Java, so that one seed gives one run on every machine. In a browser, StrictMath is the browser's own. */
public final class Angles {
    // Math.toRadians rounds differently before Java 9.
    private static final double RADIANS = Math.PI / 180;

    private Angles() {}

    public static double cos(double degrees) {
        return sin(degrees + 90);
    }

    /** It folds the angle into the first quadrant, beyond which FastMath allocates. */
    public static double sin(double degrees) {
        double turned = wrap(degrees);
        double half = turned < 180 ? turned : turned - 180;
        double sine = FastMath.sin(Math.min(half, 180 - half) * RADIANS);
        return turned <= 180 ? sine : -sine;
    }

    public static double of(double dx, double dy) {
        return wrap(FastMath.atan2(dy, dx) / RADIANS);
    }

    /** The same heading, from 0 up to 360. */
    public static double wrap(double degrees) {
        // The same as (degrees % 360 + 360) % 360, in which each remainder is a slow call.
        double turned = (Math.abs(degrees) < 360 ? degrees : degrees % 360) + 360;
        return turned < 360 ? turned : turned < 720 ? turned - 360 : 0;
    }

    /** The shorter turn between two headings, from -180 to 180. */
    public static double turn(double from, double to) {
        return wrap(to - from + 180) - 180;
    }

    /** Turns a heading toward another by the shorter way, and by no more than some degrees. */
    public static double approach(double from, double to, double most) {
        return wrap(from + Math.max(-most, Math.min(most, turn(from, to))));
    }
}
