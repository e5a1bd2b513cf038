package roguemind.render;

import roguemind.content.Material;

/** Paints one column of wall. Its depth, light and fog are the same from top to bottom. */
final class WallPainter {
    private static final int REPEAT = WallTexture.HEIGHT / 2;

    private final Stage stage;
    private final Camera camera;
    private final int[] pixels;

    WallPainter(Stage stage) {
        this.stage = stage;
        camera = stage.camera;
        pixels = stage.picture.pixels;
    }

    /**
     * Paints the rows from {@code top} up to {@code bottom}.
     *
     * @param along metres along the wall
     * @param facing how squarely the ray meets it, from 0 for edge on
     */
    void paint(int x, int top, int bottom, Material material, double along, double depth, double facing, int light) {
        if (top >= bottom) {
            return;
        }
        double texelsAPixel = depth / camera.focal * Paint.TEXELS_A_METRE;
        int halvedUp = Textures.halvings(texelsAPixel * 1.2, WallTexture.MOST_UP);
        int halvedAcross = Textures.halvings(texelsAPixel * 1.4 / Math.abs(facing), WallTexture.MOST_ACROSS);
        int[] texels = stage.textures.wall(material).copy(halvedAcross, halvedUp);
        int texelColumn = ((int) (along * Paint.TEXELS_A_METRE) & (Paint.WIDTH - 1)) >> halvedAcross;

        int clarity = Air.clarity(depth);
        int haze = stage.air.haze(clarity);
        int lit = Rgb.dim(light, stage.air.strength(clarity));

        // Texel positions are 16.16 fixed point, and count up from the floor.
        double scale = 65536 >> halvedUp;
        int base = ((texelColumn * WallTexture.HEIGHT) >> halvedUp) << 16;
        for (int row = top; row < bottom; ) {
            double height = Math.max(0, camera.z * Paint.TEXELS_A_METRE + (camera.horizon - row - 0.5) * texelsAPixel);
            int count = bottom - row;
            if (height >= WallTexture.HEIGHT) {
                height = REPEAT + height % REPEAT;
                count = Math.min(count, 1 + (int) ((height - REPEAT) / texelsAPixel));
            }
            column(
                    row * camera.width + x,
                    count,
                    texels,
                    base + (int) (height * scale),
                    (int) (texelsAPixel * scale),
                    lit,
                    haze + Stage.dither(x, row),
                    haze + Stage.dither(x, row + 1));
            row += count;
        }
    }

    private void column(
            int start, int count, int[] texels, int firstPosition, int step, int light, int evenHaze, int oddHaze) {
        int[] out = pixels;
        int width = camera.width;
        // Masking with the length lets the compiler drop its own bounds check.
        int mask = texels.length - 1;
        int red = Rgb.red(light);
        int green = Rgb.green(light);
        int blue = Rgb.blue(light);
        int position = firstPosition;
        int haze = evenHaze;
        int swap = evenHaze ^ oddHaze;
        for (int i = 0, at = start; i < count; i++, at += width) {
            int texel = texels[(position >>> 16) & mask];
            out[at] = (((((texel & 0xFF0000) * red) & 0xFF000000)
                                    | (((texel & 0xFF00) * green) & 0xFF0000)
                                    | ((texel & 0xFF) * blue))
                            >>> 8)
                    + haze;
            position -= step;
            haze ^= swap;
        }
    }

    /** Fills a column that is too far off to show anything. */
    void fog(int x, int top, int bottom) {
        for (int y = top; y < bottom; y++) {
            pixels[y * camera.width + x] = stage.air.fog + Stage.dither(x, y);
        }
    }
}
