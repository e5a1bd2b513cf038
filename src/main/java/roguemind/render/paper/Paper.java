package roguemind.render.paper;

import java.util.stream.IntStream;
import roguemind.core.Numbers;
import roguemind.render.frame.Camera;
import roguemind.render.pixel.Noise;
import roguemind.render.pixel.RgbMath;

/** The look of the white: a sheet with a torn edge, on which shade is hatched. Hatching is by the screen, so its strokes are fine at any distance. */
final class Paper {
    static final int SIDE = 128;

    // How hard the pencil is pressed, out of 255.
    static final int LINE = 225;

    // What is added to the shade of some surfaces.
    static final int DOORWAY = 190;
    static final int FLOOR = -30;

    /** The tear wanders by up to this much of a level of white, either way. */
    static final int RAGGED = 640;

    static final int GRAIN_A_METRE = 64;

    // For each pixel, the shade at which a stroke appears there.
    static final byte[] RISING = hatching(1, 1, 0);
    static final byte[] FALLING = hatching(-1, 1, 50);
    static final byte[] LEVEL = hatching(1, 4, 100);

    static final byte[] GRAIN = grain();

    private static final int SHEET = 0xDCD4BC;
    private static final int INK = 0x1C1E38;
    private static final int FIBRES = 0xF4F0E4;
    private static final int FIBRES_LEVELS = 26;
    private static final int HATCH_PRESSURE = 120;

    private static final int[] MARKS = IntStream.range(0, 256)
            .map(pressed -> RgbMath.mix(SHEET, INK, pressed))
            .toArray();
    /** The shade of a painted pixel, by its green. Even the brightest has a few strokes. */
    private static final int[] SHADES = IntStream.range(0, 256)
            .map(green -> (int) (62 + 118 * Math.pow(Numbers.ramp(green, 190, 12), 1.4)))
            .toArray();

    private Paper() {}

    /** Long strokes one way, each with a weight of its own, and for the deepest shade, strokes across those. */
    private static byte[] hatching(int across, int down, int salt) {
        byte[] shades = new byte[SIDE * SIDE];
        for (int i = 0; i < shades.length; i++) {
            int x = i % SIDE;
            int y = i / SIDE;
            int stroke = (across * x + down * y) & (SIDE - 1);
            int crossing = (x - across * y) & (SIDE - 1);
            int shade = 255;
            if (stroke % (4 * down) < down) {
                int line = stroke / (4 * down);
                shade = (line % 2 == 0 ? 50 : 100)
                        + (int) (45 * Noise.smooth(x / 16f, line, SIDE / 16, SIDE / 4, salt));
            }
            if (crossing % 4 == 0) {
                shade = Math.min(
                        shade, 200 + (int) (40 * Noise.smooth(x / 16f, crossing / 4f, SIDE / 16, SIDE / 4, salt + 20)));
            }
            shades[i] = (byte) shade;
        }
        return shades;
    }

    private static byte[] grain() {
        byte[] grain = new byte[256 * 256];
        for (int i = 0; i < grain.length; i++) {
            float x = (i & 255) / 256f;
            float y = (i >> 8) / 256f;
            double noise = 0.62 * Noise.smooth(6 * x, 6 * y, 6, 6, 5)
                    + 0.36 * Noise.smooth(17 * x, 17 * y, 17, 17, 60)
                    + 0.17 * Noise.smooth(53 * x, 53 * y, 53, 53, 120);
            grain[i] = (byte) (RAGGED / 8.0 * Numbers.clamp(noise, -1, 1));
        }
        return grain;
    }

    /** Where a column's hatching is read. It goes by the compass, so that it does not slide as the player turns. */
    static int column(Camera camera, int x) {
        return (x + camera.compass) & (SIDE - 1);
    }

    /** A pixel of the drawing, from the pixel as it was painted. */
    static int drawn(int painted, int ink, int shade, byte hatch) {
        int stroke = Math.min(
                HATCH_PRESSURE + (shade >> 1), SHADES[(painted >> 8) & (SHADES.length - 1)] + shade - (hatch & 255));
        return MARKS[Math.max(ink, stroke) & (MARKS.length - 1)];
    }

    /** A pixel near the tear, where the level is {@code over} white. */
    static int torn(int painted, int drawn, int over, byte grain) {
        int inside = over + 8 * grain;
        return inside > FIBRES_LEVELS ? drawn : inside > 0 ? FIBRES : painted;
    }

    /** Whether the tear cannot reach a level. */
    static boolean whole(int over) {
        return over > RAGGED + FIBRES_LEVELS;
    }
}
