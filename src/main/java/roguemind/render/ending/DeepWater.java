package roguemind.render.ending;

import roguemind.core.Numbers;
import roguemind.render.figure.Brush;
import roguemind.render.figure.Hand;
import roguemind.render.pixel.Noise;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;
import roguemind.story.EndingProgress;

/** The swim: the view up from the bottom of a pool that is far too deep, with the building's paper sinking past. */
public final class DeepWater {
    public static final int DEEP = 0x03141E;
    private static final int LIT = 0x1C8898;
    private static final int SURFACE = 0x88E0E0;
    private static final int LAMP = 0xFFFFF0;
    private static final int ROPE = 0xC83830;
    private static final int PAPER = 0xECE4CC;
    private static final int SKIN = 0x86AAA4;
    private static final int SHADOW = 0x0C3844;
    // The rescuer is the first warm thing.
    private static final int INK = 0x48281C;
    private static final int WARM_SKIN = 0xE8B088;
    private static final int SHIRT = 0xD84830;
    private static final int HAIR = 0x583424;
    private static final int DRIFTERS = 90;

    private final Picture picture;
    private final Brush brush;
    // The middle of the light, and the pixels to a unit of the picture.

    private double middleX;
    private double middleY;
    private final double unit;

    DeepWater(Picture picture) {
        this.picture = picture;
        brush = new Brush(picture);
        unit = Math.min(picture.height, picture.width * 9 / 16.0);
    }

    void paint(EndingProgress swim) {
        double up = swim.progress();
        float seconds = (float) swim.secondsInScene();
        middleX = picture.width / 2.0 - swim.turn() * unit / 500;
        middleY = picture.height * 0.4 + swim.pitch() * unit / 300;
        double window = 0.075 / (1.06 - up);
        water(up, (float) window, seconds);
        brush.begin(seconds);
        rescuer(up, window);
        drifters(up, seconds);
        arms(up, swim.stroke());
        double fade = Math.max(Numbers.ramp(up, 0.93, 1), Numbers.ramp(seconds, 1.2, 0));
        picture.tint(0, 0, picture.width, picture.height, up > 0.5 ? LAMP : DEEP, RgbMath.amount(fade));
    }

    /** From below, all that is above the surface shows through one round window. Two pixels share a colour. */
    private void water(double up, float window, float seconds) {
        float reach = (float) (0.25 + 0.9 * up) + window;
        for (int y = 0; y < picture.height; y++) {
            for (int x = 0; x < picture.width; x += 2) {
                float dx = (float) ((x - middleX) / unit);
                float dy = (float) ((y - middleY) / unit);
                float radius = (float) Math.sqrt(dx * dx + dy * dy) + 1e-4f;
                float ray = Noise.smooth(20 + 7 * dx / radius + 0.4f * seconds, 20 + 7 * dy / radius, 3);
                float glow = Math.max(0, 1 - radius / (reach * (1.25f + 0.22f * ray)));
                int colour = RgbMath.mix(DEEP, LIT, RgbMath.amount(1.2 * glow * glow));
                if (radius < 1.25f * window) {
                    colour = throughSurface(colour, dx / window, dy / window, seconds);
                }
                picture.dab(x, y, 2, 1, colour);
            }
        }
    }

    /** The lamps of the roof and the ropes of the lanes, shaken by the ripples. The window's edge is at 1. */
    private static int throughSurface(int water, float x, float y, float seconds) {
        float ripple = Noise.smooth(20 + 6 * x + seconds, 20 + 6 * y, 7);
        float u = x + 0.045f * ripple;
        float v = y + 0.045f * Noise.smooth(20 + 6 * x, 20 + 6 * y + 1.2f * seconds, 40);
        double across = Math.abs((u + 4.25) % 0.5 - 0.25);
        double along = Math.abs((v + 4) % 0.4 - 0.2);
        int lamp = RgbMath.amount(Numbers.ramp(Math.max(across / 0.05, along / 0.12), 1.5, 0.8));
        int colour = RgbMath.mix(RgbMath.dim(SURFACE, 205 + (int) (40 * ripple)), LAMP, lamp);
        colour = across > 0.232 ? ((int) ((v + 4) * 14) % 2 == 0 ? ROPE : SHADOW) : colour;
        return RgbMath.mix(water, colour, RgbMath.amount(Numbers.ramp(Math.sqrt(u * u + v * v), 1.15, 0.8)));
    }

