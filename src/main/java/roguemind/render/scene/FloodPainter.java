package roguemind.render.scene;

import java.util.stream.IntStream;
import roguemind.core.Numbers;
import roguemind.creature.Erasure;
import roguemind.render.frame.Camera;
import roguemind.render.frame.DepthColumn;
import roguemind.render.frame.Frame;
import roguemind.render.frame.Occlusion;
import roguemind.render.pixel.RgbMath;

/** Lays the rising water over what has been painted. It darkens with the length of the ray that is under it, and mirrors what stands in it. */
final class FloodPainter {
    private static final int DEEP = 0x0C5060;
    private static final int STAIN = 0xDCD4BC;
    private static final int FOAM = 0xC8F4F0;
    private static final int WAVE_STEPS = 256;
    private static final int[] WAVE = IntStream.range(0, WAVE_STEPS)
            .map(i -> (int) (128 * Math.sin(2 * Math.PI * i / WAVE_STEPS)))
            .toArray();

    private final Frame frame;
    private final Camera camera;
    private final int[] pixels;
    private final DepthColumn column;

    /** For each row, the depth at which its rays meet the surface, or infinity. */
    private final float[] surface;

    // For each row of the surface. Waves are long, so two columns share them.
    private final int[] waves;
    private final int[] stains;

    private int deep;
    private int foam;
    private int drift;

    FloodPainter(Frame frame) {
        this.frame = frame;
        camera = frame.camera;
        pixels = frame.picture.pixels;
        column = new DepthColumn(frame);
        waves = new int[camera.height];
        stains = new int[camera.height];
        surface = new float[camera.height];
    }

    void paint(LinkViews views, int left, int right) {
        if (frame.waterDepth == 0) {
            return;
        }
        double above = camera.z - frame.ground - frame.waterDepth;
        for (int y = 0; y < surface.length; y++) {
            double depth = above * camera.focal / (y + 0.5 - camera.horizon);
            surface[y] = depth > 0 ? (float) depth : Float.POSITIVE_INFINITY;
        }
        int light = RgbMath.amount(frame.fog.power * (1 - 0.6 * frame.fog.darkness));
        deep = RgbMath.dim(DEEP, light);
        foam = RgbMath.dim(FOAM, light);
        drift = (int) (frame.fog.seconds * 70);
        for (int x = left; x < right; x++) {
            column.read(x);
            if (above > 0) {
                if (x == left || x % 2 == 0) {
                    ripple(views, x);
                }
                fromAbove(x);
            } else {
                fromBelow(x);
            }
        }
    }

    private void ripple(LinkViews views, int x) {
        for (int y = camera.height - 1; y >= 0 && surface[y] < Float.POSITIVE_INFINITY; y--) {
            waves[y] = wave(x, surface[y]);
            stains[y] = surface[y] < frame.white.deepest || views.linked(x)
                    ? stain(views.cameraAt(x, 1 / surface[y]), x, surface[y], waves[y])
                    : 0;
        }
    }

    private void fromAbove(int x) {
        int[] nearness = column.rows;
        int shore = Numbers.clamp((int) camera.horizon, 0, camera.height);
        for (int y = shore; y < camera.height; y++) {
            float under = Occlusion.SCALE / (float) Math.max(1, nearness[y]) - surface[y];
            if (under <= 0) {
                shore = y + 1;
                continue;
            }
            int wave = waves[y];
            int at = y * camera.width + x;
            int mirrored = pixels[
                    Numbers.clamp(2 * shore - 1 - y + ((wave * (y - shore + 6)) >> 11), 0, Math.max(0, shore - 1))
                                    * camera.width
                            + x];
            int colour = RgbMath.mix(pixels[at], deep, Math.min(215, 72 + (int) (42 * under)));
            colour = RgbMath.mix(colour, mirrored, Math.min(120, 34 + (int) (13 * surface[y])) + (wave >> 4));
            if (stains[y] > 0) {
                colour = RgbMath.mix(colour, STAIN, stains[y]);
            }
            pixels[at] = y == shore
                    ? RgbMath.mix(colour, foam, 90 + (wave >> 2))
                    : wave > 205 ? RgbMath.mix(colour, foam, wave - 205) : colour;
        }
    }

    private void fromBelow(int x) {
        for (int y = 0, at = x; y < camera.height; y++, at += camera.width) {
            float depth = Occlusion.SCALE / (float) Math.max(1, column.rows[y]);
            int colour = RgbMath.mix(pixels[at], deep, Math.min(205, 120 + (int) (9 * depth)));
            pixels[at] = depth > surface[y] ? RgbMath.mix(colour, foam, 24 + (wave(x, surface[y]) >> 4)) : colour;
        }
    }

    /** The creature's white comes up to the surface, so that it can still be read. */
    private int stain(Camera from, int x, float depth, int wave) {
        return Numbers.clamp(
                frame.white.at((float) (from.x + (from.rayX + x * from.rayStepX) * depth), (float)
                                (from.y + (from.rayY + x * from.rayStepY) * depth))
                        - Erasure.WHITE
                        + wave,
                0,
                235);
    }

    /** From -256 to 256, where a column's ray is at some depth. Far off it is too fine to draw, and flattens out. */
    private int wave(int x, float depth) {
        double worldX = camera.x + (camera.rayX + x * camera.rayStepX) * depth;
        double worldY = camera.y + (camera.rayY + x * camera.rayStepY) * depth;
        int bend = WAVE[((int) (90 * worldX - 150 * worldY) + drift / 2) & (WAVE_STEPS - 1)];
        int height = WAVE[((int) (330 * worldX + 210 * worldY) + bend / 2 + drift) & (WAVE_STEPS - 1)]
                + WAVE[((int) (-170 * worldX + 470 * worldY) - bend / 3 - drift) & (WAVE_STEPS - 1)];
        return depth < 4 ? height : (int) (height * 4 / depth);
    }
}
