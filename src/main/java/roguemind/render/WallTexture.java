package roguemind.render;

import java.util.Arrays;
import roguemind.content.Material;
import org.jspecify.annotations.Nullable;

/**
 * A wall's colours, as columns from the floor up. Smaller copies keep far walls from shimmering. They are halved along
 * each axis separately, so a wall seen edge on blurs sideways and keeps its skirting sharp.
 */
final class WallTexture {
    /** Four metres. A taller wall repeats the upper two. */
    static final int HEIGHT = 4 * Paint.TEXELS_A_METRE;

    static final int MOST_ACROSS = 6;
    static final int MOST_UP = 3;

    private static final int SHADED_TEXELS = 40;

    private final int[] @Nullable [][] copies = new int[(MOST_ACROSS + 1) * (MOST_UP + 1)][][];

    WallTexture(Material material) {
        int[] colours = Paint.of(material, HEIGHT);
        int[][] columns = new int[Paint.WIDTH][];
        for (int u = 0; u < columns.length; u++) {
            columns[u] = Arrays.copyOfRange(colours, u * HEIGHT, (u + 1) * HEIGHT);
            // The light map is flat, so the shade where a wall meets the floor is painted on.
            for (int v = 0; v < SHADED_TEXELS; v++) {
                columns[u][v] = Rgb.dim(columns[u][v], 256 - (SHADED_TEXELS - v) * (SHADED_TEXELS - v) / 32);
            }
        }
        copies[0] = columns;
    }

    /** The copy that has been halved so many times across and up. */
    int[][] copy(int across, int up) {
        int[][] copy = copies[across * (MOST_UP + 1) + up];
        return copy != null ? copy : halve(across, up);
    }

    private synchronized int[][] halve(int across, int up) {
        int[][] larger = up > 0 ? copy(across, up - 1) : copy(across - 1, 0);
        int[][] copy = new int[Paint.WIDTH >> across][HEIGHT >> up];
        for (int u = 0; u < copy.length; u++) {
            for (int v = 0; v < copy[u].length; v++) {
                copy[u][v] = up > 0 ? Rgb.mix(larger[u][2 * v], larger[u][2 * v + 1], 128) : Rgb.mix(larger[2 * u][v], larger[2 * u + 1][v], 128);
            }
        }
        copies[across * (MOST_UP + 1) + up] = copy;
        return copy;
    }
}
