package roguemind.render.figure;

import roguemind.core.Numbers;
import roguemind.render.frame.Camera;
import roguemind.render.frame.Frame;
import roguemind.render.pixel.RgbMath;

/** Paints the creature under water: a long shape that weaves, a pale face turned up, and the ripples that spread behind it. */
final class WakePainter {
    // Metres from its head, which is a little ahead of where it is.
    private static final float LONG = 3.6f;
    private static final float WAKE = 5;
    private static final float SPREAD = 0.42f;
    private static final float HEAD_AHEAD = 0.6f;
    private static final int STEPS = 64;

    private final Frame frame;
    // For each step from its head back: the middle of its body and its half width, and how far out its arms trail.
    private final float[] middles = new float[STEPS];
    private final float[] widths = new float[STEPS];
    private final float[] arms = new float[STEPS];

    WakePainter(Frame frame) {
        this.frame = frame;
    }

    void paint(Camera camera, int left, int right, double x, double y, double heading, double surface, double sunk) {
        double forwardX = Math.cos(Math.toRadians(heading));
        double forwardY = Math.sin(Math.toRadians(heading));
        double middleX = x + (HEAD_AHEAD - WAKE / 2) * forwardX;
        double middleY = y + (HEAD_AHEAD - WAKE / 2) * forwardY;
        double radius = 0.68 * WAKE;
        double farthest = camera.depth(middleX, middleY) + radius;
        if (camera.z <= surface || farthest < 0.3) {
            return;
        }
        weave(frame.fog.seconds);
        double aside = camera.aside(middleX, middleY);
        int last = camera.row(surface, 1 / Math.max(0.1, farthest - 2 * radius));
        for (int row = camera.row(surface, 1 / farthest); row < last; row++) {
            double depth = (camera.z - surface) * camera.focal / (row + 0.5 - camera.horizon);
            int from = (int) Math.max(left, camera.width / 2.0 + (aside - radius) * camera.focal / depth);
            int to = (int) Math.min(right, camera.width / 2.0 + (aside + radius) * camera.focal / depth);
            double dx = camera.x + camera.rayX(from) * depth - x;
            double dy = camera.y + camera.rayY(from) * depth - y;
            double stepX = camera.rayStepX * depth;
            double stepY = camera.rayStepY * depth;
            paintRow(
                    row,
                    from,
                    to,
                    (float) (HEAD_AHEAD - dx * forwardX - dy * forwardY),
                    (float) (dy * forwardX - dx * forwardY),
                    (float) -(stepX * forwardX + stepY * forwardY),
                    (float) (stepY * forwardX - stepX * forwardY),
                    (float) (1 / depth),
                    (float) (sunk * frame.fog.clarity(depth)));
        }
    }

    private void weave(double seconds) {
        for (int i = 0; i < STEPS; i++) {
            double back = i * WAKE / STEPS;
            middles[i] = (float) (0.09 * back * Math.sin(2.2 * back - 5 * seconds));
            double head = 0.2 * Math.sqrt(Math.max(0, 1 - Math.pow((back - 0.26) / 0.26, 2)));
            double trunk = 0.33 * Numbers.ramp(back, 0.45, 0.8) * Math.pow(Numbers.ramp(back, LONG, 0.8), 1.2);
            widths[i] = (float) Math.max(head, trunk);
            arms[i] = back < 0.7 || back > 2.7
                    ? -1
                    : (float) (0.25 + (back - 0.7) * (0.27 + 0.12 * Math.sin(2.5 * seconds - back)));
        }
    }

    private void paintRow(
            int row,
            int from,
            int to,
            float firstBack,
            float firstAside,
            float stepBack,
            float stepAside,
            float nearness,
            float strength) {
        int[] pixels = frame.picture.pixels;
        float drift = (float) (frame.fog.seconds * 1.3 % 1);
        // Far off, its lines are widened so that they still fill a pixel.
        float thin = 0.05f + 0.008f / nearness;
        float back = firstBack;
        float aside = firstAside;
        for (int x = from; x < to; x++, back += stepBack, aside += stepAside) {
            float within = SPREAD * back + 0.25f - Math.abs(aside);
            if (back < 0 || back >= WAKE || within < 0 || !frame.occlusion.shows(x, row, nearness)) {
                continue;
            }
            int step = (int) (back * (STEPS / WAKE)) & (STEPS - 1);
            float out = Math.abs(aside - middles[step]);
            float shape = Math.max((widths[step] - out) * 14, 1.3f - Math.abs(out - arms[step]) / thin);
            int at = row * frame.picture.width + x;
            if (shape > 0) {
                boolean face = back > 0.12f
                        && back < 0.44f
                        && out < 0.6f * widths[step]
                        && (Math.abs(back - 0.24f) > 0.04f || out < 0.025f);
                pixels[at] = RgbMath.mix(pixels[at], face ? CreaturePainter.FACE : CreaturePainter.FLESH, (int)
                        (strength * Math.min(1, shape) * (face ? 0.6f : 0.92f)));
            } else {
                float ripple = 2.4f * within + 0.25f * back + 1 - drift;
                if (ripple - (int) ripple < 2.4f * thin && within < 0.9f) {
                    pixels[at] = RgbMath.mix(
                            pixels[at], Brush.contrary(pixels[at]), (int) (strength * 0.7f * (1 - back / WAKE)));
                }
            }
        }
    }
}
