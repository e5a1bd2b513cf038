package roguemind.render.paper;

import roguemind.render.frame.Camera;
import roguemind.render.frame.Frame;
import roguemind.render.frame.Occlusion;

/** Draws a column of a box again on paper, as far as it is white, with a line along each of its edges. */
public final class BoxDrawing {
    /** A face with fewer rows than this is not all ink. */
    private static final int LINED_ROWS = 3;

    private final Frame frame;
    private final Camera camera;
    private final int[] pixels;

    // The column.
    private int x;
    private int over;
    private int grainLine;
    private double metresARow;
    private int upright;

    public BoxDrawing(Frame frame) {
        this.frame = frame;
        camera = frame.camera;
        pixels = frame.picture.pixels;
    }

    /** Starts on the column that meets a box at a point, and says whether any of it may be white. With {@code edge}, the whole of it is a line. */
    public boolean begin(int column, double atX, double atY, double depth, boolean edge) {
        x = column;
        over = frame.white.overOnProp((float) atX, (float) atY, (float) depth);
        grainLine = ((int) ((atX + 0.8 * atY) * Paper.GRAIN_A_METRE) & 255) << 8;
        metresARow = depth * camera.perFocal;
        upright = edge ? Paper.LINE : 0;
        return over > -Paper.RAGGED;
    }

    /** Draws those rows of a face that are in front. {@code step} is the change in nearness from one row to the next, which is 0 for a side. */
    public void draw(int top, int bottom, double nearness, double step, boolean across) {
        int[] depths = frame.occlusion.props;
        int[] out = pixels;
        byte[] hatch = step != 0 ? Paper.LEVEL : across ? Paper.RISING : Paper.FALLING;
        int depth = frame.occlusion.epoch + (int) (nearness * Occlusion.SCALE);
        int deeper = (int) (step * Occlusion.SCALE);
        int rise = (int) (metresARow * Paper.GRAIN_A_METRE * 65536);
        int height =
                (int) ((camera.z + (camera.horizon - top) * metresARow - frame.surface) * Paper.GRAIN_A_METRE * 65536);
        int stroke = (top - (int) camera.horizon) * Paper.SIDE + Paper.column(camera, x);
        int line = bottom - top < LINED_ROWS ? Paper.LINE * 2 / 3 : Paper.LINE;
        int first = top == 0 || (step < 0) ? -1 : top;
        int last = bottom == camera.height || step > 0 ? -1 : bottom - 1;
        int shade = step > 0 ? Paper.FLOOR : 10;
        for (int y = top, at = top * camera.width + x, index = x * camera.height + top;
                y < bottom;
                y++, at += camera.width, index++) {
            int level = over - frame.white.sinks * (height >> 16);
            byte ragged = Paper.GRAIN[grainLine | ((height >> 16) & 255)];
            if (depth >= depths[index] && level + 8 * ragged > 0) {
                int mark = y == first || y == last ? line : upright;
                out[at] = Paper.torn(
                        out[at], Paper.drawn(out[at], mark, shade, hatch[stroke & (hatch.length - 1)]), level, ragged);
            }
            depth += deeper;
            height -= rise;
            stroke += Paper.SIDE;
        }
    }
}
