package roguemind.render.frame;

import java.util.Arrays;
import roguemind.render.pixel.RgbMath;

/** Draws the edges of a box, a column at a time, and nothing between them: furniture that has been forgotten. */
public final class BoxOutline {
    private static final int ON_DARK = 0xC4D4F0;
    private static final int ON_PALE = 0x242848;
    private static final int EDGES = 4;

    private final Camera camera;
    private final Occlusion occlusion;
    private final int[] pixels;

    /** The row of each edge in the last column, so that a steep one is a line and not dots. */
    private final int[] lastRows = new int[EDGES];

    private int strength;

    public BoxOutline(Frame frame) {
        camera = frame.camera;
        occlusion = frame.occlusion;
        pixels = frame.picture.pixels;
    }

    /** Starts on a box, with how much of it the fog leaves. */
    public void begin(int clarity) {
        strength = clarity * 7 / 8;

        Arrays.fill(lastRows, -1);
    }

    /** The rows are those of its far top edge, its near top and bottom edges, and its far bottom one. An {@code upright} edge joins the near two. */
    public void column(int x, int highest, int top, int bottom, int lowest, boolean upright) {
        edge(0, x, highest);
        edge(1, x, top);
        edge(2, x, bottom - 1);
        edge(3, x, lowest - 1);
        if (upright) {
            rows(x, top + 1, bottom - 1);
        }
    }

    private void edge(int edge, int x, int row) {
        int last = lastRows[edge] < 0 ? row : lastRows[edge];
        lastRows[edge] = row;
        if (row > 0 && row < camera.height - 1 && (edge == 0 || row != lastRows[edge - 1])) {
            rows(x, Math.min(row, last + 1), Math.max(row + 1, last));
        }
    }

    private void rows(int x, int top, int bottom) {
        for (int y = Math.max(0, top); y < Math.min(camera.height, bottom); y++) {
            // A pixel is drawn on once, or where lines cross it would be taken for paper.
            if (occlusion.props[x * camera.height + y] <= occlusion.epoch) {
                int at = y * camera.width + x;
                occlusion.props[x * camera.height + y] = occlusion.epoch + 1;
                pixels[at] = RgbMath.mix(pixels[at], RgbMath.green(pixels[at]) > 175 ? ON_PALE : ON_DARK, strength);
            }
        }
    }
}
