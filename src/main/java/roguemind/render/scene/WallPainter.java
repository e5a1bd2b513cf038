package roguemind.render.scene;

import java.util.Arrays;
import roguemind.render.frame.Camera;
import roguemind.render.frame.Frame;
import roguemind.render.light.WallLight;
import roguemind.render.texture.TexturePainter;
import roguemind.render.texture.Textures;
import roguemind.render.texture.WallTexture;

/**
 * Paints one column of wall. Its depth and fog are the same from top to bottom. Its light is not, but is nearly the same as its
 * neighbour's, so that is worked out once for several columns.
 */
final class WallPainter {
    private static final int REPEAT = WallTexture.HEIGHT / 2;
    /** Where a texel is well over a pixel wide, two columns are painted at once, or closer still four. */
    private static final double DOUBLED_BELOW_TEXELS = 0.7;
    /** Lintels and steps put several walls in a column. */
    private static final int LAYERS = 8;

    final WallLight light = new WallLight();

    /** While this is set, four columns are painted at once at any distance. Under paper they only give the shade. */
    boolean coarse;

    private final Frame frame;
    private final Camera camera;
    private final int[] pixels;
    private final int stripRight;
    /** One for the first wall of a column, one for the second, and so on, because the next column has much the same. */
    private final LitColumn[] layers = new LitColumn[LAYERS];

    private int lastColumn;
    private int wallsInColumn;

    // The wall that is being painted.
    private LitColumn lit;
    private int[] palette = new int[WallTexture.MOST_COLOURS];
    private double eyeHeight;

    // What has been painted ahead, in case the next columns show the same wall.
    private int doubledUntil;
    private int doubledTop;
    private int doubledBottom;
    private double doubledDepth;
    private double doubledAlong;

    WallPainter(Frame frame, int stripRight) {
        this.frame = frame;
        this.stripRight = stripRight;
        camera = frame.camera;
        pixels = frame.picture.pixels;
        Arrays.setAll(layers, unused -> new LitColumn(frame));
        lit = layers[0];
    }

    void beginFrame() {
        doubledUntil = 0;
        lastColumn = -1;
        for (LitColumn layer : layers) {
            layer.forget();
        }
    }

    /** Whether some rows have all been painted along with the column before. */
    boolean covered(int x, int top, int bottom, double along, double depth) {
        return sameWall(x, along, depth) && top >= doubledTop && bottom <= doubledBottom;
    }

    private boolean sameWall(int x, double along, double depth) {
        return x < doubledUntil
                && Math.abs(depth - doubledDepth) + Math.abs(along - doubledAlong) < (coarse ? 0.3 : 0.03);
    }

    /**
     * Paints the rows from {@code top} up to {@code bottom}, in the light that has been selected.
     *
     * @param along metres along the wall
     * @param foot the height of the floor that it stands on
     * @param facing how squarely the ray meets it, from 0 for edge on
     */
    void paint(
            int x, int top, int bottom, WallTexture texture, double along, double foot, double depth, double facing) {
        eyeHeight = camera.z - foot;
        wallsInColumn = x == lastColumn ? wallsInColumn + 1 : 0;
        lastColumn = x;
        palette = texture.palette;
        lit = layers[wallsInColumn % LAYERS];
        lit.follow(light, x, top, bottom, depth);
        boolean partly = sameWall(x, along, depth);
        paintRows(x, top, partly ? Math.min(bottom, doubledTop) : bottom, texture, along, depth, facing);
        if (partly) {
            paintRows(x, Math.max(top, doubledBottom), bottom, texture, along, depth, facing);
        }
    }

    private void paintRows(int x, int top, int bottom, WallTexture texture, double along, double depth, double facing) {
        if (top >= bottom) {
            return;
        }
        double texelsAPixel = depth * camera.perFocal * TexturePainter.TEXELS_A_METRE;
        double texelsAcross = texelsAPixel / Math.abs(facing);
        int halvedUp = Textures.halvings(texelsAPixel * 1.5, WallTexture.MOST_UP);
        int columns = sameWall(x, along, depth) ? 1 : columnsAtOnce(x, texelsAcross);
        int halvedAcross = Textures.halvings(texelsAcross * 1.4, WallTexture.MOST_ACROSS);
        byte[] texels = texture.copy(halvedAcross, halvedUp);
        int texelColumn = ((int) (along * TexturePainter.TEXELS_A_METRE) & (TexturePainter.WIDTH - 1)) >> halvedAcross;
        if (columns > 1) {
            doubledUntil = x + columns;
            doubledTop = top;
            doubledBottom = bottom;
            doubledDepth = depth;
            doubledAlong = along;
        }

        // Texel positions are 16.16 fixed point, and count up from the floor.
        double scale = 65536 >> halvedUp;
        int step = (int) (texelsAPixel * scale);
        for (int row = top; row < bottom; ) {
            double height = eyeHeight * TexturePainter.TEXELS_A_METRE + (camera.horizon - row - 0.5) * texelsAPixel;
            int count = bottom - row;
            if (height >= WallTexture.HEIGHT) {
                height -= Math.floor(height / REPEAT - 1) * REPEAT;
                count = Math.min(count, 1 + (int) ((height - REPEAT) / texelsAPixel));
            }
            int position = (((texelColumn * WallTexture.HEIGHT) >> halvedUp) << 16)
                    + Math.max((int) (height * scale), step * (count - 1));
            if (columns == 4) {
                fourColumns(x, row, count, texels, position, step);
            } else if (columns == 2) {
                twoColumns(x, row, count, texels, position, step);
            } else {
                column(x, row, count, texels, position, step);
            }
            row += count;
        }
    }

