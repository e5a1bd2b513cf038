package roguemind.render.texture;

import org.jspecify.annotations.Nullable;
import roguemind.core.Numbers;
import roguemind.render.pixel.RgbMath;

/** A byte for each texel, in lines of one length. Blurred copies keep far surfaces from shimmering. */
public final class GreyTexture {
    public static final int MOST_BLUR = 4;

    private final int line;
    private final byte[] @Nullable [] copies = new byte[(MOST_BLUR + 1) * (MOST_BLUR + 1)][];

    GreyTexture(byte[] texels) {
        line = texels.length / TexturePainter.WIDTH;
        copies[0] = texels;
    }

    /** How firmly a pencil would go over each texel of a pattern: along its joints, and where one colour meets another. */
    static GreyTexture inkOf(int[] colours) {
        int line = colours.length / TexturePainter.WIDTH;
        byte[] ink = new byte[colours.length];
        for (int i = 0; i < ink.length; i++) {
            int lightest = 1;
            for (int side = -1; side <= 1; side += 2) {
                lightest = Math.max(lightest, RgbMath.brightness(colours[(i + side * line) & (ink.length - 1)]));
                lightest = Math.max(lightest, RgbMath.brightness(colours[(i & -line) | ((i + side) & (line - 1))]));
            }
            double contrast = 1 - RgbMath.brightness(colours[i]) / (double) lightest;
            ink[i] = (byte) (contrast < 0.04 ? 0 : 70 + 90 * Numbers.ramp(contrast, 0.04, 0.35));
        }
        return new GreyTexture(ink);
    }

    /** The copy halved so many times along x, and blurred over as much along y. Texel (x, y) is y into line x. */
    public byte[] copy(int halvedX, int blurY) {
        byte[] copy = copies[halvedX * (MOST_BLUR + 1) + blurY];
        return copy != null ? copy : blur(halvedX, blurY);
    }

    void blurAll() {
        for (int blur = 0; blur <= MOST_BLUR; blur++) {
            copy(MOST_BLUR, blur);
        }
    }

    private synchronized byte[] blur(int halvedX, int blurY) {
        byte[] copy = halvedX > 0 ? halved(copy(halvedX - 1, blurY)) : smeared(copy(0, blurY - 1), 1 << (blurY - 1));
        copies[halvedX * (MOST_BLUR + 1) + blurY] = copy;
        return copy;
    }

    private byte[] halved(byte[] texels) {
        byte[] half = new byte[texels.length / 2];
        for (int i = 0; i < half.length; i++) {
            int first = i + (i & -line);
            half[i] = mean(texels[first], texels[first + line], i);
        }
        return half;
    }

    /** Halving along y too would cost every pixel another shift. */
    private byte[] smeared(byte[] texels, int apart) {
        byte[] smeared = new byte[texels.length];
        for (int i = 0; i < smeared.length; i++) {
            int start = i & -line;
            byte before = texels[start | ((i - apart / 2) & (line - 1))];
            smeared[i] = mean(before, texels[start | ((i + (apart + 1) / 2) & (line - 1))], i);
        }
        return smeared;
    }

    /** Every other texel rounds up, so that far rows do not darken. */
    private static byte mean(byte first, byte second, int texel) {
        return (byte) (((first & 255) + (second & 255) + (texel & 1)) / 2);
    }
}
