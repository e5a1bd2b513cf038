package roguemind.render.frame;

import roguemind.core.Numbers;
import roguemind.render.pixel.Noise;
import roguemind.render.pixel.RgbMath;

/** A painting, as bands of colour up each column: a place that Sam may once have been. Where it hangs chooses which. */
public final class Painting {
    public static final int BANDS = 6;

    /** For each: the high sky, the low sky, what is far, what is near, and what stands out. */
    private static final int[][] COLOURS = {
        {0x88B0D0, 0xD8E4E0, 0x3C8098, 0xD8C490, 0xC83830},
        {0x584878, 0xF09050, 0x503850, 0x201C28, 0xFFE0A0},
        {0xB0C8C8, 0xE8E8D0, 0x789868, 0x486030, 0xF4F0E0},
        {0x101830, 0x304868, 0x182430, 0x0C1014, 0xF0E8C0},
        {0x98A0A8, 0xD8D8D8, 0x788090, 0xF0F0F0, 0x282420},
        {0xC8B078, 0xE8D8A8, 0xA06830, 0xC89838, 0x583020},
        {0x485850, 0x98A890, 0x304838, 0x587068, 0xE0C040}
    };

    /** The top of each band, from the bottom one up, as a share of the height. */
    public final double[] tops = new double[BANDS];

    public final int[] colours = new int[BANDS];

    private int salt;
    private int[] palette = COLOURS[0];
    private double horizon;
    private double subjectAt;
    private int subject;

    public void begin(double x, double y) {
        salt = (int) (14 * x + 262 * y);
        palette = COLOURS[pick(0, COLOURS.length)];
        horizon = 0.48 + 0.16 * Noise.at(salt, 1);
        subjectAt = 0.5 + 0.26 * Noise.at(salt, 2);
        subject = pick(3, 4);
    }

    private int pick(int which, int count) {
        return Math.min(count - 1, (int) (count * (0.5 + 0.5 * Noise.at(salt, which))));
    }

    /** Looks at the column that is a share of the way across. */
    public void lookAt(double across) {
        double far = horizon + 0.2 * Math.max(0, Noise.smooth((float) (4 * across + 1), 0, salt));
        double near = 0.55 * horizon + 0.12 * Noise.smooth((float) (2.5 * across + 1), 1, salt);
        double off = Math.abs(across - subjectAt);
        double foot = subject == 0 ? far + 0.16 - Math.sqrt(Math.max(0, 0.012 - 2.2 * off * off)) : near;
        double height = switch (subject) {
            case 0 -> 2 * Math.sqrt(Math.max(0, 0.012 - 2.2 * off * off)); // the sun or the moon
            case 1 -> off < 0.13 ? 0.34 - 1.2 * off : 0; // a house
            case 2 -> off < 0.09 ? 0.6 - 5.5 * off : 0; // a fir, or a sail
            default -> Math.abs(off - 0.035) < 0.018 ? (across < subjectAt ? 0.26 : 0.2) : 0; // two people
        };
        band(0, near, palette[3]);
        band(1, subject == 0 ? far : near, palette[2]);
        band(2, foot, palette[1]);
        band(3, foot + height, palette[4]);
        band(4, subject == 0 ? 0 : far, palette[2]);
        band(
                5,
                1,
                RgbMath.mix(
                        palette[1],
                        palette[0],
                        RgbMath.amount(0.6 + 0.4 * Noise.smooth((float) (3 * across + 1), 2, salt))));
    }

    private void band(int band, double top, int colour) {
        tops[band] = Numbers.clamp(top, band == 0 ? 0 : tops[band - 1], 1);
        colours[band] = colour;
    }
}
