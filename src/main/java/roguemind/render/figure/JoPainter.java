package roguemind.render.figure;

import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Point;
import roguemind.render.frame.Frame;
import roguemind.render.pixel.Noise;
import roguemind.render.pixel.RgbMath;

/** Poses and paints Jo with the creature's strokes, but in warm ink and wash, and finished. */
public final class JoPainter {
    private static final int INK = 0x48281C;
    private static final int PENCIL = 0x30344C;
    private static final int PAPER = 0xDCD4BC;
    private static final double LINE_METRES = 0.005;

    private static final int SKIN = 0xF0C4A0;
    private static final int BLUSH = 0xE8907C;
    private static final int HAIR = 0x70402A;
    private static final int CARDIGAN = 0xE0A840;
    private static final int BLOUSE = 0xF4ECD8;
    private static final int JEANS = 0x4C6488;
    private static final int COAT = 0x607058;
    private static final int SHOES = 0x60402C;

    private static final int MOST_STROKES = 16;
    private static final int FIELDS = 8;

    private final Frame frame;
    private final LimbPainter limbs;

    private boolean forgotten;
    /** The strokes of the shape that is being built up. */
    private final double[] shape = new double[MOST_STROKES * FIELDS];

    private int length;

    public JoPainter(Frame frame) {
        this.frame = frame;
        limbs = new LimbPainter(frame);
    }

    /**
     * Paints her on her chair.
     *
     * @param noticed from 0, with her eyes on the crossword, to 1, with them on the player and a hand held out
     * @param pencil whether she has been forgotten, and so has no wash and no face
     */
    public void sitting(Point seat, double heading, double noticed, boolean pencil) {
        begin(seat, heading, pencil);
        double breath = 0.004 * Math.sin(frame.fog.seconds * 1.6);
        double lean = 0.03 + 0.06 * noticed;
        for (int side = -1; side <= 1; side += 2) {
            add(0.34 + 0.03 * side, side * 0.05, 0.04, 0.036, 0.47 + 0.03 * side, side * 0.07, 0.03, 0.028);
        }
        lay(SHOES);
        for (int side = -1; side <= 1; side += 2) {
            add(0.36, side * 0.055, 0.53, 0.058, 0.34 + 0.03 * side, side * 0.05, 0.08, 0.038);
            add(0.02, side * 0.07, 0.55, 0.08, 0.36, side * 0.055, 0.54, 0.06);
        }
        lay(JEANS);
        add(lean + 0.02, 0, 0.98 + breath, 0.03, lean + 0.03, 0, 1.08, 0.028);
        lay(SKIN);
        double reach = 0.27 + 0.2 * noticed;
        double reachUp = 0.74 - 0.03 * noticed;
        add(-0.04, 0, 0.69, 0.125, lean - 0.03, 0, 0.88 + breath, 0.112);
        sleeve(-1, lean, breath, 0.25, -0.09, 0.72 - 0.07 * noticed);
        sleeve(1, lean, breath, reach, 0.09 - 0.05 * noticed, reachUp);
        lay(CARDIGAN);
        mark(INK, 170, lean + 0.02, -0.105, 0.86, 0.06, -0.125, 0.75, 0.002);
        mark(INK, 170, 0.06, -0.125, 0.75, 0.21, -0.075, 0.75 - 0.07 * noticed, 0.002);
        mark(INK, 150, 0.085, 0, 0.88, 0.09, 0.005, 0.66, 0.002);
        add(lean + 0.07, 0, 0.9, 0.004, lean + 0.06, 0, 0.975 + breath, 0.026);
        lay(BLOUSE);
        crossword(noticed);
        hand(0.25, -0.09, 0.72 - 0.07 * noticed);
        hand(reach, 0.09 - 0.05 * noticed, reachUp);
        double turn =
                Angles.turn(heading, Math.toDegrees(Math.atan2(frame.camera.y - seat.y(), frame.camera.x - seat.x())));
        limbs.stand(
                limbs.x + (lean + 0.03) * limbs.forwardX,
                limbs.y + (lean + 0.03) * limbs.forwardY,
                heading + noticed * turn);
        head(1.115 + 0.025 * noticed + breath, noticed);
    }

