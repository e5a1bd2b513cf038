package roguemind.render.scene;

import java.util.stream.IntStream;
import roguemind.maze.Doorway;
import roguemind.render.frame.Camera;
import roguemind.render.frame.Frame;
import roguemind.render.light.LightPlane;
import roguemind.render.paper.FlatDrawing;
import roguemind.render.pixel.RgbMath;
import roguemind.render.pixel.WideRgb;
import roguemind.render.texture.FlatTexture;
import roguemind.render.texture.GreyTexture;
import roguemind.render.texture.TexturePainter;
import roguemind.render.texture.Textures;

/**
 * Paints one row's span of floor or ceiling. A row has one depth, so its texture and fog step evenly. The light map is
 * read every few pixels and stepped between, with all three channels in one long: a pixel costs one multiplication.
 */
final class FlatPainter {
    /** The light is read every 2 to the power of this many pixels, or of one more. */
    private static final int CLOSE_LIGHTS = 4;

    private static final double NEAR_METRES = 3.5;

    private static final int DEEP_WATER = 0x2C7480;
    /** The flood hides the floor at this depth. */
    private static final double MURKY_METRES = 0.9;

    /** 256 divided by each number of fours. */
    private static final int[] SHARES = IntStream.rangeClosed(0, 1 << CLOSE_LIGHTS)
            .map(fours -> 256 / Math.max(1, fours))
            .toArray();

    /** 2 to the 32nd is one whole texture, two metres, so that positions wrap by overflowing. */
    private static final double FIXED_METRE = 0x1p31;

    private final Frame frame;
    private final LinkViews views;
    private final Water water;
    private final FlatDrawing drawing;
    /** A material with no pattern, for water on paper. */
    private final int plain;

    private final int[] pixels;
    private final long[] lightSteps;
    /** A field, because the compiler would spread a constant mask over both halves of each pixel. */
    private final long wholes;

    FlatPainter(Frame frame, LinkViews views, Water water) {
        this.views = views;
        this.frame = frame;
        this.water = water;
        plain = frame.content.materials().get("plaster").index();
        drawing = new FlatDrawing(frame);

        pixels = frame.picture.pixels;
        lightSteps = new long[Integer.highestOneBit(frame.camera.width)];
        wholes = WideRgb.WHOLES;
    }

    void paint(int y, int left, int right, int view, int material, double metresUp, boolean wet) {
        Camera camera = views.get(view).camera;
        boolean floor = metresUp < camera.z;
        double fromHorizon = 1 / (y + 0.5 - camera.horizon);
        double depth = Math.abs((camera.z - metresUp) * camera.focal * fromHorizon);
        double stepX = camera.rayStepX * depth;
        double stepY = camera.rayStepY * depth;
        double x = camera.x + camera.rayX * depth + stepX * left;
        double worldY = camera.y + camera.rayY * depth + stepY * left;

        // A pixel covers more ground along the line of sight than across it, so each axis is blurred by its own share.
        double deep = Math.abs(depth * fromHorizon) * 0.8;
        FlatTexture texture = frame.textures.flat(material);
        int blurX = blur(stepX, deep * camera.forwardX);
        int blurY = blur(stepY, deep * camera.forwardY);
        // The floor is seen through the flood, further off than its surface, though less so than it is.
        double flood = wet && frame.waterLevel != Frame.DRY ? frame.floodMetres : 0;
        double bent = 0.6 * flood / (camera.z - metresUp);
        int murk = RgbMath.amount(flood / MURKY_METRES);
        byte[] texels = texture.shades.copy(
                Math.min(GreyTexture.MOST_BLUR, blurX + murk / 90), Math.min(GreyTexture.MOST_BLUR, blurY + murk / 90));
        int up = floor ? FlatDrawing.UP_ON_A_FLOOR : 1;
        long position = fixed(
                x + bent * (x - camera.x) + (wet ? water.sway(y, depth) : 0),
                up * (worldY + bent * (worldY - camera.y)));
        long step = fixed(stepX + bent * stepX, up * (stepY + bent * stepY));

        int clarity = frame.fog.clarity(depth);
        int share = wet ? Water.CLEARNESS : 256;
        int tint = RgbMath.dim(
                RgbMath.mix(texture.tint, DEEP_WATER, Math.min(256, 2 * murk)),
                (frame.fog.strength(clarity) * share) >> 8);
        int haze = RgbMath.dim(frame.fog.haze(clarity), share);
        long evenHaze = WideRgb.of(haze + Frame.dither(left, y)) << 8;
        long oddHaze = WideRgb.of(haze + Frame.dither(left + 1, y)) << 8;
        // Only a floor some way off has shade that changes quickly across the screen.
        int shift = floor && depth > NEAR_METRES ? CLOSE_LIGHTS : CLOSE_LIGHTS + 1;
        long light = readLight(
                floor ? frame.light.floor : frame.light.ceiling, x, worldY, stepX, stepY, right - left, shift, tint);
        fillSpan(y * camera.width + left, right - left, texels, position, step, light, shift, evenHaze, oddHaze);
        if (wet) {
            water.add(y, left, right, view);
        } else if (floor || frame.white.sinks == 0) {
            drawOnPaper(y, left, right, view, material, metresUp);
        }
    }

