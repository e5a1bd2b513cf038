package roguemind.render;

/** Mirrors the room in wet floor. Each column is folded at the foot of its wall, which for walls is the true reflection. */
final class Water {
    private final Stage stage;
    private final Camera camera;

    /** Twice the row of the foot of each column's wall. */
    private final int[] fold;

    // The wet spans of this frame: row, left and right.
    private final int[] spans;
    private int count;

    Water(Stage stage) {
        this.stage = stage;
        camera = stage.camera;
        fold = new int[camera.width];
        spans = new int[3 * 16 * camera.height];
    }

    /** Metres by which ripples shift the tiles of a row. */
    double sway(int y, double depth) {
        return 0.018 * ripple(y, depth);
    }

    private double ripple(int y, double depth) {
        return Noise.smooth(
                (float) (y * 0.3 * 270 / camera.height + 40 / (1 + depth)),
                (float) stage.air.seconds * 1.3f,
                1000,
                1000,
                0);
    }

    void add(int y, int left, int right) {
        if (count < spans.length) {
            spans[count++] = y;
            spans[count++] = left;
            spans[count++] = right;
        }
    }

    /** Runs once the walls and ceilings of a strip are there to be mirrored. */
    void reflect(int stripLeft, int stripRight) {
        for (int x = stripLeft; x < stripRight && count > 0; x++) {
            fold[x] = (int) (2 * (camera.horizon + camera.z * camera.focal * stage.occlusion.wall[x])) - 1;
        }
        for (int i = 0; i < count; i += 3) {
            int y = spans[i];
            int shift = (int) Math.round(ripple(y, 0) * camera.width / 280);
            mirror(y, Math.max(spans[i + 1], stripLeft - shift), Math.min(spans[i + 2], stripRight - shift), shift);
        }
        count = 0;
    }

    /** Ripples blur a reflection anyway, so two pixels share one look at it. */
    private void mirror(int y, int left, int right, int shift) {
        int[] pixels = stage.picture.pixels;
        int width = camera.width;
        int row = y * width;
        for (int x = left; x < right; x += 2) {
            // Above the top of the picture there is nothing to mirror, so it is folded once more.
            int above = pixels[Math.min(y, Math.abs(fold[x + shift] - y)) * width + x + shift];
            // Three eighths of the room and five of the floor, in whole bytes at once. Water takes some of the red.
            int image = ((above >> 2) & 0x3F3F3F) + ((above >> 3) & 0x001F1F);
            pixels[row + x] = dimmed(pixels[row + x]) + image;
            if (x + 1 < right) {
                pixels[row + x + 1] = dimmed(pixels[row + x + 1]) + image;
            }
        }
    }

    private static int dimmed(int floor) {
        return ((floor >> 1) & 0x7F7F7F) + ((floor >> 3) & 0x1F1F1F);
    }
}
