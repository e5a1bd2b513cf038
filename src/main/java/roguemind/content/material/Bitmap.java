package roguemind.content.material;

/** A pack's picture, at the size that it is painted at. */
public final class Bitmap {
    /** It is stretched over the two metres of a texture. */
    public static final int WIDTH = 128;

    public static final int TALLEST = 256;

    private final int[] pixels;

    /** Rows from the top, of colours with their opacity in the top byte. */
    public Bitmap(int[] pixels) {
        this.pixels = pixels;
    }

    /** Counted up from the bottom, and repeating. */
    public int at(int across, int up) {
        int height = pixels.length / WIDTH;
        return pixels[(height - 1 - up % height) * WIDTH + across];
    }
}
