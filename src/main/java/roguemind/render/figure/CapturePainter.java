package roguemind.render.figure;

import roguemind.core.Numbers;
import roguemind.render.pixel.Noise;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;
import roguemind.world.state.Capture;

/** Paints being caught, in front of everything, in the way that suits where it happened. The room goes dark round it. */
public final class CapturePainter {
    private static final int RIM = 0x4C483C;
    private static final int MURK = 0x04181E;
    private static final int DROWNED_FACE = 0x88B8AC;
    private static final int BUBBLES = 40;

    private final Picture picture;
    private final Brush brush;
    private final FacePainter face;

    // The middle of the picture, and its height, in which everything is measured.
    private final double middleX;
    private final double middleY;
    private final double unit;

    private double seconds;

    public CapturePainter(Picture picture) {
        this.picture = picture;
        brush = new Brush(picture);
        face = new FacePainter(brush);
        middleX = picture.width / 2.0;
        middleY = picture.height / 2.0;
        unit = Math.min(picture.height, picture.width * 9 / 16.0);
    }

    /** {@code since} is in seconds. */
    public void paint(Capture.Kind kind, double since) {
        seconds = since;
        brush.begin(since);
        face.colour = CreaturePainter.FACE;
        face.opacity = 256;
        switch (kind) {
            case IN_THE_OPEN -> inTheOpen();
            case FROM_BEHIND -> fromBehind();
            case FROM_COVER -> fromCover();
            case FROM_THE_WATER -> fromTheWater();
        }
    }

    /** From 0 to 1 between two moments, fast at first. */
    private double after(double from, double to) {
        double left = Numbers.ramp(seconds, to, from);
        return 1 - left * left * left;
    }

    /** It takes hold, brings its face in, and looks. */
    private void inTheOpen() {
        double near = after(0, 0.45);
        darken(0.9 * after(0, 0.7));
        double size = 0.16 + 0.2 * near + 0.14 * Numbers.ramp(seconds, 0.75, 1.9);
        brush.drag(0.012 * unit, 0);
        brush.load(CreaturePainter.FLESH, 256, 0.25);
        stroke(-3.3 * size, -0.9 * size, 0.75 * size, 0, -0.2 * size, 1.5 * size);
        stroke(3.1 * size, -1.3 * size, 0.7 * size, 0, 0.2 * size, 1.4 * size);
        stroke(0, 0, 1.4 * size, 0.1, 0.8, size);
        double closed = after(0.15, 1.3);
        hand(-1.7, 0.5, -1.25 + 0.22 * closed, 0.2, 0.19, 0.2 + 0.1 * closed);
        hand(1.7, 0.1, 1.3 - 0.2 * closed, -0.05, 0.19, -0.18 - 0.12 * closed);
        // At the last it comes so near that there is only the eye.
        double last = Math.pow(Numbers.ramp(seconds, 1.25, 1.9), 2);
        face(
                0.17 * size + 0.4 * last,
                -0.16 + 0.05 * near + 0.42 * last,
                size + 1.1 * last,
                9 + 9 * after(0.5, 1.6),
                0.35 + 0.65 * after(0.1, 0.9));
    }

    /** The player is not turned round. Fingers come past both temples, and then it bends over them from above. */
    private void fromBehind() {
        double over = after(0.5, 1.1);
        darken(0.25 * after(0, 0.4) + 0.65 * over);
        double size = 0.3 + 0.14 * Numbers.ramp(seconds, 0.9, 1.9);
        double y = -1.05 + 1.2 * over;
        brush.drag(0.012 * unit, 0);
        brush.load(CreaturePainter.FLESH, 256, 0.25);
        stroke(0, y - 0.8, 1.6 * size, 0.02, y + 0.5 * size, 1.2 * size);
        face(-0.1, y, size, 160, 0.5 * after(1.1, 1.7));
        double closed = after(0, 0.55);
        hand(-2.2, -0.25, -1.75 + 0.62 * closed, -0.14, 0.24, 0.13 + 0.14 * over);
        hand(2.2, 0.1, 1.8 - 0.68 * closed, 0.04, 0.24, -0.12 - 0.14 * over);
    }

    /** It lays its head on its side to look in, and then an arm comes. */
    private void fromCover() {
        darken(0.85 * after(0.1, 0.9));
        double lowered = after(0, 0.5);
        double size = 0.24 + 0.36 * after(0.95, 1.8);
        double y = -0.75 + 0.72 * lowered;
        brush.drag(0.01 * unit, 0);
        brush.load(CreaturePainter.FLESH, 256, 0.25);
        stroke(-1.3, y - 0.5, 1.2 * size, -0.1, y, 0.7 * size);
        stroke(-0.1, y, size, 0.1 + 0.6 * size, y - 0.1 * size, 1.2 * size);
        double reach = after(0.35, 1.1);
        hand(-1.5, 0.1 + 0.3 * reach, -1.15 + 0.3 * reach, 0.1 + 0.25 * reach, 0.09 + 0.1 * reach, 0.3 * reach);
        hand(1.1, -0.7, 0.95, -0.56 + 0.1 * reach, 0.13, -0.3);
        face(0.1, y, size, 40 + 26 * lowered, 0.25 * after(1.05, 1.6));
    }

