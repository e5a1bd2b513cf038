package roguemind.render.pixel;

/**
 * A colour spread over a long, with 8 spare bits above each channel, so that one multiplication scales all three. Green is at
 * bit 0, blue at 24 and red at 40: once scaled by 256ths, the two halves of the long fold straight into 0xRRGGBB.
 */
public final class WideRgb {
    private static final long GREEN = 0xFF;
    private static final long BLUE = 0xFFL << 24;
    private static final long RED = 0xFFL << 40;
    /** The whole parts of channels that are in 256ths. */
    public static final long WHOLES = (RED | GREEN | BLUE) << 8;

    private WideRgb() {}

    public static long of(int colour) {
        return (((long) colour << 24) | (colour >>> 8)) & (RED | GREEN | BLUE);
    }

    /** A share of a colour, in 256ths. */
    public static long scaled(int colour, double share) {
        long by = (long) (share * 65536);
        return (((RgbMath.red(colour) * by) >> 8) << 40)
                | (((RgbMath.blue(colour) * by) >> 8) << 24)
                | ((RgbMath.green(colour) * by) >> 8);
    }

    /** From channels in 256ths, masked with {@link #WHOLES}. */
    public static int colour(long scaled, long wholes) {
        long whole = scaled & wholes;
        return (int) (whole | (whole >>> 32));
    }

    public static long tinted(long channels, int tint) {
        long green = (channels & GREEN) * RgbMath.green(tint);
        long blue = (channels & BLUE) * RgbMath.blue(tint);
        long red = (channels & RED) * RgbMath.red(tint);
        return ((green + blue + red) & WHOLES) >>> 8;
    }
}