    private int columnsAtOnce(int x, double texelsAcross) {
        if ((coarse || 2 * texelsAcross < DOUBLED_BELOW_TEXELS) && x + 3 < stripRight) {
            return 4;
        }
        return texelsAcross < DOUBLED_BELOW_TEXELS && x + 1 < stripRight ? 2 : 1;
    }

    private void column(int x, int top, int count, byte[] texels, int firstPosition, int step) {
        int[] out = pixels;
        int width = camera.width;
        long haze = lit.haze(x, top);
        int position = firstPosition;
        int at = top * width + x;
        int pair = top >> 1;
        for (long left = count >> 1; left != 0; left--, position -= 2 * step, at += 2 * width) {
            long rows = twoRows(texels, position, step, pair++) + haze;
            out[at] = (int) rows;
            out[at + width] = (int) (rows >>> 32);
        }
        if (count % 2 == 1) {
            out[at] = (int) (twoRows(texels, position, step, pair) + haze);
        }
    }

    private void twoColumns(int x, int top, int count, byte[] texels, int firstPosition, int step) {
        int[] out = pixels;
        int width = camera.width;
        long haze = lit.haze(x, top);
        long nextHaze = lit.haze(x + 1, top);
        int position = firstPosition;
        int at = top * width + x;
        int pair = top >> 1;
        for (long left = count >> 1; left != 0; left--, position -= 2 * step, at += 2 * width) {
            long rows = twoRows(texels, position, step, pair++);
            out[at] = (int) (rows + haze);
            out[at + 1] = (int) (rows + nextHaze);
            out[at + width] = (int) ((rows + haze) >>> 32);
            out[at + width + 1] = (int) ((rows + nextHaze) >>> 32);
        }
        if (count % 2 == 1) {
            long rows = twoRows(texels, position, step, pair);
            out[at] = (int) (rows + haze);
            out[at + 1] = (int) (rows + nextHaze);
        }
    }

    private void fourColumns(int x, int top, int count, byte[] texels, int firstPosition, int step) {
        int[] out = pixels;
        int width = camera.width;
        long haze = lit.haze(x, top);
        long nextHaze = lit.haze(x + 1, top);
        int position = firstPosition;
        int at = top * width + x;
        int pair = top >> 1;
        for (long left = count >> 1; left != 0; left--, position -= 2 * step, at += 2 * width) {
            long rows = twoRows(texels, position, step, pair++);
            four(out, at, (int) (rows + haze), (int) (rows + nextHaze));
            four(out, at + width, (int) ((rows + haze) >>> 32), (int) ((rows + nextHaze) >>> 32));
        }
        if (count % 2 == 1) {
            long rows = twoRows(texels, position, step, pair);
            four(out, at, (int) (rows + haze), (int) (rows + nextHaze));
        }
    }

    private static void four(int[] out, int at, int even, int odd) {
        out[at + 3] = odd;
        out[at] = even;
        out[at + 1] = odd;
        out[at + 2] = even;
    }

    /** Two pixels in one long, the upper in its low half, so that they share their multiplications. Masking with a length lets the compiler drop its own bounds check. */
    private long twoRows(byte[] texels, int position, int step, int pair) {
        int[] colours = palette;
        int[] lights = lit.pairs;
        long two = colours[texels[(position >>> 16) & (texels.length - 1)] & (colours.length - 1)]
                | ((long) colours[texels[((position - step) >>> 16) & (texels.length - 1)] & (colours.length - 1)]
                        << 32);
        long light = lights[pair & (lights.length - 1)];
        long redBlue = (two & 0x00FF000000FF0000L) * (light >>> 16) + (two & 0x000000FF000000FFL) * (light & 255);
        long green = (two & 0x0000FF000000FF00L) * ((light >>> 8) & 255);
        return ((redBlue & 0xFF00FF00FF00FF00L) | (green & 0x00FF000000FF0000L)) >>> 8;
    }

    /** Fills a column that is too far off to show anything. */
    void fog(int x, int top, int bottom) {
        for (int y = top; y < bottom; y++) {
            pixels[y * camera.width + x] = frame.fog.fog + Frame.dither(x, y);
        }
    }
}
