package roguemind.render.frame;

import roguemind.render.pixel.RgbMath;
import roguemind.render.pixel.WideRgb;
import roguemind.render.texture.FlatTexture;
import roguemind.render.texture.TexturePainter;
import roguemind.render.texture.Textures;

/**
 * Fills some rows of one column with a face of a box, wherever no nearer prop has been drawn. The loops run for a few pixels each,
 * so they count in a long, which the compiler leaves as it is written.
 */
public final class BoxFiller {
    private final int[] pixels;
    private final Occlusion occlusion;
    private Camera camera;
    private int haze;
    private double firstShare = 1;
    private double fall;

    // The eye in the prop's own axes.
    private double eyeX;
    private double eyeY;

    public BoxFiller(Camera camera, int[] pixels, Occlusion occlusion) {
        this.camera = camera;
        this.pixels = pixels;
        this.occlusion = occlusion;
    }

    /** Starts on a box. Its haze is added to every colour that is given afterwards. */
    public void beginBox(Camera from, double x, double y, int boxHaze) {
        camera = from;
        eyeX = x;
        eyeY = y;
        haze = boxHaze;
    }

    /** Fills in one colour. {@code step} is the change in nearness from one row to the next. */
    public void plain(int x, int top, int bottom, double nearness, double step, int colour) {
        int[] depths = occlusion.props;
        int[] out = pixels;
        int width = camera.width;
        int hazy = colour + haze;
        int depth = occlusion.epoch + (int) (nearness * Occlusion.SCALE);
        int deeper = (int) (step * Occlusion.SCALE);
        int at = x * camera.height + top;
        int pixel = top * width + x;
        for (long left = Math.max(0, bottom - top); left != 0; left--, at++, pixel += width, depth += deeper) {
            if (depth >= depths[at]) {
                depths[at] = depth;
                out[pixel] = hazy;
            }
        }
    }

    /** The next sides start at a share of their colour, and lose a share of it with each row. */
    public void grade(double first, double eachRow) {
        firstShare = first;
        fall = eachRow;
    }

    /** Fills a side that darkens toward its foot. */
    public void graded(int x, int top, int bottom, double nearness, int tint) {
        int[] depths = occlusion.props;
        int[] out = pixels;
        int width = camera.width;
        int depth = occlusion.epoch + (int) (nearness * Occlusion.SCALE);
        long colour = WideRgb.scaled(tint, firstShare) + (WideRgb.of(haze) << 8);
        long step = WideRgb.scaled(tint, fall);
        int at = x * camera.height + top;
        int pixel = top * width + x;
        for (long left = bottom - (long) top; left != 0; left--, at++, pixel += width, colour -= step) {
            if (depth >= depths[at]) {
                depths[at] = depth;
                out[pixel] = WideRgb.colour(colour, WideRgb.WHOLES);
            }
        }
    }

    /** Glass tints what is behind it, with a streak or two of reflection, and hides nothing. */
    public void pane(int x, int top, int bottom, double nearness, int colour, double along) {
        int[] depths = occlusion.props;
        int depth = occlusion.epoch + (int) (nearness * Occlusion.SCALE);
        int clear = RgbMath.dim(colour + haze, 56);
        int streaked = RgbMath.dim(colour + haze, 90);
        // In 65536ths of the width of a streak, which is one in every eight.
        int step = (int) (4 * 65536 * camera.perFocal / nearness);
        int position = (int) (8 * 65536 * (along + 16)) + step * (int) (camera.horizon - top);
        int at = x * camera.height + top;
        int pixel = top * camera.width + x;
        for (long left = Math.max(0, bottom - top); left != 0; left--, at++, pixel += camera.width, position -= step) {
            if (depth >= depths[at]) {
                pixels[pixel] = (position & 0x70000) == 0
                        ? RgbMath.dim(pixels[pixel], 256 - 90) + streaked
                        : RgbMath.dim(pixels[pixel], 256 - 56) + clear;
            }
        }
    }

    /** As {@link #graded}, with a grain. */
    public void grainedSide(int x, int top, int bottom, double nearness, int colour, FlatTexture grain, double along) {
        int[] depths = occlusion.props;
        int depth = occlusion.epoch + (int) (nearness * Occlusion.SCALE);
        double texelsAPixel = TexturePainter.TEXELS_A_METRE / (nearness * camera.focal);
        int blur = Textures.halvings(texelsAPixel * 1.5, 2);
        byte[] texels = grain.shades.copy(blur, blur);
        int texelColumn = (texel(along) >> blur) * TexturePainter.WIDTH;
        int position = (int)
                ((camera.z * TexturePainter.TEXELS_A_METRE + (camera.horizon - top - 0.5) * texelsAPixel) * 65536);
        int step = (int) (texelsAPixel * 65536);
        int at = x * camera.height + top;
        int[] out = pixels;
        int width = camera.width;
        int pixel = top * width + x;
        long channels = WideRgb.scaled(colour, firstShare);
        long change = WideRgb.scaled(colour, fall);
        long wideHaze = WideRgb.of(haze) << 8;
        for (long left = Math.max(0, bottom - top);
                left != 0;
                left--, at++, pixel += width, position -= step, channels -= change) {
            if (depth >= depths[at]) {
                depths[at] = depth;
                long texel = texels[texelColumn + ((position >> 16) & (TexturePainter.WIDTH - 1))] & 255;
                out[pixel] = WideRgb.colour(((channels & WideRgb.WHOLES) >>> 8) * texel + wideHaze, WideRgb.WHOLES);
            }
        }
    }

    /** Fills a top or an underside, whose nearness grows evenly with the distance from the horizon. */
    public void flat(int x, int top, int bottom, double metresUp, int colour) {
        if (top < bottom) {
            double step = nearnessPerRow(metresUp);
            plain(x, top, bottom, (top + 0.5 - camera.horizon) * step, step, colour);
        }
    }

    public double nearnessPerRow(double metresUp) {
        return 1 / ((camera.z - metresUp) * camera.focal);
    }

    /** {@code dx} and {@code dy} are the column's ray, in the prop's own axes. */
    public void grainedTop(
            int x, int top, int bottom, double metresUp, int colour, FlatTexture grain, double dx, double dy) {
        int[] depths = occlusion.props;
        double step = nearnessPerRow(metresUp);
        double nearness = (top + 0.5 - camera.horizon) * step;
        byte[] texels = grain.shades.copy(1, 1);
        for (int y = top, at = x * camera.height + top; y < bottom; y++, at++, nearness += step) {
            int depth = occlusion.epoch + (int) (nearness * Occlusion.SCALE);
            if (depth >= depths[at]) {
                depths[at] = depth;
                float metres = 1 / (float) nearness;
                int texel = texel(eyeY + dy * metres) / 2 * TexturePainter.WIDTH + texel(eyeX + dx * metres);
                pixels[y * camera.width + x] = RgbMath.dim(colour, texels[texel] & 255) + haze;
            }
        }
    }

    private static int texel(double metres) {
        return (int) ((metres + 16) * TexturePainter.TEXELS_A_METRE) & (TexturePainter.WIDTH - 1);
    }

    /** Mirrors a side, upside down in the water, wherever no prop has been drawn. */
    public void reflection(int x, int top, int bottom, double nearness, int colour) {
        int[] depths = occlusion.props;
        for (int y = top, at = x * camera.height + y; y < bottom; y++, at++) {
            if (depths[at] < occlusion.epoch) {
                depths[at] = occlusion.epoch;
                pixels[y * camera.width + x] = RgbMath.mix(pixels[y * camera.width + x], colour + haze, 70);
            }
        }
    }
}
