package roguemind.render.texture;

import roguemind.render.pixel.RgbMath;

/**
 * A wall's texels, column by column from the floor up, as indices into a small palette. Smaller copies keep far walls from
 * shimmering. They are halved along each axis separately, so a wall seen edge on blurs sideways and keeps its skirting sharp.
 */
public final class WallTexture {
    /** Four metres. A taller wall repeats the upper two. */
    public static final int HEIGHT = 4 * TexturePainter.TEXELS_A_METRE;

    public static final int MOST_ACROSS = 6;
    public static final int MOST_UP = 3;
    public static final int MOST_COLOURS = 256;

    /** Colours that differ by less than this, summed over the channels, are the same to the eye under the dither. */
    private static final int ALIKE = 7;

    /** Its length is {@link #MOST_COLOURS}, whatever it holds. */
    public final int[] palette;

    private final byte[][] copies = new byte[(MOST_ACROSS + 1) * (MOST_UP + 1)][];
    private final int[] colours = new int[MOST_COLOURS];
    private int colourCount;

    /** It works in the array that it is given. */
    WallTexture(int[] texels) {
        int[] matched = new int[1 << 12];
        int[] shorter = new int[texels.length];
        for (int across = 0; across <= MOST_ACROSS; across++) {
            int count = texels.length >> across;
            System.arraycopy(texels, 0, shorter, 0, count);
            for (int up = 0; up <= MOST_UP; up++) {
                copies[across * (MOST_UP + 1) + up] = indexed(shorter, count >> up, matched);
                halve(shorter, count >> up, 1);
            }
            halve(texels, count, HEIGHT);
        }
        palette = colours;
    }

    /** The copy that has been halved so many times across and up. */
    public byte[] copy(int across, int up) {
        return copies[across * (MOST_UP + 1) + up];
    }

    /** Averages each of the first texels with the one some way after it, and packs them into half the room. */
    private static void halve(int[] texels, int count, int apart) {
        for (int i = 0; i < count / 2; i++) {
            int first = i + (i & -apart);
            texels[i] =
                    ((texels[first] & 0xFEFEFE) + (texels[first + apart] & 0xFEFEFE) + (texels[first] & 0x010101) * 2)
                            >> 1;
        }
    }

    /** A texture has few colours, so {@code matched} remembers each search: a colour, with its index in the top byte. */
    private byte[] indexed(int[] texels, int count, int[] matched) {
        byte[] indices = new byte[count];
        for (int i = 0; i < count; i++) {
            int slot = (texels[i] * 0x9E3779B1) >>> 20;
            if ((matched[slot] & 0xFFFFFF) != texels[i]) {
                matched[slot] = (indexOf(texels[i]) << 24) | texels[i];
            }
            indices[i] = (byte) (matched[slot] >> 24);
        }
        return indices;
    }

    private int indexOf(int colour) {
        int nearest = 0;
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < colourCount; i++) {
            int apart = RgbMath.apart(colours[i], colour);
            nearest = apart < least ? i : nearest;
            least = Math.min(least, apart);
        }
        if (least < ALIKE || colourCount == MOST_COLOURS) {
            return nearest;
        }
        colours[colourCount] = colour;
        return colourCount++;
    }
}
