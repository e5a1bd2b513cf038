package roguemind.render.paper;

import roguemind.core.Numbers;
import roguemind.render.frame.Frame;
import roguemind.render.frame.Whiteness;
import roguemind.render.texture.TexturePainter;

/** Draws a row's span of floor or ceiling again on paper, as far as it is white. The white is read every few pixels, and stepped between. */
public final class FlatDrawing {
    /** A texture's top is to the north on a floor, and to the south on a ceiling, so that neither is seen mirrored. */
    public static final int UP_ON_A_FLOOR = -1;

    private static final double STRETCH_METRES = 0.6;

    private final Frame frame;
    private final int[] pixels;

    // The span.
    private byte[] ink = new byte[TexturePainter.WIDTH];
    private byte[] hatching = Paper.LEVEL;
    private int shade;
    private int up;
    private int stepU;
    private int stepV;

    public FlatDrawing(Frame frame) {
        this.frame = frame;
        pixels = frame.picture.pixels;
    }

    /** Says what the next span shows. */
    public void begin(byte[] texels, boolean floor, boolean underLintel) {
        ink = texels;
        up = floor ? UP_ON_A_FLOOR : 1;
        hatching = floor ? Paper.LEVEL : Paper.FALLING;
        shade = underLintel ? Paper.DOORWAY : floor ? Paper.FLOOR : -10;
    }

    /** The span starts at (x, y) on the plan, and each pixel is a step further. */
    public void draw(int row, int left, int right, double x, double y, double stepX, double stepY, double depth) {
        Whiteness white = frame.white;
        int stretch = Numbers.clamp((int) (STRETCH_METRES * frame.camera.focal / depth), 8, 64);
        stepU = (int) (stepX * (TexturePainter.TEXELS_A_METRE << 16));
        stepV = (int) (up * stepY * (TexturePainter.TEXELS_A_METRE << 16));
        int over = white.over((float) x, (float) y, (float) depth);
        for (int done = 0, length = right - left; done < length; done += stretch) {
            int count = Math.min(stretch, length - done);
            int ahead = Math.min(done + count, length - 1);
            int next = white.over((float) (x + stepX * ahead), (float) (y + stepY * ahead), (float) depth);
            if (Math.max(over, next) > -Paper.RAGGED) {
                int u = (int) ((x + stepX * done) * (TexturePainter.TEXELS_A_METRE << 16));
                int v = (int) (up * (y + stepY * done) * (TexturePainter.TEXELS_A_METRE << 16));
                fill(row, left + done, count, u, v, over, next);
            }
            over = next;
        }
    }

    private void fill(int row, int left, int count, int firstU, int firstV, int over, int lastOver) {
        int[] out = pixels;
        byte[] texels = ink;
        byte[] hatch = hatching;
        int toLine = 16 + Integer.numberOfTrailingZeros(TexturePainter.WIDTH * TexturePainter.WIDTH / texels.length);
        int strokes = ((row - (int) frame.camera.horizon) & (Paper.SIDE - 1)) * Paper.SIDE;
        int column = Paper.column(frame.camera, left);
        int at = row * frame.camera.width + left;
        int u = firstU;
        int v = firstV;
        int du = stepU;
        int dv = stepV;
        int darker = shade;
        if (Paper.whole(Math.min(over, lastOver))) {
            for (long rest = count; rest > 0; rest--, at++, column++, u += du, v += dv) {
                int mark = ink(texels, u >> toLine, v);
                out[at] = Paper.drawn(
                        out[at], mark, darker, hatch[(strokes + (column & (Paper.SIDE - 1))) & (hatch.length - 1)]);
            }
            return;
        }
        byte[] grain = Paper.GRAIN;
        int level = over;
        int rise = (lastOver - over) / count;
        for (long rest = count; rest > 0; rest--, at++, column++, u += du, v += dv, level += rise) {
            byte ragged = grain[(((u >> 8) & 0xFF00) | ((v >> 16) & 255)) & (grain.length - 1)];
            if (level + 8 * ragged > 0) {
                int mark = ink(texels, u >> toLine, v);
                int drawn = Paper.drawn(
                        out[at], mark, darker, hatch[(strokes + (column & (Paper.SIDE - 1))) & (hatch.length - 1)]);
                out[at] = Paper.torn(out[at], drawn, level, ragged);
            }
        }
    }

    private static int ink(byte[] texels, int line, int v) {
        return texels[(line * TexturePainter.WIDTH + ((v >> 16) & (TexturePainter.WIDTH - 1))) & (texels.length - 1)]
                & 255;
    }
}
