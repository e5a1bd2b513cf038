package roguemind.render.scene;

import java.util.Arrays;
import roguemind.render.frame.Camera;
import roguemind.render.frame.Frame;
import roguemind.render.pixel.Noise;

/** Mirrors the room in wet floor. Each column is folded at the foot of its wall, which for walls is the true reflection. */
final class Water {
    /** How much of the floor shows through, out of 256. It is painted that dim, and the reflection is added. */
    static final int CLEARNESS = 156;

    static final int FIELDS = 4;

    private final Frame frame;
    private final Camera camera;

    /** Twice the row of the foot of each column's wall. */
    private final int[] fold;

    // The wet spans of this frame: the row, left, right and view of each.
    int[] spans;
    int count;

    Water(Frame frame) {
        this.frame = frame;
        camera = frame.camera;
        fold = new int[camera.width];
        spans = new int[FIELDS * 16 * camera.height];
    }

    /** Metres by which ripples shift the tiles of a row. */
    double sway(int y, double depth) {
        return (0.018 + 0.06 * frame.floodMetres) * ripple(y, depth);
    }

    double height() {
        return frame.waterLevel == Frame.DRY ? 0 : frame.waterLevel * 0.01;
    }

    private double ripple(int y, double depth) {
        float phase = (float) (y * 0.3 * 270 / camera.height + 40 / (1 + depth));
        return Noise.smooth(phase, (float) frame.fog.seconds * 1.3f, 0);
    }

    void add(int y, int left, int right, int view) {
        if (count == spans.length) {
            spans = Arrays.copyOf(spans, 2 * count);
        }
        spans[count++] = y;
        spans[count++] = left;
        spans[count++] = right;
        spans[count++] = view;
    }

    /** Runs once the walls and ceilings of a strip are there to be mirrored. */
    void reflect(int stripLeft, int stripRight) {
        for (int x = stripLeft; x < stripRight && count > 0; x++) {
            fold[x] = (int) (2 * (camera.horizon + (camera.z - height()) * camera.focal * frame.occlusion.wall[x])) - 1;
        }
        for (int i = 0; i < count; i += FIELDS) {
            int y = spans[i];
            int shift = (int) Math.round(ripple(y, 0) * (1 + 2 * frame.floodMetres) * camera.width / 280);
            mirror(y, spans[i + 1], spans[i + 2], shift, stripLeft, stripRight);
        }
    }

    /** Ripples blur a reflection anyway, so two pixels share one look at it. */
    private void mirror(int y, int left, int right, int shift, int stripLeft, int stripRight) {
        int[] pixels = frame.picture.pixels;
        int row = y * camera.width;
        int x = left;
        for (; x < right - 1; x += 2) {
            int image = image(pixels, Math.max(stripLeft, Math.min(stripRight - 1, x + shift)), y);
            pixels[row + x] += image;
            pixels[row + x + 1] += image;
        }
        if (x < right) {
            pixels[row + x] += image(pixels, x, y);
        }
    }

    /** Three eighths of what is mirrored, in whole bytes at once, less some red, which water swallows. */
    private int image(int[] pixels, int x, int y) {
        // Above the top of the picture there is nothing to mirror, so it is folded once more.
        int above = pixels[Math.min(y, Math.abs(fold[x] - y)) * camera.width + x];
        return ((above >> 2) & 0x3F3F3F) + ((above >> 3) & 0x001F1F);
    }
}
