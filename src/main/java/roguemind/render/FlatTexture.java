package roguemind.render;

import org.jspecify.annotations.Nullable;
import roguemind.content.Material;

/**
 * A floor, a ceiling or a prop's grain: one tint, and a brightness for each texel, so that lighting a pixel takes one
 * multiplication. Blurred copies of the same size keep far rows from shimmering.
 */
final class FlatTexture {
    static final int MOST_BLUR = 4;

    private static final int SIDE = Paint.WIDTH;

    final int tint;
    private final byte[] @Nullable [] copies = new byte[(MOST_BLUR + 1) * (MOST_BLUR + 1)][];

    FlatTexture(Material material) {
        int[] colours = Paint.of(material, SIDE);
        int brightest = 0;
        for (int colour : colours) {
            brightest = brightness(colour) > brightness(brightest) ? colour : brightest;
        }
        tint = brightest;
        byte[] texels = new byte[colours.length];
        for (int i = 0; i < texels.length; i++) {
            texels[i] = (byte) (255 * brightness(colours[i]) / Math.max(1, brightness(brightest)));
        }
        copies[0] = texels;
    }

    private static int brightness(int colour) {
        return Rgb.red(colour) + Rgb.green(colour) + Rgb.blue(colour);
    }

    /** The copy blurred over 2 to the power of so many texels along x and along y. Texel (x, y) is at 128 x + y. */
    byte[] copy(int blurX, int blurY) {
        byte[] copy = copies[blurX * (MOST_BLUR + 1) + blurY];
        return copy != null ? copy : blur(blurX, blurY);
    }

    private synchronized byte[] blur(int blurX, int blurY) {
        byte[] sharper = blurY > 0 ? copy(blurX, blurY - 1) : copy(blurX - 1, 0);
        int apart = 1 << ((blurY > 0 ? blurY : blurX) - 1);
        int stride = blurY > 0 ? 1 : SIDE;
        int wrap = (SIDE - 1) * stride;
        byte[] copy = new byte[sharper.length];
        for (int i = 0; i < copy.length; i++) {
            int before = (i & ~wrap) | ((i - apart / 2 * stride) & wrap);
            int after = (i & ~wrap) | ((i + (apart + 1) / 2 * stride) & wrap);
            copy[i] = (byte) (((sharper[before] & 255) + (sharper[after] & 255) + (i & 1)) / 2);
        }
        copies[blurX * (MOST_BLUR + 1) + blurY] = copy;
        return copy;
    }
}
