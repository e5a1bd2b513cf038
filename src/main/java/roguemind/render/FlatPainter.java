package roguemind.render;

import java.util.stream.IntStream;

/**
 * Paints one row's span of floor or ceiling. A row has one depth, so its texture and fog step evenly. The light map is
 * read every few pixels and stepped between, with all three channels in one long: a pixel costs one multiplication.
 */
final class FlatPainter {
    private static final int PIXELS_PER_LIGHT = 16;
    private static final double NEAR_METRES = 4.5;

    /** 256 divided by each number of fours. */
    private static final int[] SHARES = IntStream.rangeClosed(0, PIXELS_PER_LIGHT)
            .map(fours -> 256 / Math.max(1, fours))
            .toArray();

    /** 2 to the 32nd is one whole texture, two metres, so that positions wrap by overflowing. */
    private static final double FIXED_METRE = 0x1p31;

    private final Stage stage;
    private final Camera camera;
    private final Water water;
    private final int[] pixels;

    FlatPainter(Stage stage, Water water) {
        this.stage = stage;
        this.water = water;
        camera = stage.camera;
        pixels = stage.picture.pixels;
    }

    void paint(int y, int left, int right, int material, double metresUp, boolean wet) {
        double fromHorizon = 1 / (y + 0.5 - camera.horizon);
        double depth = Math.abs((camera.z - metresUp) * camera.focal * fromHorizon);
        double stepX = camera.rayStepX * depth;
        double stepY = camera.rayStepY * depth;
        double x = camera.x + camera.rayX * depth + stepX * left;
        double worldY = camera.y + camera.rayY * depth + stepY * left;

        // A pixel covers more ground along the line of sight than across it, so each axis is blurred by its own share.
        double deep = Math.abs(depth * fromHorizon) * 0.8;
        FlatTexture texture = stage.textures.flat(material);
        byte[] texels = texture.copy(blur(stepX, deep * camera.forwardX), blur(stepY, deep * camera.forwardY));
        long position = fixed(x + (wet ? water.sway(y, depth) : 0), worldY);
        long step = fixed(stepX, stepY);

        int clarity = Air.clarity(depth);
        int share = wet ? Water.CLEARNESS : 256;
        int tint = Rgb.dim(texture.tint, (stage.air.strength(clarity) * share) >> 8);
        int haze = Rgb.dim(stage.air.haze(clarity), share);
        long evenHaze = LightMap.spread(haze + Stage.dither(left, y)) << 8;
        long oddHaze = LightMap.spread(haze + Stage.dither(left + 1, y)) << 8;
        int[] samples = metresUp == 0 ? stage.light.floor : stage.light.upper;

        // Only a floor some way off has shade that changes quickly across the screen.
        int apart = metresUp == 0 && depth > NEAR_METRES ? PIXELS_PER_LIGHT : 2 * PIXELS_PER_LIGHT;
        long light = tinted(stage.light.spread(samples, x, worldY), tint);
        for (int done = 0, length = right - left; done < length; done += apart) {
            int count = Math.min(apart, length - done);
            int ahead = Math.min(done + count, length - 1);
            long next = count <= 4
                    ? light
                    : tinted(stage.light.spread(samples, x + stepX * ahead, worldY + stepY * ahead), tint);
            run(
                    y * camera.width + left + done,
                    count,
                    texels,
                    position + step * done,
                    step,
                    light << 8,
                    (next - light) * SHARES[(count + 3) / 4],
                    evenHaze,
                    oddHaze);
            light = next;
        }
        if (wet) {
            water.add(y, left, right);
        }
    }

    /** Four pixels a turn, under one light. */
    private void run(
            int start,
            int count,
            byte[] texels,
            long firstPosition,
            long step,
            long firstLight,
            long lightStep,
            long evenHaze,
            long oddHaze) {
        int[] out = pixels;
        long position = firstPosition;
        long light = firstLight;
        int at = start;
        int end = start + count;
        for (; at < end - 3; at += 4) {
            long channels = (light >>> 8) & LightMap.CHANNELS;
            out[at] = pixel(texels, position, channels, evenHaze);
            out[at + 1] = pixel(texels, position + step, channels, oddHaze);
            out[at + 2] = pixel(texels, position + 2 * step, channels, evenHaze);
            out[at + 3] = pixel(texels, position + 3 * step, channels, oddHaze);
            position += 4 * step;
            light += lightStep;
        }
        for (; at != end; at++, position += step) {
            out[at] = pixel(
                    texels, position, (light >>> 8) & LightMap.CHANNELS, (at - start) % 2 == 0 ? evenHaze : oddHaze);
        }
    }

    private static int pixel(byte[] texels, long position, long light, long haze) {
        // Masking with the length lets the compiler drop its own bounds check.
        long texel = texels[(((int) (position >>> 57) << 7) | ((int) position >>> 25)) & (texels.length - 1)] & 255;
        long colour = ((light * texel + haze) >>> 8) & LightMap.CHANNELS;
        return (int) (colour | (colour >>> 32));
    }

    private static int blur(double across, double deep) {
        return Textures.halvings((Math.abs(across) + Math.abs(deep)) * Paint.TEXELS_A_METRE, FlatTexture.MOST_BLUR);
    }

    /** Both coordinates in one long. A carry from y into x is far less than a texel. */
    private static long fixed(double x, double y) {
        return ((long) (x * FIXED_METRE) << 32) + (long) (y * FIXED_METRE);
    }

    private static long tinted(long light, int tint) {
        return (((light & 0xFF) * Rgb.blue(tint)
                                + (light & 0xFF_0000) * Rgb.red(tint)
                                + (light & 0xFF00_0000_0000L) * Rgb.green(tint))
                        >>> 8)
                & LightMap.CHANNELS;
    }
}
