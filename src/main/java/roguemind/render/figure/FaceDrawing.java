package roguemind.render.figure;

import roguemind.core.Numbers;
import roguemind.render.pixel.Noise;

/**
 * The creature's face, in pencil: one eye finished, and the other rubbed out and tried again. It is drawn twice over, a little
 * differently, so that it can crawl. Across it runs from -1 to 1, and down from -{@link #TALL} to that.
 */
final class FaceDrawing {
    static final double TALL = 1.5;
    // The rows of the mouth, which stretch as it opens.
    static final double LIPS_TOP = 0.78;
    static final double LIPS_BOTTOM = 0.85;

    static final int WIDTH = 192;
    static final int HEIGHT = 288;
    static final int SIZES = 5;

    /** For each attempt, and each halving: how pale a texel is in its low byte, and how much of it there is in its high one. */
    static final char[][][] ATTEMPTS = {new FaceDrawing(0).sizes(), new FaceDrawing(1).sizes()};

    private static final double TEXEL = 2.0 / WIDTH;

    private final float[] pale = new float[WIDTH * HEIGHT];
    private final float[] cover = new float[pale.length];
    private final int salt;
    private int strokes;

    private FaceDrawing(int attempt) {
        salt = 100 * attempt;
        for (int i = 0; i < pale.length; i++) {
            shade(i, across(i), down(i));
        }
        finishedEye(-0.37, -0.17);
        rubOut(0.42, -0.1, 0.5, 0.36);
        almond(0.43, -0.36, 0.2, 0.3, 0.35);
        almond(0.33, 0.14, 0.17, -0.25, 0.45);
        scribble(0.42, -0.13, 0.19, 0.15, 46, 0.5);
        runs(0.42, -0.05, 0.14, 1.0);
        runs(-0.4, -0.06, 0.1, 0.45);
        mouth();
        // The lines that it was laid out with.
        line(0.02, -1.45, -0.03, 1.4, 0.04, 0.28);
        line(-0.95, -0.2, 0.95, -0.12, 0.06, 0.25);
        line(-0.7, 0.42, 0.75, 0.5, 0.05, 0.2);
    }

    private static double across(int texel) {
        return (texel % WIDTH + 0.5) * TEXEL - 1;
    }

    private static double down(int texel) {
        int row = texel / WIDTH;
        return (row + 0.5) * TEXEL - TALL;
    }

    private static double halfWidth(double y) {
        return y < -0.5
                ? 0.9 * Math.sqrt(Math.max(0, 1 - (y + 0.5) * (y + 0.5)))
                : (0.9 - 0.06 * (y + 0.5) - 0.25 * Numbers.ramp(y, 0.15, 0.9))
                        * Math.sqrt(Math.max(0, 1 - Math.pow(Numbers.ramp(y, 0.7, TALL), 2)));
    }

    private static double bump(double x, double y, double atX, double atY, double wide, double tall) {
        double out = (x - atX) * (x - atX) / (wide * wide) + (y - atY) * (y - atY) / (tall * tall);
        return out > 4 ? 0 : Math.pow(1 - out / 4, 4);
    }

    /** A starved skull, as a height over the paper. */
    private static double relief(double x, double y) {
        double side = Math.abs(x);
        double width = halfWidth(y) + 0.03;
        return 0.6 * Math.sqrt(Math.max(0, width * width - x * x))
                + 0.07 * bump(side, y, 0.33, -0.5, 0.4, 0.13)
                - 0.24 * bump(side, y, 0.38, -0.17, 0.27, 0.22)
                + 0.13 * bump(side, y, 0, 0.15, 0.085, 0.32)
                + 0.07 * bump(side, y, 0.04, 0.36, 0.13, 0.08)
                + 0.1 * bump(side, y, 0.58, 0.16, 0.22, 0.13)
                - 0.16 * bump(side, y, 0.46, 0.6, 0.17, 0.32)
                - 0.03 * bump(side, y, 0, 0.82, 0.34, 0.16)
                + 0.06 * bump(side, y, 0, 1.27, 0.2, 0.13);
    }