    /** The water closes overhead, and the face comes up out of the dark. */
    private void fromTheWater() {
        // It goes under first, and takes the player with it.
        double dived = Math.pow(Numbers.ramp(seconds, 0, 0.4), 2);
        brush.drag(0.012 * unit, 0);
        brush.load(CreaturePainter.FLESH, 256, 0.25);
        stroke(-0.8, 1.5 * dived - 0.2, 0.12, 0, 1.5 * dived - 0.1, 0.34);
        stroke(0.8, 1.5 * dived - 0.3, 0.12, 0, 1.5 * dived - 0.1, 0.34);
        stroke(0, 1.5 * dived, 0.3, 0, 1.5, 0.2);
        face(0, 1.5 * dived - 0.1, 0.22, 12, 0.5);
        double line = middleY + unit * (0.6 - 1.35 * after(0, 0.9));
        for (int x = 0; x < picture.width; x += 2) {
            int top = (int) (line
                    + unit * 0.06 * Noise.smooth((float) (6.0 * x / unit), (float) (5 * seconds), 0)
                    + unit * 0.02 * Noise.smooth((float) (40.0 * x / unit), (float) (9 * seconds), 3));
            picture.tint(x, top, 2, 2 * picture.height, MURK, RgbMath.amount(0.72 + 0.24 * after(0.3, 1)));
            picture.tint(x, top, 2, (int) (unit * 0.04 * (1 + Noise.at(x, (int) (12 * seconds)))), DROWNED_FACE, 70);
        }
        double risen = after(0.3, 1.7);
        double size = 0.13 + 0.33 * risen * risen;
        brush.drag(0.02 * unit, 0);
        face.colour = DROWNED_FACE;
        face.opacity = RgbMath.amount(Numbers.ramp(seconds, 0.3, 1));
        // Its arms reach up past the eye, and are lost in the murk.
        brush.load(CreaturePainter.FLESH, face.opacity, 0.3);
        for (int side = -1; side <= 1; side += 2) {
            stroke(0, 0.6 - 0.5 * risen, size, side * 2.2 * size, 0.5 - 0.4 * risen, 0.3 * size);
            stroke(side * 2.2 * size, 0.5 - 0.4 * risen, 0.3 * size, side * 1.1, -0.7, 0.16);
        }
        face(0.04, 0.45 - 0.55 * risen, size, -24 + 10 * risen, 0.5 + 0.5 * after(0.6, 1.4));
        for (int i = 0; i < BUBBLES; i++) {
            double y = line + unit * (2.2 + 1.1 * Noise.at(i, 1) - (1 + 0.4 * Noise.at(i, 2)) * seconds);
            double x = middleX + unit * (0.8 * Noise.at(i, 0) + 0.015 * Math.sin(9 * seconds + i));
            picture.arc(x, y, unit * (0.007 + 0.005 * Noise.at(i, 3)), 150, 220, 1, RgbMath.dim(DROWNED_FACE, 120));
        }
    }

    private void darken(double share) {
        picture.tint(0, 0, picture.width, picture.height, 0, RgbMath.amount(share));
    }

    private void stroke(double fromX, double fromY, double fromRadius, double toX, double toY, double toRadius) {
        brush.stroke(
                middleX + fromX * unit,
                middleY + fromY * unit,
                fromRadius * unit,
                middleX + toX * unit,
                middleY + toY * unit,
                toRadius * unit);
    }

    /** It shivers. */
    private void face(double x, double y, double size, double roll, double gape) {
        face.roll = roll + 1.5 * Noise.smooth((float) seconds * 14);
        face.gape = gape;
        face.paint(middleX + x * unit, middleY + y * unit, size * unit, seconds, 0);
    }

    /** A pale edge tells it from the dark. */
    private void hand(double fromX, double fromY, double wristX, double wristY, double palm, double curl) {
        brush.drag(0.005 * unit, 0);
        for (int pass = 0; pass < 2; pass++) {
            double lift = pass == 0 ? 0.004 : 0;
            brush.load(pass == 0 ? RIM : CreaturePainter.FLESH, 256, 0.15);
            Hand.CREATURE.paint(
                    brush,
                    middleX + fromX * unit,
                    middleY + (fromY + lift) * unit,
                    middleX + wristX * unit,
                    middleY + (wristY + lift) * unit,
                    palm * unit,
                    curl,
                    lift * unit);
        }
    }
}
