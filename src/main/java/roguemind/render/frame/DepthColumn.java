package roguemind.render.frame;

import java.util.Arrays;

/** The nearness of whatever has been painted on each row of one column. It is known only while some white is showing. */
public final class DepthColumn {
    /** In the units of {@link Occlusion#props}. */
    public final int[] rows;

    /** A block is 2 to the power of this many rows. */
    public final int blockShift;

    /** A bit for each block that has an edge or a prop in it. Any other is part of one plane. */
    public long rough;

    private final Frame frame;

    public DepthColumn(Frame frame) {
        this.frame = frame;
        rows = new int[frame.camera.height];
        blockShift = Math.max(1, Integer.SIZE - Integer.numberOfLeadingZeros(rows.length / (Long.SIZE - 2)));
    }

    public void read(int x) {
        rough = 0;
        frame.surfaces.read(x, this);
        Occlusion occlusion = frame.occlusion;
        int top = occlusion.firstPropRow[x];
        int bottom = occlusion.endPropRow[x];
        if (top < bottom) {
            roughen(top, bottom);
            int[] depths = occlusion.props;
            int[] out = rows;
            int epoch = occlusion.epoch;
            int start = x * out.length;
            for (int y = top; y < bottom; y++) {
                int prop = depths[start + y] - epoch;
                out[y] = prop > 0 ? prop : out[y];
            }
        }
    }

    /** {@code start} and {@code slope} are in 256ths. */
    void addPlane(int top, int bottom, int start, int slope) {
        int[] out = rows;
        if (slope == 0) {
            Arrays.fill(out, top, bottom, start >> 8);
        } else {
            for (int y = top, nearness = start; y < bottom; y++, nearness += slope) {
                out[y] = nearness >> 8;
            }
        }
        if (top > 0) {
            roughen(top, top);
        }
    }

    /** With the row beyond each end, whose bend is part of the same edge. */
    private void roughen(int top, int bottom) {
        rough |= (2L << (bottom >> blockShift)) - (1L << (Math.max(0, top - 1) >> blockShift));
    }
}