    /** Paints her with her coat on, and her back to a heading. */
    public void leaving(Point at, double heading) {
        begin(at, heading, false);
        for (int side = -1; side <= 1; side += 2) {
            add(0, side * 0.07, 0.7, 0.062, 0.1 * side, side * 0.065, 0.08, 0.04);
        }
        lay(JEANS);
        for (int side = -1; side <= 1; side += 2) {
            add(0, side * 0.21, 0.84, 0.026, 0, side * 0.2, 0.77, 0.022);
        }
        lay(SKIN);
        for (int side = -1; side <= 1; side += 2) {
            add(0, 0, 1.35, 0.05, 0, side * 0.13, 1.27, 0.055);
            add(0, side * 0.13, 1.27, 0.055, 0, side * 0.21, 0.88, 0.04);
            add(0, side * 0.03, 1.2, 0.1, 0, side * 0.14, 0.62, 0.05);
        }
        add(0, -0.13, 0.62, 0.05, 0, 0.13, 0.63, 0.05);
        add(0, 0, 1.1, 0.1, 0, 0, 0.7, 0.11);
        lay(COAT);
        for (int side = -1; side <= 1; side++) {
            mark(
                    INK,
                    130,
                    0.02,
                    side * 0.15,
                    side == 0 ? 0.6 : 0.86,
                    0.02,
                    side * 0.115,
                    side == 0 ? 0.9 : 1.18,
                    0.003);
        }
        add(0.03, -0.04, 1.375, 0.035, 0.03, 0.04, 1.375, 0.035);
        lay(CARDIGAN);
        add(0.03, 0, 1.44, 0.095, 0.01, 0.015, 1.5, 0.088);
        lay(HAIR);
        for (int strand = -2; strand <= 2; strand++) {
            mark(INK, 120, 0.1, 0.012 * strand, 1.57, 0.1, 0.034 * strand, 1.38, 0.002);
        }
    }

    private void begin(Point at, double heading, boolean pencil) {
        forgotten = pencil;
        limbs.begin(frame.camera, 0, frame.camera.width, 0);
        limbs.stand(at.x(), at.y(), heading);
        limbs.base = 0;
        limbs.drag(0.0035, 0);
    }

    private void crossword(double noticed) {
        double up = 0.86 - 0.22 * noticed;
        for (int row = 0; row < 6; row++) {
            double ahead = 0.3 - 0.02 * row * noticed;
            double at = up - 0.022 * row * (1 - noticed);
            add(ahead, -0.1, at, 0.013, ahead, 0.08, at + 0.01, 0.013);
        }
        lay(BLOUSE);
        for (int square = 0; square < 6 && noticed < 0.5; square++) {
            double aside = -0.07 + 0.024 * square;
            double at = up - 0.05 + 0.035 * Noise.at(square, 0);
            mark(INK, 200, 0.31, aside, at, 0.31, aside + 0.004, at, 0.005);
        }
    }

    private void sleeve(int side, double lean, double breath, double ahead, double aside, double up) {
        double elbow = 0.5 * ahead - 0.08;
        add(lean, side * 0.02, 0.975 + breath, 0.032, lean, side * 0.115, 0.925 + breath, 0.046);
        add(lean, side * 0.115, 0.925 + breath, 0.046, elbow, side * 0.16, 0.73, 0.04);
        add(elbow, side * 0.16, 0.73, 0.04, ahead - 0.04, aside + side * 0.015, up, 0.028);
    }

    private void hand(double ahead, double aside, double up) {
        add(ahead - 0.01, aside, up, 0.017, ahead + 0.035, aside, up + 0.003, 0.022);
        for (int finger = 0; finger < 4; finger++) {
            double fan = 0.011 * (finger - 1.5);
            add(ahead + 0.04, aside, up + fan, 0.006, ahead + 0.1 - Math.abs(fan), aside + fan, up + 1.9 * fan, 0.005);
        }
        lay(SKIN);
    }

    private void head(double up, double noticed) {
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
    private void add(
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
    private void lay(int colour) {
        limbs.brush.load(forgotten ? PENCIL : INK, 225, 0);
        trace(LINE_METRES, -0.5 * LINE_METRES);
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

    private void mark(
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
