package roguemind.render.frame;

import roguemind.content.Prop;
import roguemind.render.pixel.Noise;

/** The ragged outline of a hole in a wall's surface, which is another in each place. */
public final class Tear {
    /** The broken plaster round it. */
    public static final double RIM_METRES = 0.022;

    public static final int RIM = 0xD8D0BC;
    /** A thicker box hangs in front of the hole. */
    public static final double THICKEST = 0.021;

    // In the column that was last looked at.
    public double top;
    public double bottom;

    private double halfWidth;
    private int salt;

    public void begin(Prop prop, double x, double y) {
        halfWidth = prop.width() / 2.0;
        salt = (int) (7 * x + 131 * y);
    }

    /** Looks some metres to the right of its middle. */
    public void lookAt(double across) {
        double out = across / halfWidth;
        double open = Math.max(0, 1 - out * out * (1 + 0.3 * ragged(across, 9, 7))) * (0.5 + 0.55 * halfWidth);
        double middle = 1.25 + 0.4 * ragged(across, 2, 0);
        top = middle
                + open
                        * (0.85
                                + 0.22 * ragged(across, 3.5f, 1)
                                + 0.14 * ragged(across, 11, 2)
                                + 0.04 * ragged(across, 37, 3));
        bottom = middle
                - open
                        * (0.85
                                + 0.25 * ragged(across, 4, 4)
                                + 0.14 * ragged(across, 13, 5)
                                + 0.05 * ragged(across, 41, 6));
    }

    private double ragged(double across, float aMetre, int line) {
        return Noise.smooth((float) (across + 5) * aMetre, line, salt);
    }
}
