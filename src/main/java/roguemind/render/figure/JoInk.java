package roguemind.render.figure;

import roguemind.render.frame.Camera;
import roguemind.render.frame.Frame;
import roguemind.render.pixel.RgbMath;

/** Paints the parts of Jo with the creature's strokes, but in warm ink and wash, and finished. */
final class JoInk {
    static final int INK = 0x48281C;
    private static final int PENCIL = 0x30344C;
    private static final int PAPER = 0xDCD4BC;
    private static final double LINE_METRES = 0.005;

    static final int SKIN = 0xF0C4A0;
    private static final int BLUSH = 0xE8907C;
    static final int HAIR = 0x70402A;
    static final int CARDIGAN = 0xE0A840;
    static final int BLOUSE = 0xF4ECD8;
    static final int JEANS = 0x4C6488;
    static final int COAT = 0x607058;
    static final int SHOES = 0x60402C;

    private static final int MOST_STROKES = 16;
    private static final int FIELDS = 8;

    final LimbPainter limbs;

    private boolean forgotten;
    /** The strokes of the shape that is being built up. */
    private final double[] shape = new double[MOST_STROKES * FIELDS];

    private int length;

    JoInk(Frame frame) {
        limbs = new LimbPainter(frame);
    }

    /** In {@code pencil} she has been forgotten, and has no wash and no face. */
    void begin(Camera camera, int left, int right, boolean pencil) {
        forgotten = pencil;
        limbs.begin(camera, left, right, 0);
        limbs.drag(0.0035, 0);
    }

    void hand(double ahead, double aside, double up) {
        add(ahead - 0.01, aside, up, 0.017, ahead + 0.035, aside, up + 0.003, 0.022);
        for (int finger = 0; finger < 4; finger++) {
            double fan = 0.011 * (finger - 1.5);
            add(ahead + 0.04, aside, up + fan, 0.006, ahead + 0.1 - Math.abs(fan), aside + fan, up + 1.9 * fan, 0.005);
        }
        lay(SKIN);
    }

    void head(double up, double noticed) {
        add(-0.02, 0, up + 0.03, 0.09, -0.02, 0, up, 0.09);
        for (int side = -1; side <= 1; side += 2) {
            add(-0.01, side * 0.05, up + 0.02, 0.045, -0.01, side * 0.072, up - 0.085, 0.03);
        }
        lay(HAIR);
        add(0.02, 0, up + 0.012, 0.064, 0.035, 0, up - 0.038, 0.046);
        lay(SKIN);
        mark(HAIR, 256, 0.06, 0.02, up + 0.082, 0.055, -0.058, up + 0.035, 0.028);
        mark(HAIR, 256, 0.06, 0.015, up + 0.085, 0.05, 0.066, up + 0.04, 0.021);
        if (forgotten) {
            return;
        }
        double eyes = up - 0.006 + 0.012 * noticed;
        for (int side = -1; side <= 1; side += 2) {
            mark(BLUSH, 90, 0.07, side * 0.036, eyes - 0.03, 0.07, side * 0.04, eyes - 0.03, 0.014);
            mark(INK, 240, 0.075, side * 0.016, eyes + 0.002 * noticed, 0.068, side * 0.043, eyes, 0.0024);
            mark(
                    INK,
                    RgbMath.amount(noticed),
                    0.075,
                    side * 0.028,
                    eyes - 0.002,
                    0.075,
                    side * 0.028,
                    eyes - 0.005,
                    0.0055);
            mark(
                    HAIR,
                    200,
                    0.078,
                    side * 0.014,
                    eyes + 0.019 + 0.003 * noticed,
                    0.068,
                    side * 0.046,
                    eyes + 0.016,
                    0.002);
            mark(0xA84C44, 230, 0.08, 0, eyes - 0.058, 0.075, side * 0.018, eyes - 0.057 + 0.004 * noticed, 0.003);
        }
        mark(INK, 110, 0.092, -0.004, eyes - 0.034, 0.088, 0.006, eyes - 0.035, 0.002);
    }

    /** Adds a stroke to the shape. */
    void add(
            double ahead,
            double aside,
            double up,
            double radius,
            double toAhead,
            double toAside,
            double toUp,
            double toRadius) {
        shape[length++] = ahead;
        shape[length++] = aside;
        shape[length++] = up;
        shape[length++] = radius;
        shape[length++] = toAhead;
        shape[length++] = toAside;
        shape[length++] = toUp;
        shape[length++] = toRadius;
    }

    /** Paints the shape as one: a line round the whole of it, heavier underneath as a nib leaves it, and then its wash. */
    void lay(int colour) {
        limbs.brush.load(forgotten ? PENCIL : INK, 225, 0);
        trace(LINE_METRES, -0.5 * LINE_METRES);
        wash(colour);
    }

    /** Paints the shape with no line round it, as where one part grows out of another. */
    void wash(int colour) {
        limbs.brush.loadWash(forgotten ? PAPER : colour, 256);
        trace(0, 0);
        length = 0;
    }

    private void trace(double fatter, double lift) {
        for (int at = 0; at < length; at += FIELDS) {
            limbs.moveTo(shape[at], shape[at + 1], shape[at + 2] + lift, shape[at + 3] + fatter);
            limbs.lineTo(shape[at + 4], shape[at + 5], shape[at + 6] + lift, shape[at + 7] + fatter);
        }
    }

    void mark(
            int colour,
            int opacity,
            double ahead,
            double aside,
            double up,
            double toAhead,
            double toAside,
            double toUp,
            double radius) {
        limbs.brush.load(!forgotten ? colour : radius > LINE_METRES ? PAPER : PENCIL, opacity, 0.3);
        limbs.moveTo(ahead, aside, up, radius);
        limbs.lineTo(toAhead, toAside, toUp, radius);
    }
}
