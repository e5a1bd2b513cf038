package roguemind.render.pixel;

import roguemind.core.Numbers;

/** Arithmetic on colours packed as 0xRRGGBB. Amounts run from 0 to 256. */
public final class RgbMath {
    private RgbMath() {}

    /** Red and blue are far enough apart to share one multiplication. */
    public static int mix(int from, int to, int amount) {
        int keep = 256 - amount;
        int redBlue = ((from & 0xFF00FF) * keep + (to & 0xFF00FF) * amount) & 0xFF00FF00;
        int green = ((from & 0xFF00) * keep + (to & 0xFF00) * amount) & 0xFF0000;
        return (redBlue | green) >>> 8;
    }

    public static int dim(int colour, int amount) {
        return ((((colour & 0xFF00FF) * amount) & 0xFF00FF00) | (((colour & 0xFF00) * amount) & 0xFF0000)) >>> 8;
    }

    /** The colour of a surface under a light. */
    public static int lit(int colour, int light) {
        int red = ((colour & 0xFF0000) * red(light)) & 0xFF000000;
        int green = ((colour & 0xFF00) * green(light)) & 0xFF0000;
        return (red | green | (blue(colour) * blue(light))) >>> 8;
    }

    /** How different two colours are, summed over the channels. */
    public static int apart(int a, int b) {
        return Math.abs(red(a) - red(b)) + Math.abs(green(a) - green(b)) + Math.abs(blue(a) - blue(b));
    }

    /** The sum of the channels. */
    public static int brightness(int colour) {
        return red(colour) + green(colour) + blue(colour);
    }

    public static int scaled(int colour, double factor) {
        return of(red(colour) * factor, green(colour) * factor, blue(colour) * factor);
    }

    public static int of(double red, double green, double blue) {
        return (channel(red) << 16) | (channel(green) << 8) | channel(blue);
    }

    private static int channel(double value) {
        return Numbers.clamp((int) value, 0, 255);
    }

    public static int amount(double share) {
        return Numbers.clamp((int) (share * 256), 0, 256);
    }

    public static int red(int colour) {
        return (colour >> 16) & 255;
    }

    public static int green(int colour) {
        return (colour >> 8) & 255;
    }

    public static int blue(int colour) {
        return colour & 255;
    }
}
