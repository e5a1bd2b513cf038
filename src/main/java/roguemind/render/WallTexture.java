package roguemind.render;

import org.jspecify.annotations.Nullable;
import roguemind.content.Material;

/**
 * A wall's colours, stored column by column as they are drawn. Smaller copies keep far walls from shimmering. They are
 * halved along each axis separately, so a wall seen edge on blurs sideways and keeps its skirting sharp.
 */
final class WallTexture {
    /** Four metres. A taller wall repeats the upper two. */
    static final int HEIGHT = 4 * Paint.TEXELS_A_METRE;

    static final int MOST_ACROSS = 6;
    static final int MOST_UP = 3;

    private static final int SHADED_TEXELS = 40;

    private final int[] @Nullable [] copies = new int[(MOST_ACROSS + 1) * (MOST_UP + 1)][];

    WallTexture(Material material) {
        int[] colours = Paint.of(material, HEIGHT);
        for (int u = 0; u < Paint.WIDTH; u++) {
            // The light map is flat, so the shade where a wall meets the floor is painted on.
            for (int v = 0; v < SHADED_TEXELS; v++) {
                colours[u * HEIGHT + v] =
                        Rgb.dim(colours[u * HEIGHT + v], 256 - (SHADED_TEXELS - v) * (SHADED_TEXELS - v) / 32);
            }
        }
        copies[0] = colours;
    }

    /** The copy that has been halved so many times across and up. */
    int[] copy(int across, int up) {
        int[] copy = copies[across * (MOST_UP + 1) + up];
        return copy != null ? copy : halve(across, up);
    }

    private synchronized int[] halve(int across, int up) {
        int[] larger = up > 0 ? copy(across, up - 1) : copy(across - 1, 0);
        int[] copy = new int[larger.length / 2];
        for (int i = 0; i < copy.length; i++) {
            int first = up > 0 ? 2 * i : i + i / HEIGHT * HEIGHT;
            copy[i] = Rgb.mix(larger[first], larger[first + (up > 0 ? 1 : HEIGHT)], 128);
        }
        copies[across * (MOST_UP + 1) + up] = copy;
        return copy;
    }
}
