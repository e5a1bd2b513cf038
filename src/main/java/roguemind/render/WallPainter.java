package roguemind.render;

import roguemind.content.Material;

/**
 * Paints one column of wall. Its depth, light and fog are the same from top to bottom, so the texels that show are shaded
 * first, in a loop that the compiler can vectorise, and the pixels only copy them.
 */
final class WallPainter {
    private static final int REPEAT = WallTexture.HEIGHT / 2;

    /** Where a texel is well over a pixel wide, two columns are painted at once. They share a cache line, too. */
    private static final double DOUBLED_BELOW_TEXELS = 0.7;

    private final Stage stage;
    private final Camera camera;
    private final int[] pixels;
    private final int stripRight;
    private final int[] shaded = new int[WallTexture.HEIGHT];

    // The rows of the next column that have been painted along with this one, in case it shows the same wall.
    private int doubledColumn = -1;
    private int doubledTop;
    private int doubledBottom;
    private double doubledDepth;
    private double doubledAlong;

    WallPainter(Stage stage, int stripRight) {
        this.stage = stage;
        this.stripRight = stripRight;
        camera = stage.camera;
        pixels = stage.picture.pixels;
    }

    void beginFrame() {
        doubledColumn = -1;
    }

    /** Whether some rows have all been painted along with the column before. */
    boolean covered(int x, int top, int bottom, double along, double depth) {
        return sameWall(x, along, depth) && top >= doubledTop && bottom <= doubledBottom;
    }

    private boolean sameWall(int x, double along, double depth) {
        return x == doubledColumn && Math.abs(depth - doubledDepth) + Math.abs(along - doubledAlong) < 0.03;
    }

    /**
     * Paints the rows from {@code top} up to {@code bottom}.
     *
     * @param along metres along the wall
     * @param facing how squarely the ray meets it, from 0 for edge on
     */
    void paint(int x, int top, int bottom, Material material, double along, double depth, double facing, int light) {
        if (sameWall(x, along, depth)) {
            paintRows(x, top, Math.min(bottom, doubledTop), material, along, depth, facing, light);
            paintRows(x, Math.max(top, doubledBottom), bottom, material, along, depth, facing, light);
        } else {
            paintRows(x, top, bottom, material, along, depth, facing, light);
        }
    }

    private void paintRows(int x, int top, int bottom, Material material, double along, double depth, double facing, int light) {
        if (top >= bottom) {
            return;
        }
        double texelsAPixel = depth * camera.perFocal * Paint.TEXELS_A_METRE;
        double texelsAcross = texelsAPixel / Math.abs(facing);
        int halvedUp = Textures.halvings(texelsAPixel * 1.5, WallTexture.MOST_UP);
        boolean doubled = texelsAcross < DOUBLED_BELOW_TEXELS && x % 2 == 0 && x + 1 < stripRight;
int halvedAcross = Textures.halvings(texelsAcross * 1.4, WallTexture.MOST_ACROSS);
        int[] texels = stage.textures.wall(material).copy(halvedAcross, halvedUp)[((int) (along * Paint.TEXELS_A_METRE) & (Paint.WIDTH - 1)) >> halvedAcross];
        int clarity = Air.clarity(depth);
        int haze = stage.air.haze(clarity);
        int lit = Rgb.dim(light, stage.air.strength(clarity));
        if (doubled) {
            doubledColumn = x + 1;
            doubledTop = top;
            doubledBottom = bottom;
            doubledDepth = depth;
            doubledAlong = along;
        }

        // Texel positions are 16.16 fixed point, and count up from the floor.
        double scale = 65536 >> halvedUp;
        int step = (int) (texelsAPixel * scale);
        for (int row = top; row < bottom; ) {
            double height = camera.z * Paint.TEXELS_A_METRE + (camera.horizon - row - 0.5) * texelsAPixel;
            int count = bottom - row;
            if (height >= WallTexture.HEIGHT) {
                height -= (int) (height / REPEAT - 1) * REPEAT;
                count = Math.min(count, 1 + (int) ((height - REPEAT) / texelsAPixel));
            }
            int position = Math.max((int) (height * scale), step * (count - 1));
            shade(texels, (position - step * (count - 1)) >> 16, Math.min(texels.length, (position >> 16) + 1), lit, haze);
            if (doubled) {
                twoColumns(row * camera.width + x, count, position, step, Stage.dither(x, row), Stage.dither(x + 1, row));
            } else {
                column(row * camera.width + x, count, position, step, Stage.dither(x, row));
            }
            row += count;
        }
    }

    private void shade(int[] texels, int low, int high, int light, int haze) {
        int[] out = shaded;
        int red = Rgb.red(light);
        int green = Rgb.green(light);
        int blue = Rgb.blue(light);
        for (int i = low; i < high; i++) {
            int texel = texels[i];
            out[i] = (((((texel & 0xFF0000) * red) & 0xFF000000) | (((texel & 0xFF00) * green) & 0xFF0000) | ((texel & 0xFF) * blue)) >>> 8) + haze;
        }
    }

    private void column(int start, int count, int firstPosition, int step, int firstDither) {
        int[] out = pixels;
        int[] texels = shaded;
        int width = camera.width;
        // Masking with the length lets the compiler drop its own bounds check.
        int mask = texels.length - 1;
        for (int i = 0, at = start, position = firstPosition, dither = firstDither; i < count; i++) {
            out[at] = texels[(position >>> 16) & mask] + dither;
            dither ^= Stage.DITHER_NEXT_ROW;
            position -= step;
            at += width;
        }
    }

    private void twoColumns(int start, int count, int firstPosition, int step, int firstLeft, int firstRight) {
        int[] out = pixels;
        int[] texels = shaded;
        int width = camera.width;
        int mask = texels.length - 1;
        for (int i = 0, at = start, position = firstPosition, left = firstLeft, right = firstRight; i < count; i++) {
            int texel = texels[(position >>> 16) & mask];
            out[at] = texel + left;
            out[at + 1] = texel + right;
            left ^= Stage.DITHER_NEXT_ROW;
            right ^= Stage.DITHER_NEXT_ROW;
            position -= step;
            at += width;
        }
    }

    /** Fills a column that is too far off to show anything. */
    void fog(int x, int top, int bottom) {
        for (int y = top; y < bottom; y++) {
            pixels[y * camera.width + x] = stage.air.fog + Stage.dither(x, y);
        }
    }
}
