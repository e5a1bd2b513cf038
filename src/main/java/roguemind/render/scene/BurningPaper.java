package roguemind.render.scene;

import java.util.Arrays;
import roguemind.core.Numbers;
import roguemind.core.geometry.Angles;
import roguemind.render.frame.Camera;
import roguemind.render.frame.Frame;
import roguemind.render.pixel.Noise;
import roguemind.render.pixel.Picture;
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
    /** What hatching takes from shaded paper. */
    private static final int HATCHING = 0x181406;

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

    /** Near enough: how fast it changes across the picture. */
    private static final int MOST_FUEL_A_RADIAN = 700;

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
    private final Picture picture;
    private final int[] pixels;
    private final int thickness;
    // For each column: its fuel, and where it reads the grain. Both go by compass, so the holes stay put as the player
    // turns.
    private final int[] columnFuel;
    private final int[] columnGrain;

    // The part of the picture that has any surface in it, and the lines round that.
    private int sheetLeft;
    private int sheetTop;
    private int sheetRight;
    private int sheetBottom;

    // How this frame is drawn.
    private int opacity;
    private int propOpacity;
    private int inkOpacity;
    private int redOpacity;
    private float broken;
    private boolean gentle;
    private boolean whole;
    private boolean burntAway;
    private int mostFuelAPixel;
    private int rowFuel;
    private int rowGrain;

    BurningPaper(Frame frame) {
        camera = frame.camera;
        picture = frame.picture;
        pixels = picture.pixels;
        thickness = frame.picture.unit();
        columnFuel = new int[camera.width];
        columnGrain = new int[camera.width];
    }

    /** All the surfaces that are to be drawn lie within these columns and rows. */
    void over(int left, int top, int right, int bottom) {
        sheetLeft = Math.max(0, left - thickness);
        sheetTop = Math.max(0, top - thickness);
        sheetRight = Math.min(camera.width, right + 1);
        sheetBottom = bottom;
    }

    /** Of those that were drawn last. */
    void clear(int[] surfaces) {
        Arrays.fill(surfaces, Math.min(sheetTop, sheetBottom) * camera.width, sheetBottom * camera.width, NOTHING);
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
        whole = age <= 0;
        burntAway = age >= Afterimage.PAPER_TICKS;
        mostFuelAPixel = 1 + (int) (MOST_FUEL_A_RADIAN * camera.perFocal);
        for (int x = sheetLeft; x < sheetRight; x++) {
            double heading =
                    Math.toDegrees(Math.atan2(camera.rayY + x * camera.rayStepY, camera.rayX + x * camera.rayStepX));
            columnFuel[x] =
                    (int) (ACROSS * Math.min(1, Math.abs(Angles.turn(burnsFrom, heading)) / ACROSS_DEGREES)) - burnt;
            columnGrain[x] = (int) ((heading + 360) * 7 * SIDE / 360) & (SIDE - 1);
        }
        for (int y = sheetTop; y < sheetBottom; y++) {
            drawRow(surfaces, y);
        }
    }

    /** A run of one surface at a time. A line goes wherever the surface to the right or below is another. */
    private void drawRow(int[] surfaces, int y) {
        double up = (y - camera.horizon) * camera.perFocal;
        rowFuel = (int) (UP * Math.min(1, 2 * Math.abs(up)));
        rowGrain = ((int) (up * SIDE + 4 * SIDE) & (SIDE - 1)) * SIDE;
        int width = camera.width;
        int row = y * width;
        int below = y + thickness < camera.height ? row + thickness * width : row;
        int rowEnd = sheetLeft;
        int belowEnd = sheetLeft;
        for (int x = sheetLeft, end; x < sheetRight; x = end) {
            int surface = surfaces[row + x];
            int under = surfaces[below + x];
            rowEnd = x < rowEnd ? rowEnd : endOfRun(surfaces, row, x, sheetRight);
            belowEnd = x < belowEnd ? belowEnd : endOfRun(surfaces, below, x, sheetRight);
            end = Math.min(rowEnd, belowEnd);
            int lined = surface != under
                    ? x
                    : end < width && surfaces[row + end] != surface ? Math.max(x, end - thickness) : end;
            if (surface != NOTHING && !burntAway) {
                paper(x, lined, y, surface);
            }
            for (int at = lined; at < end; at++) {
                pixels[row + at] = line(pixels[row + at], fuel(at), at, y);
            }
        }
    }

    private static int endOfRun(int[] surfaces, int row, int x, int right) {
        int same = Arrays.mismatch(surfaces, row + x, row + right - 1, surfaces, row + x + 1, row + right);
        return same < 0 ? right : x + 1 + same;
    }

    private int fuel(int x) {
        return Grain.FUEL[rowGrain + columnGrain[x]] + columnFuel[x] + rowFuel;
    }

    /** Fuel changes slowly, so most of a run is known to be whole, or gone, from a look at one pixel in many. */
    private void paper(int left, int right, int y, int surface) {
        boolean hatched = surface > CEILING && surface < FIRST_PROP && (surface & 1) == 0;
        int colour = hatched || surface == CEILING ? SHADED_PAPER : PAPER;
        int amount = surface >= FIRST_PROP ? propOpacity : opacity;
        for (int x = left, end; x < right; x = end) {
            int fuel = whole ? Integer.MAX_VALUE : fuel(x);
            end = (int) Math.min(
                    right, x + 1L + (fuel >= SCORCHED ? fuel - SCORCHED : Math.max(0, -fuel)) / mostFuelAPixel);
            if (fuel >= SCORCHED) {
                picture.tintRow(y * camera.width + x, end - x, colour, amount);
                if (hatched) {
                    hatch(x, end, y, amount);
                }
            } else if (fuel > 0) {
                pixels[y * camera.width + x] = scorched(pixels[y * camera.width + x], fuel, colour, amount);
            }
        }
    }

    private void hatch(int left, int right, int y, int amount) {
        int darker = RgbMath.dim(HATCHING, amount);
        int apart = 5 * thickness;
        for (int x = left - (left + y) % apart; x < right; x += apart) {
            for (int at = Math.max(left, x); at < Math.min(right, x + thickness); at++) {
                pixels[y * camera.width + at] -= darker;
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

    private int scorched(int under, int fuel, int colour, int amount) {
        return gentle
                ? RgbMath.mix(under, colour, amount * fuel / SCORCHED)
                : RgbMath.mix(
                        under,
                        fuel <= GLOWING ? EMBER : RgbMath.mix(SCORCH, colour, 256 * (fuel - GLOWING) / SCORCHED),
                        amount);
    }
}
