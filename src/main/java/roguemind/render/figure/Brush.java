package roguemind.render.figure;

import org.jspecify.annotations.Nullable;
import roguemind.core.Numbers;
import roguemind.render.frame.Occlusion;
import roguemind.render.pixel.Noise;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;

/** Paints soft, tapering strokes on the picture. Each row is dragged a little sideways, as if the ink had not settled. */
public final class Brush {
    /** In place of a colour: dark on what is pale, and pale on what is dark. */
    static final int CONTRARY = -1;

    private static final int PALE = 0xC8C0A8;
    private static final int WASH_PAPER = 0xFFF4DC;
    private static final int DARK = 0x060508;

    final Picture picture;
    // The columns that may be painted.
    int left;
    int right;

    /** How far each row is dragged, from -1 to 1. */
    private final float[] drag;

    private @Nullable Occlusion occlusion;
    private double dragPixels;
    private double leastDrag;
    private double draggedAt = Double.NaN;

    private int colour;
    private int opacity;
    private double softness;
    private boolean blooms;

    public Brush(Picture picture) {
        this.picture = picture;
        drag = new float[picture.height];
    }

    /** Starts on the whole picture, in front of everything. */
    public void begin(double seconds) {
        begin(seconds, 0, picture.width, null);
    }

    void begin(double seconds, int from, int to, @Nullable Occlusion hiddenBy) {
        left = from;
        right = to;
        occlusion = hiddenBy;
        drag(0, 0);
        for (int y = 0; y < drag.length && seconds != draggedAt; y++) {
            float row = y * 270f / drag.length;
            float tear = Noise.smooth(row * 0.55f, (float) seconds * 2.5f, 7);
            drag[y] = 0.5f * Noise.smooth(row * 0.08f, (float) seconds * 1.5f, 0) + tear * tear * tear;
        }
        draggedAt = seconds;
    }

    /** From here on, rows are dragged by up to some pixels, and those dragged by less than a share of that are left out. */
    public void drag(double pixels, double leastShare) {
        dragPixels = pixels;
        leastDrag = leastShare;
    }

    /** {@code soft} is the share of a stroke's radius over which it fades out. */
    public void load(int rgb, int amount, double soft) {
        colour = rgb;
        opacity = amount;
        softness = soft;
        blooms = false;
    }

    /** Loads a wash, which dries unevenly. */
    public void loadWash(int rgb, int amount) {
        load(rgb, amount, 0);
        blooms = true;
    }

    double dragged(int row) {
        return drag[row] * dragPixels;
    }

    boolean shows(int x, int y, float nearness) {
        return occlusion == null || occlusion.shows(x, y, nearness);
    }

    /** Whether nothing at all can hide a nearness between two columns, which saves asking at each pixel. */
    private boolean inFront(double from, double to, float nearness) {
        boolean clear = true;
        for (int x = (int) Math.max(left, from); occlusion != null && clear && x < Math.min(right, to + 1); x++) {
            clear = occlusion.clear(x, nearness);
        }
        return clear;
    }

    public void stroke(double fromX, double fromY, double fromRadius, double toX, double toY, double toRadius) {
        stroke(fromX, fromY, fromRadius, toX, toY, toRadius, 0);
    }

    void stroke(
            double fromX, double fromY, double fromRadius, double toX, double toY, double toRadius, float nearness) {
        float dx = (float) (toX - fromX);
        float dy = (float) (toY - fromY);
        float perLength = 1 / (dx * dx + dy * dy + 1e-6f);
        double perRise = 1 / (dy + 1e-6);
        double reach = Math.max(fromRadius, toRadius);
        float radiusAtStart = (float) fromRadius + 0.3f;
        float widening = (float) (toRadius - fromRadius);
        float sharpness = (float) (opacity / Math.max(0.8, reach * softness));
        int[] pixels = picture.pixels;
        boolean inFront = inFront(
                Math.min(fromX, toX) - reach - 1.5 * dragPixels,
                Math.max(fromX, toX) + reach + 1.5 * dragPixels,
                nearness);
        int end = Math.min(picture.height, (int) (Math.max(fromY, toY) + reach) + 1);
        for (int row = Math.max(0, (int) (Math.min(fromY, toY) - reach)); row < end; row++) {
            if (Math.abs(drag[row]) < leastDrag) {
                continue;
            }
            double start = fromX + dragged(row);
            float down = (float) (row + 0.5 - fromY);
            // Only the part of the stroke within reach of this row can touch it.
            double first = start + dx * Numbers.clamp((down - reach) * perRise, 0, 1);
            double last = start + dx * Numbers.clamp((down + reach) * perRise, 0, 1);
            int from = Math.max(left, (int) (Math.min(first, last) - reach));
            int to = Math.min(right, (int) (Math.max(first, last) + reach) + 1);
            float alongAColumn = dx * perLength;
            float alongAtStart = down * dy * perLength;
            float over = (float) (from + 0.5 - start);
            int at = row * picture.width + from;
            for (int column = from; column < to; column++, over++, at++) {
                float along = Math.max(0, Math.min(1, over * alongAColumn + alongAtStart));
                float offX = over - along * dx;
                float offY = down - along * dy;
                int amount = (int)
                        ((radiusAtStart + widening * along - (float) Math.sqrt(offX * offX + offY * offY)) * sharpness);
                if (amount > 0 && (inFront || shows(column, row, nearness))) {
                    pixels[at] = RgbMath.mix(
                            pixels[at],
                            colour == CONTRARY ? contrary(pixels[at]) : blooms ? dried(column, row) : colour,
                            Math.min(opacity, amount));
                }
            }
        }
    }

    private int dried(int x, int y) {
        float scale = 270f / picture.height;
        float pooled =
                Noise.smooth(x * scale / 13, y * scale / 19, 0) + 0.35f * Noise.smooth(x * scale / 3, y * scale / 3, 9);
        return pooled > 0.1f
                ? RgbMath.mix(colour, WASH_PAPER, (int) (8 + 46 * pooled))
                : RgbMath.dim(colour, 250 + (int) (30 * pooled));
    }

    static int contrary(int under) {
        return RgbMath.green(under) > 80 ? DARK : PALE;
    }
}
