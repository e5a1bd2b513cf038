package roguemind.render.scene;

import java.util.stream.IntStream;
import roguemind.core.Numbers;
import roguemind.render.frame.Camera;
import roguemind.render.frame.Fog;
import roguemind.render.frame.Frame;
import roguemind.render.frame.Occlusion;
import roguemind.render.light.Lamp;
import roguemind.render.light.LeafLight;
import roguemind.render.pixel.RgbMath;

/** Paints the glow in the air round each lamp. Whatever stands in front of the lamp cuts it off. */
final class GlowPainter {
    private static final int STEPS = 64;
    private static final double FAINTEST = 0.24;
    /** How strong it is, by the square of the way out to its edge. */
    private static final int[] FALL = IntStream.range(0, STEPS)
            .map(i -> (int) (256 * Math.pow(1 - Math.sqrt((i + 0.5) / STEPS), 1.7)))
            .toArray();

    private final Frame frame;

    GlowPainter(Frame frame) {
        this.frame = frame;
    }

    void paint(View view) {
        for (int i = 0; i < view.leaves.size() && view.astride == null && frame.shadows; i++) {
            LeafLight light = frame.light.of(view.leaves.get(i));
            for (int j = 0; j < light.lampCount(); j++) {
                Lamp lamp = light.lamp(j);
                if (lamp.on
                        && !lamp.foreign
                        && lamp.size > 0
                        && lamp.strength >= FAINTEST
                        && !(lamp.hangs && frame.fog.darkness > 0.5)) {
                    paint(lamp, view);
                }
            }
        }
    }

    private void paint(Lamp lamp, View view) {
        Camera camera = view.camera;
        double depth = camera.depth(lamp.bulbX, lamp.bulbY);
        if (depth < 0.8 || (frame.white.showing && frame.white.over(lamp.x, lamp.y, (float) depth) > 0)) {
            return;
        }
        double scale = camera.focal / depth;
        double radius = Math.min(camera.span / 9, (0.4 + 0.9 * Math.min(0.6, lamp.size)) * scale);
        double tall = radius * (lamp.hangs && lamp.size > 0.3 ? 0.55 : 1);
        double middleX = camera.width / 2.0 + camera.aside(lamp.bulbX, lamp.bulbY) * scale;
        double middleY = camera.horizon + (camera.z - lamp.z) * scale;
        int strength = (int) (Fog.glow(depth)
                * frame.fog.power
                * Math.min(0.62, 0.12 + 0.4 * lamp.strength)
                * Numbers.ramp(depth, 0.8, 2));
        float nearness = (float) (1 / Math.max(0.3, depth - 0.3 - lamp.size));
        for (int x = Math.max(view.left, (int) (middleX - radius)); x < Math.min(view.right, middleX + radius); x++) {
            double across = (x + 0.5 - middleX) / radius;
            if (nearness > frame.occlusion.wall[x] && nearness <= frame.occlusion.near[x] && across * across < 1) {
                int rows = frame.occlusion.rows(x, nearness);
                double half = tall * Math.sqrt(1 - across * across);
                int top = Math.max(Occlusion.unpackTop(rows), (int) (middleY - half));
                int bottom = Math.min(Occlusion.unpackBottom(rows), (int) (middleY + half));
                column(
                        x,
                        top,
                        bottom,
                        (float) (across * across),
                        (float) ((top + 0.5 - middleY) / tall),
                        (float) (1 / tall),
                        nearness,
                        RgbMath.mix(lamp.colour, 0xFFFFFF, 60),
                        strength);
            }
        }
    }

    private void column(
            int x,
            int top,
            int bottom,
            float across,
            float first,
            float step,
            float nearness,
            int colour,
            int strength) {
        int[] pixels = frame.picture.pixels;
        int width = frame.camera.width;
        boolean clear = nearness > frame.occlusion.nearestProp[x] || bottom <= frame.occlusion.firstPropRow[x];
        float down = first;
        for (int y = top; y < bottom; y++, down += step) {
            if (clear || frame.occlusion.clearOfProps(x, y, nearness)) {
                int amount = (FALL[Math.min(STEPS - 1, (int) (STEPS * (across + down * down)))] * strength) >> 8;
                pixels[y * width + x] = RgbMath.mix(pixels[y * width + x], colour, amount);
            }
        }
    }
}
