package roguemind.render.figure;

import java.util.Objects;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;
import roguemind.render.texture.Textures;

/** Puts the creature's face on the picture, wherever a {@link Brush} may paint. */
public final class FacePainter {
    private static final double ATTEMPTS_A_SECOND = 5;
    /** How many times taller the mouth is when it gapes. */
    private static final double WIDEST_GAPE = 10;

    /** Degrees clockwise. */
    double roll;
    /** From 0 to 1. */
    double gape;
    /** What its width is scaled by, as it turns away. */
    double narrowed = 1;

    int colour;
    int opacity = 256;

    private final Brush brush;

    FacePainter(Brush brush) {
        this.brush = brush;
    }

    /** Draws it now, so that the frame which first shows it is not late. Any thread may call it. */
    public static void prepare() {
        Objects.requireNonNull(FaceDrawing.ATTEMPTS);
    }

    /** {@code size} is half its width, in pixels. */
    void paint(double middleX, double middleY, double size, double seconds, float nearness) {
        int halved = Textures.halvings(FaceDrawing.WIDTH / (1.6 * size), FaceDrawing.SIZES - 1);
        char[] texels = FaceDrawing.ATTEMPTS[(int) (seconds * ATTEMPTS_A_SECOND) & 1][halved];
        int width = FaceDrawing.WIDTH >> halved;
        int height = FaceDrawing.HEIGHT >> halved;
        float perUnit = width / 2f;
        float lips = (float) (FaceDrawing.LIPS_TOP + FaceDrawing.TALL) * perUnit;
        float stretch = (float) (1 + (WIDEST_GAPE - 1) * gape);
        float dropped = (float) (FaceDrawing.LIPS_BOTTOM - FaceDrawing.LIPS_TOP) * perUnit * (stretch - 1);
        float squeezed = 1 - 1 / stretch;
        float cos = (float) (Math.cos(Math.toRadians(roll)) * perUnit / size);
        float sin = (float) (Math.sin(Math.toRadians(roll)) * perUnit / size);
        float wider = (float) (1 / narrowed);
        double tall = size * (FaceDrawing.TALL + dropped / perUnit);
        double reachX = Math.abs(sin * size / perUnit) * tall + size;
        double reachY = Math.abs(cos * size / perUnit) * tall + Math.abs(sin * size / perUnit) * size;
        Picture picture = brush.picture;
        for (int y = (int) Math.max(0, middleY - reachY); y < Math.min(picture.height, middleY + reachY); y++) {
            float down = (float) (y + 0.5 - middleY);
            float from = (float) (middleX + brush.dragged(y) - 0.5);
            for (int x = (int) Math.max(brush.left, middleX - reachX),
                            end = (int) Math.min(brush.right, middleX + reachX);
                    x < end;
                    x++) {
                float u = perUnit + ((x - from) * cos + down * sin) * wider;
                float v = height / 2f + down * cos - (x - from) * sin;
                v -= Math.max(0, Math.min(dropped, (v - lips) * squeezed));
                int texel = u < 0 || v < 0 || u >= width || v >= height ? 0 : texels[((int) v) * width + (int) u];
                if (texel > 255 && brush.shows(x, y, nearness)) {
                    int at = y * picture.width + x;
                    picture.pixels[at] = RgbMath.mix(
                            picture.pixels[at],
                            RgbMath.dim(colour, 6 + (texel & 255) * 250 / 255),
                            ((texel >> 8) * opacity) >> 8);
                }
            }
        }
    }
}