    /** Lit from below and aside, and hatched. */
    private void shade(int texel, double x, double y) {
        float ragged = Noise.smooth((float) (40 + 5 * x), (float) (40 + 22 * y), salt);
        cover[texel] = (float) Numbers.ramp(halfWidth(y) - Math.abs(x) + 0.05 * ragged, 0, 0.16);
        if (cover[texel] > 0) {
            double here = relief(x, y);
            double slopeX = (relief(x + TEXEL, y) - here) / TEXEL;
            double slopeY = (relief(x, y + TEXEL) - here) / TEXEL;
            double lit = (0.74 + 0.42 * slopeX - 0.5 * slopeY) / Math.sqrt(1 + slopeX * slopeX + slopeY * slopeY);
            lit *= Math.pow(Numbers.ramp(y, -1.4, -0.35), 1.3)
                    * Numbers.ramp(y, 2.3, 0.4)
                    * (1 - 1.05 * bump(Math.abs(x), y, 0.38, -0.19, 0.34, 0.3));
            lit *= 1 - 1.3 * bump(Math.abs(x), y, 0.075, 0.4, 0.055, 0.06);
            float hatch = Noise.smooth((float) (300 + 62 * (x + 0.7 * y)), (float) (40 + 5 * (y - x)), salt + 7);
            float cross = Noise.smooth((float) (300 + 55 * (x - 0.5 * y)), (float) (40 + 6 * (y + x)), salt + 9);
            double dark = Numbers.clamp(1 - 1.02 * lit, 0, 1);
            double pencil = dark + (0.1 + 1.1 * dark * (1 - dark)) * (hatch + 0.7 * dark * cross);
            pale[texel] = (float) Numbers.clamp(1 - pencil, 0, 1);
        }
    }

    /** It is a person's, and open too wide. */
    private void finishedEye(double atX, double atY) {
        for (int i = 0; i < pale.length; i++) {
            double x = (across(i) - atX) / 0.16;
            double y = (down(i) - atY + 0.015 * x) / 0.078;
            double lid = (1 - x * x) - Math.abs(y);
            if (lid > 0) {
                double out = Math.hypot(across(i) - atX - 0.008, down(i) - atY + 0.008);
                double white = 0.78 * Numbers.ramp(lid, 0, 0.45) * Numbers.ramp(y, -1.3, 0.1);
                double iris = out < 0.019 ? 0 : out < 0.04 ? 0.3 : 0.04;
                boolean glint = Math.hypot(across(i) - atX + 0.012, down(i) - atY - 0.012) < 0.009;
                pale[i] = (float) (glint ? 1 : out < 0.052 ? Math.min(white, iris) : white);
            }
        }
        line(atX - 0.2, atY + 0.12, atX + 0.17, atY + 0.1, 0.09, 0.7);
        line(atX - 0.22, atY + 0.19, atX + 0.16, atY + 0.15, 0.12, 0.5);
    }

    /** An eraser drags the pencil sideways, and leaves it grey. */
    private void rubOut(double atX, double atY, double wide, double tall) {
        for (int i = 0; i < pale.length; i++) {
            double x = across(i);
            double y = down(i);
            float streak = Noise.smooth((float) (40 + 3 * x), (float) (200 + 30 * (y + 0.35 * x)), salt + 30);
            double rubbed = Numbers.clamp(2.2 * bump(x, y, atX, atY, wide, tall) + 0.3 * streak - 0.4, 0, 0.92);
            pale[i] += (float) (rubbed * (0.5 + 0.13 * streak - pale[i]));
        }
    }

    private void almond(double x, double y, double wide, double tilt, double weight) {
        for (int lid = -1; lid <= 1; lid += 2) {
            line(x - wide, y - wide * tilt, x + wide, y + wide * tilt, lid * 0.085, weight);
            line(x - wide, y - wide * tilt + 0.012, x + wide * 1.2, y + wide * tilt, lid * 0.1, weight / 2);
        }
        line(x - 0.04, y, x + 0.04, y, 0.045, weight);
        line(x - 0.04, y, x + 0.04, y, -0.045, weight);
    }