    /** Once the walls and ceilings of a strip are there to be mirrored, finishes its water. The white lies on top of the reflection. */
    void finishWater(int stripLeft, int stripRight) {
        water.reflect(stripLeft, stripRight);
        for (int i = 0; i < water.count && frame.white.showing; i += Water.FIELDS) {
            int[] spans = water.spans;
            drawOnPaper(spans[i], spans[i + 1], spans[i + 2], spans[i + 3], plain, water.height());
        }
        water.count = 0;
    }

    private void drawOnPaper(int y, int left, int right, int view, int material, double metresUp) {
        if (!frame.white.showing) {
            return;
        }
        Camera camera = views.get(view).camera;
        double fromHorizon = 1 / (y + 0.5 - camera.horizon);
        double depth = Math.abs((camera.z - metresUp) * camera.focal * fromHorizon);
        double stepX = camera.rayStepX * depth;
        double stepY = camera.rayStepY * depth;
        double x = camera.x + camera.rayX(left) * depth;
        double worldY = camera.y + camera.rayY(left) * depth;
        if (frame.white.near(x, worldY, x + stepX * (right - left), worldY + stepY * (right - left), 0)) {
            double deep = Math.abs(depth * fromHorizon) * 0.6;
            byte[] ink = frame.textures
                    .flatInk(material)
                    .copy(blur(stepX, deep * camera.forwardX), blur(stepY, deep * camera.forwardY));
            drawing.begin(ink, metresUp < camera.z, Math.abs(metresUp - Doorway.HEIGHT) < 0.005);
            drawing.draw(y, left, right, x, worldY, stepX, stepY, depth);
        }
    }

    /** Returns the light at the start of a span, and notes how it changes in each stretch of {@code 1 << shift} pixels. */
    private long readLight(
            LightPlane map, double x, double y, double stepX, double stepY, int length, int shift, int tint) {

        int u = map.fixed(x);
        int v = map.fixed(y);
        int stepU = map.fixed(stepX);
        int stepV = map.fixed(stepY);
        long first = WideRgb.tinted(map.channels(u, v), tint);
        long light = first;
        for (int done = 0; done < length; done += 1 << shift) {
            int count = Math.min(1 << shift, length - done);
            int ahead = Math.min(done + count, length - 1);
            long next = count <= 4 ? light : WideRgb.tinted(map.channels(u + stepU * ahead, v + stepV * ahead), tint);
            lightSteps[done >> shift] = (next - light) * SHARES[(count + 3) >> 2];
            light = next;
        }
        return first << 8;
    }

    /** Each turn of the loop fills four pixels, under one light. */
    private void fillSpan(
            int start,
            int count,
            byte[] texels,
            long firstPosition,
            long step,
            long firstLight,
            int shift,
            long evenHaze,
            long oddHaze) {
        int[] out = pixels;
        int toLine = Long.SIZE - Integer.numberOfTrailingZeros(texels.length / TexturePainter.WIDTH);
        long[] steps = lightSteps;
        long mask = wholes;
        long position = firstPosition;
        long light = firstLight;
        int at = start;
        int end = start + count;
        for (; at < end - 3; at += 4) {
            long channels = (light & mask) >>> 8;
            out[at] = WideRgb.colour(channels * texel(texels, toLine, position) + evenHaze, mask);
            out[at + 1] = WideRgb.colour(channels * texel(texels, toLine, position + step) + oddHaze, mask);
            out[at + 2] = WideRgb.colour(channels * texel(texels, toLine, position + 2 * step) + evenHaze, mask);
            out[at + 3] = WideRgb.colour(channels * texel(texels, toLine, position + 3 * step) + oddHaze, mask);
            position += 4 * step;
            light += steps[((at - start) >> shift) & (steps.length - 1)];
        }
        for (long rest = (long) end - at; rest != 0; rest--, at++, position += step) {
            long haze = (at - start) % 2 == 0 ? evenHaze : oddHaze;
            out[at] = WideRgb.colour(((light & mask) >>> 8) * texel(texels, toLine, position) + haze, mask);
        }
    }

    /** Masking with the length lets the compiler drop its own bounds check. */
    private static long texel(byte[] texels, int toLine, long position) {
        return texels[(((int) (position >>> toLine) << 7) | ((int) position >>> 25)) & (texels.length - 1)] & 255;
    }

    private static int blur(double across, double deep) {
        return Textures.halvings(
                (Math.abs(across) + Math.abs(deep)) * TexturePainter.TEXELS_A_METRE, GreyTexture.MOST_BLUR);
    }

    /** Both coordinates in one long. A carry from y into x is far less than a texel. */
    private static long fixed(double x, double y) {
        return ((long) (x * FIXED_METRE) << 32) + (long) (y * FIXED_METRE);
    }
}