    /** Someone who leans over the side of the pool, and reaches down. */
    private void rescuer(double up, double window) {
        double reach = Numbers.ramp(up, 0.62, 0.92);
        if (reach > 0) {
            double size = window * unit;
            int opacity = RgbMath.amount(4 * reach);
            // Above the surface they are only a wash, shaken by it.
            double headX = middleX + size * 0.42;
            double headY = middleY - size * (0.72 - 0.12 * reach);
            brush.drag(0.05 * size, 0);
            brush.load(SHIRT, opacity * 7 / 8, 0.3);
            brush.stroke(
                    headX - size * 0.12,
                    headY - size * 0.3,
                    size * 0.17,
                    headX + size * 0.4,
                    headY + size * 0.02,
                    size * 0.19);
            brush.load(HAIR, opacity, 0.25);
            brush.stroke(headX, headY - size * 0.03, size * 0.17, headX - size * 0.01, headY, size * 0.17);
            brush.load(WARM_SKIN, opacity * 3 / 4, 0.5);
            brush.stroke(
                    headX - size * 0.03,
                    headY + size * 0.04,
                    size * 0.13,
                    headX - size * 0.07,
                    headY + size * 0.12,
                    size * 0.085);
            double shoulderX = headX + size * 0.34;
            double shoulderY = headY + size * 0.08;
            double wristX = shoulderX - size * (0.2 + 0.3 * reach);
            double wristY = shoulderY + size * (0.18 + 0.3 * reach);
            arm(shoulderX, shoulderY, wristX, wristY, size * (0.1 + 0.13 * reach), 0.06, WARM_SKIN, INK, opacity);
            brush.loadWash(SHIRT, opacity);
            brush.stroke(
                    shoulderX + size * 0.04,
                    shoulderY - size * 0.04,
                    size * 0.13,
                    shoulderX - size * 0.07,
                    shoulderY + size * 0.06,
                    size * 0.1);
        }
    }

    /** Paper and bubbles. Each is passed at its own depth, and so flies outward from the light. */
    private void drifters(double up, float seconds) {
        for (int i = 0; i < DRIFTERS; i++) {
            boolean paper = i % 3 == 0;
            double passed = (1 + Noise.at(i, 0)) / 2 + (paper ? 3 * up : 9 - 0.22 * seconds + 2 * up);
            double ahead = 1.04 - passed % 1;
            int x = (int) (middleX + unit * (0.2 * Noise.at(i, 1) + 0.008 * Math.sin(seconds * 2 + i)) / ahead);
            int y = (int) (middleY + unit * 0.2 * Noise.at(i, 2) / ahead);
            int size = (int) (unit * (paper ? 0.009 : 0.0022) / ahead) + 1;
            int amount = RgbMath.amount((0.35 + 0.5 * up) * Numbers.ramp(ahead, 1.04, 0.5));
            if (paper) {
                int across = 1 + (int) (size * Math.abs(Math.sin(seconds + i)));
                picture.tint(x, y, across, size * 4 / 3, PAPER, amount);
                for (int line = 1; line < 4 && size > 7; line++) {
                    picture.tint(x + across / 6, y + line * size / 3, across * 2 / 3, 1, SHADOW, amount);
                }
            } else {
                picture.arc(x, y, size, 0, 360, 1, RgbMath.mix(LIT, LAMP, amount));
            }
        }
    }

    /** A breast stroke: up together, and then out and down. */
    private void arms(double up, double stroke) {
        double reach = Numbers.ramp(stroke, 0, 0.33);
        double pull = Numbers.ramp(stroke, 0.33, 1);
        int colour = RgbMath.mix(SHADOW, SKIN, RgbMath.amount(0.25 + 0.6 * up));
        double middle = picture.width / 2.0;
        double spread = 0.3 - 0.17 * reach + 0.17 * pull + 0.42 * Math.sin(Math.PI * pull);
        double wristY = picture.height - unit * (0.06 + 0.3 * (reach - pull * pull));
        for (int side = -1; side <= 1; side += 2) {
            double wristX = middle + side * unit * spread;
            arm(
                    middle + side * unit * 0.5,
                    picture.height + unit * 0.25,
                    wristX,
                    wristY,
                    unit * 0.1,
                    -0.05 * side,
                    colour,
                    DEEP,
                    256);
        }
    }

    /** An arm from its shoulder to its wrist, and the hand beyond that: a line, and then a wash. */
    private void arm(
            double fromX,
            double fromY,
            double wristX,
            double wristY,
            double palm,
            double curl,
            int wash,
            int ink,
            int opacity) {
        brush.drag(0.004 * unit, 0);
        brush.load(ink, opacity, 0);
        Hand.HUMAN.paint(brush, fromX, fromY, wristX, wristY, palm, curl, 0.005 * unit);
        brush.loadWash(wash, opacity);
        Hand.HUMAN.paint(brush, fromX, fromY, wristX, wristY, palm, curl, 0);
    }
}
