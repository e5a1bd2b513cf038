package roguemind.render.paper;

import roguemind.core.Numbers;
import roguemind.render.frame.Camera;
import roguemind.render.frame.Frame;
import roguemind.render.texture.GreyTexture;
import roguemind.render.texture.TexturePainter;
import roguemind.render.texture.Textures;
import roguemind.render.texture.WallTexture;

/** Draws a column of wall again on paper, as far as it is white: its pattern, its shade, and a line round it. */
public final class WallDrawing {
    private final Frame frame;
    private final Camera camera;
    private final int[] pixels;

    // The column: how far it is over white at the floor, where it is, and what it shows.
    private int over;
    private double along;
    private double depth;
    private byte[] hatching = Paper.RISING;
    private int shade;
    private int least;

    public WallDrawing(Frame frame) {
        this.frame = frame;
        camera = frame.camera;
        pixels = frame.picture.pixels;
    }

    /** Starts on the column that meets a wall at a point, and says whether any of it may be white. */
    public boolean begin(double x, double y, double metresOff, boolean crossedX, boolean inDoorway) {
        over = frame.white.over((float) x, (float) y, (float) metresOff);
        along = crossedX ? y : x;
        depth = metresOff;
        hatching = crossedX ? Paper.RISING : Paper.FALLING;
        shade = inDoorway ? Paper.DOORWAY : crossedX ? 14 : 0;
        return over > -Paper.RAGGED;
    }

    /** Whether the tear cannot reach this column. */
    public boolean whole() {
        return frame.white.sinks == 0 && Paper.whole(over);
    }

    /**
     * Draws some rows.
     *
     * @param across metres across the texture
     * @param foot the height of the floor that the wall stands on
     * @param facing how squarely the ray meets it, from 0 for edge on
     * @param upright the row from which the column is itself a line, as at a corner
     */
    public void draw(
            int x, int top, int bottom, GreyTexture texture, double across, double foot, double facing, int upright) {
        double texelsAPixel = depth * camera.perFocal * TexturePainter.TEXELS_A_METRE;
        int halved = Textures.halvings(1.4 * texelsAPixel / Math.abs(facing), GreyTexture.MOST_BLUR);
        byte[] ink = texture.copy(halved, Textures.halvings(1.5 * texelsAPixel, GreyTexture.MOST_BLUR));
        int line = (((int) (across * TexturePainter.TEXELS_A_METRE) & (TexturePainter.WIDTH - 1)) >> halved)
                * WallTexture.HEIGHT;
        // An edge that slopes steeply needs several rows of each column, or it would be dots.
        double slope = camera.perFocal / Math.abs(facing) * Math.sqrt(Math.max(0, 1 - facing * facing));
        int afterTop =
                top == 0 ? 0 : Math.min(bottom, top + 1 + (int) Math.min(5, slope * Math.abs(top - camera.horizon)));
        int beforeBottom = bottom == camera.height
                ? bottom
                : Math.max(afterTop, bottom - 1 - (int) Math.min(5, slope * Math.abs(bottom - camera.horizon)));
        int lined = Numbers.clamp(upright, afterTop, beforeBottom);
        least = Paper.LINE;
        rows(x, top, afterTop, ink, line, foot, texelsAPixel);
        rows(x, lined, bottom, ink, line, foot, texelsAPixel);
        least = 0;
        rows(x, afterTop, lined, ink, line, foot, texelsAPixel);
    }

    private void rows(int x, int top, int bottom, byte[] ink, int line, double foot, double texelsAPixel) {
        if (top >= bottom) {
            return;
        }
        int[] out = pixels;
        byte[] hatch = hatching;
        int width = camera.width;
        int step = (int) (texelsAPixel * 65536);
        int position =
                (int) (((camera.z - foot) * TexturePainter.TEXELS_A_METRE + (camera.horizon - top - 0.5) * texelsAPixel)
                        * 65536);
        int stroke = (top - (int) camera.horizon) * Paper.SIDE + Paper.column(camera, x);
        int at = top * width + x;
        int pressed = least;
        int darker = shade;
        int sinks = frame.white.sinks;
        if (whole()) {
            for (long left = bottom - (long) top;
                    left > 0;
                    left--, at += width, position -= step, stroke += Paper.SIDE) {
                int mark = ink[(line + ((position >> 16) & (WallTexture.HEIGHT - 1))) & (ink.length - 1)] & 255;
                out[at] = Paper.drawn(out[at], mark | pressed, darker, hatch[stroke & (hatch.length - 1)]);
            }
            return;
        }
        byte[] grain = Paper.GRAIN;
        int grainLine = ((int) (along * Paper.GRAIN_A_METRE) & 255) << 8;
        int wet = (int) ((frame.surface - foot) * TexturePainter.TEXELS_A_METRE);
        for (long left = bottom - (long) top; left > 0; left--, at += width, position -= step, stroke += Paper.SIDE) {
            int up = position >> 16;
            int level = over - sinks * (up - wet);
            byte ragged = grain[(grainLine | (up & 255)) & (grain.length - 1)];
            if (level + 8 * ragged > 0) {
                int mark = ink[(line + (up & (WallTexture.HEIGHT - 1))) & (ink.length - 1)] & 255;
                out[at] = Paper.torn(
                        out[at],
                        Paper.drawn(out[at], mark | pressed, darker, hatch[stroke & (hatch.length - 1)]),
                        level,
                        ragged);
            }
        }
    }
}
