package roguemind.render.scene;

import roguemind.core.Numbers;
import roguemind.core.geometry.Angles;
import roguemind.render.frame.Camera;
import roguemind.render.frame.Frame;
import roguemind.render.pixel.Noise;
import roguemind.render.pixel.RgbMath;
import roguemind.world.state.Afterimage;

/**
 * Draws numbered surfaces over the picture as ink on tracing paper, with a line wherever two meet. The paper burns outward
 * from where the player looked, and leaves its lines red.
 */
final class BurningPaper {
    static final int NOTHING = 0;
    static final int CEILING = 1;
    /** Even, so that a wall's number still says which way it runs. */
    static final int FIRST_WALL = 2;

    static final int FIRST_PROP = 1 << 16;

    private static final int PAPER = 0xE4DCC4;
    private static final int SHADED_PAPER = 0xC4BCAC;
    private static final int HATCHING = 0x8C8C9C;
    private static final int INK = 0x1C2458;
    private static final int RED = 0xF04028;
    private static final int SCORCH = 0x38200C;
    private static final int EMBER = 0xF08830;

    // Out of 256. The paper is never opaque, so that the real ways out show through it.
    private static final int OPACITY = 150;
    private static final int PROP_OPACITY = 205;
    private static final int GENTLE_OPACITY = 56;

    // Each pixel has so much fuel, and burns when the fire has used that much. These are amounts of it.
    private static final int BLOTCHES = 120;
    private static final int ACROSS = 130;
    private static final int UP = 40;
    private static final int SCORCHED = 14;
    private static final int GLOWING = 2;

    private static final double ACROSS_DEGREES = 50;
    private static final int SIDE = 256;

    /** Made when the first one is seen, so that it does not hold up the first frame. */
    private static final class Grain {
        static final byte[] FUEL = new byte[SIDE * SIDE];

        static {
            for (int i = 0; i < FUEL.length; i++) {
                float x = (i & (SIDE - 1)) / (float) SIDE;
                float y = (i >> 8) / (float) SIDE;
                double noise = 0.55 * Noise.smooth(5 * x, 5 * y, 5, 5, 0)
                        + 0.3 * Noise.smooth(14 * x, 14 * y, 14, 14, 40)
                        + 0.15 * Noise.smooth(40 * x, 40 * y, 40, 40, 90);
                FUEL[i] = (byte) (BLOTCHES * (0.5 + 0.5 * noise));
            }
        }
    }

    private final Camera camera;
    private final int[] pixels;
    private final int thickness;
    // For each column: its fuel, and where it reads the grain. Both go by compass, so the holes stay put as the player
    // turns.
    private final int[] columnFuel;
    private final int[] columnGrain;

    // How this frame is drawn.
    private int opacity;
    private int propOpacity;
    private int inkOpacity;
    private int redOpacity;
    private float broken;
    private boolean gentle;

    BurningPaper(Frame frame) {
        camera = frame.camera;
        pixels = frame.picture.pixels;
        thickness = frame.picture.unit();
        columnFuel = new int[camera.width];
        columnGrain = new int[camera.width];
    }

    /** It has hung for some ticks, and has burnt for some, outward from a heading. Before it catches, those are below zero. */
    void draw(int[] surfaces, int hung, int age, double burnsFrom, boolean gently) {
        gentle = gently;
        double faded = Numbers.ramp(hung, 0, (gentle ? 3 : 1) * Afterimage.FADES_IN_TICKS);
        opacity = (int) (faded * (gentle ? GENTLE_OPACITY : OPACITY));
        propOpacity = (int) (faded * (gentle ? GENTLE_OPACITY : PROP_OPACITY));
        inkOpacity = (int) (faded * (gentle ? 170 : 256));
        redOpacity = gentle ? 0 : RgbMath.amount(Numbers.ramp(age, Afterimage.BURNS_TICKS, Afterimage.PAPER_TICKS));
        broken = (float) (2 * Numbers.ramp(age, 0, Afterimage.BURNS_TICKS * 1.3) - 1);
        int burnt = (int) ((BLOTCHES + ACROSS + UP) * Numbers.ramp(age, 0, Afterimage.PAPER_TICKS)) - SCORCHED;
        for (int x = 0; x < camera.width; x++) {
            double heading =
                    Math.toDegrees(Math.atan2(camera.rayY + x * camera.rayStepY, camera.rayX + x * camera.rayStepX));
            columnFuel[x] =
                    (int) (ACROSS * Math.min(1, Math.abs(Angles.turn(burnsFrom, heading)) / ACROSS_DEGREES)) - burnt;
            columnGrain[x] = (int) ((heading + 360) * 7 * SIDE / 360) & (SIDE - 1);
        }
        for (int y = 0; y < camera.height; y++) {
            drawRow(surfaces, y);
        }
    }

    private void drawRow(int[] surfaces, int y) {
        double up = (y - camera.horizon) * camera.perFocal;
        int rowFuel = (int) (UP * Math.min(1, 2 * Math.abs(up)));
        int rowGrain = ((int) (up * SIDE + 4 * SIDE) & (SIDE - 1)) * SIDE;
        int below = y + thickness < camera.height ? thickness * camera.width : 0;
        for (int x = 0, at = y * camera.width; x < camera.width; x++, at++) {
            int surface = surfaces[at];
            boolean line = surface != surfaces[at + below]
                    || (x + thickness < camera.width && surface != surfaces[at + thickness]);
            if (line || surface != NOTHING) {
                int fuel = Grain.FUEL[rowGrain + columnGrain[x]] + columnFuel[x] + rowFuel;
                if (line) {
                    pixels[at] = line(pixels[at], fuel, x, y);
                } else if (fuel > 0) {
                    pixels[at] = paper(pixels[at], fuel, surface, x + y);
                }
            }
        }
    }

    private int line(int under, int fuel, int x, int y) {
        if (fuel > SCORCHED / 2) {
            return RgbMath.mix(under, INK, inkOpacity);
        }
        return Noise.at(x / (4 * thickness), y / (4 * thickness)) > broken
                ? RgbMath.mix(under, RED, redOpacity)
                : under;
    }

    private int paper(int under, int fuel, int surface, int diagonal) {
        int colour = surface >= FIRST_PROP
                ? PAPER
                : surface == CEILING
                        ? SHADED_PAPER
                        : (surface & 1) == 1
                                ? PAPER
                                : diagonal % (5 * thickness) < thickness
                                        ? RgbMath.mix(SHADED_PAPER, HATCHING, 110)
                                        : SHADED_PAPER;
        int amount = surface >= FIRST_PROP ? propOpacity : opacity;
        if (fuel >= SCORCHED) {
            return RgbMath.mix(under, colour, amount);
        }
        return gentle
                ? RgbMath.mix(under, colour, amount * fuel / SCORCHED)
                : RgbMath.mix(
                        under,
                        fuel <= GLOWING ? EMBER : RgbMath.mix(SCORCH, colour, 256 * (fuel - GLOWING) / SCORCHED),
                        amount);
    }
}