    private void scribble(double x, double y, double wide, double tall, int count, double weight) {
        for (int i = 0; i < count; i++) {
            double turn = 2.2 + 1.1 * any();
            double reach = 0.7 + 0.6 * any();
            double atX = x + 0.45 * wide * any();
            double atY = y + 0.45 * tall * any();
            double dx = wide * reach * Math.cos(turn);
            double dy = tall * reach * Math.sin(turn);
            line(atX - dx, atY - dy, atX + dx, atY + dy, 0.05 * any(), 2 * weight);
        }
    }

    private void runs(double x, double y, double wide, double longest) {
        for (int i = 0; i < 7; i++) {
            double at = x + wide * Noise.at(i, 5);
            line(at, y, at - 0.04 * x + 0.01 * any(), y + longest * (0.6 + 0.4 * Noise.at(i, 9)), 0.01 * any(), 0.4);
        }
    }

    /** A slit, with no lips, gone over until the paper gave. */
    private void mouth() {
        double middle = (LIPS_TOP + LIPS_BOTTOM) / 2;
        for (int i = 0; i < pale.length; i++) {
            double x = (across(i) + 0.015) / 0.36;
            double y = (down(i) - middle - 0.006 * x) / (middle - LIPS_TOP);
            double torn = Noise.smooth((float) (60 + 16 * x), (float) (40 + 0.5 * y), salt + 50);
            // Threads of the paper still cross it.
            double thread = Numbers.ramp(Noise.smooth((float) (90 + 21 * x + 0.8 * y), 0, 3), 0.62, 0.9)
                    * Numbers.ramp(Math.abs(x + 0.1), 0.15, 0.5);
            double open = Numbers.ramp(0.95 * Math.pow(Math.abs(x), 1.5) + 0.9 * Math.abs(y) + 0.2 * torn, 1.25, 0.85);
            pale[i] *= (float) ((1 - open * (1 - 0.5 * thread))
                    * (1 - 0.45 * bump(across(i), down(i), 0, middle + 0.04, 0.5, 0.26)));
        }
        for (int i = 0; i < 16; i++) {
            double x = 0.3 * Noise.at(i, 21);
            line(
                    x,
                    LIPS_TOP - 0.05 - 0.07 * Math.abs(any()),
                    1.15 * x,
                    LIPS_BOTTOM + 0.04 + 0.07 * Math.abs(any()),
                    0,
                    0.35);
        }
    }

    private double any() {
        return Noise.at(strokes++, salt);
    }

    /** A pencil line that bows by some distance, and lifts at its ends. */
    private void line(double fromX, double fromY, double toX, double toY, double bow, double weight) {
        double length = Math.hypot(toX - fromX, toY - fromY) + 1e-6;
        int steps = 2 + (int) (1.5 * length / TEXEL);
        double shake = 0.008 * any();
        for (int i = 0; i <= steps; i++) {
            double share = i / (double) steps;
            double arch = 4 * share * (1 - share);
            double out = (bow * arch + shake) / length;
            int x = (int) ((fromX + (toX - fromX) * share - (toY - fromY) * out + 1) / TEXEL);
            int y = (int) ((fromY + (toY - fromY) * share + (toX - fromX) * out + TALL) / TEXEL);
            if (x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT) {
                pale[y * WIDTH + x] *= (float) Math.max(0, 1 - weight * (0.3 + 0.7 * arch));
            }
        }
    }

    private char[][] sizes() {
        char[][] sizes = new char[SIZES][];
        for (int halved = 0; halved < SIZES; halved++) {
            int side = 1 << halved;
            int width = WIDTH >> halved;
            sizes[halved] = new char[width * (HEIGHT >> halved)];
            for (int i = 0; i < sizes[halved].length; i++) {
                float paleSum = 0;
                float coverSum = 0;
                for (int part = 0; part < side * side; part++) {
                    int texel = (i / width * side + part / side) * WIDTH + i % width * side + part % side;
                    paleSum += pale[texel];
                    coverSum += cover[texel];
                }
                sizes[halved][i] =
                        (char) (256 * (int) (255 * coverSum / (side * side)) + (int) (255 * paleSum / (side * side)));
            }
        }
        return sizes;
    }
}
