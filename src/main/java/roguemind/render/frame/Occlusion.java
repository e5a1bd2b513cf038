package roguemind.render.frame;

import java.util.Arrays;

/**
 * What hides a prop or the creature. Walls, lintels and steps need only a few numbers a column, so only props pay for a depth
 * a pixel. Depths are kept as their inverse, "nearness", which is linear across the screen.
 */
public final class Occlusion {
    public static final double NEAREST = 15;

    /** Depths in {@link #props} are nearness times this, plus the {@link #epoch}. */
    public static final int SCALE = 1 << 18;

    private static final int EPOCH_STEP = 1 << 22;
    private static final int MOST_EDGES = 32;

    public final float[] wall;
    /** Nothing nearer than this is painted in a column. It is the face of a link, while what lies beyond that is. */
    public final float[] near;

    /** The props' depth buffer, column by column. */
    public final int[] props;

    /** The nearness of the nearest prop in each column, so that most columns need no look at {@link #props}. */
    public final float[] nearestProp;

    // The rows of each column between which all its props lie.
    public final int[] firstPropRow;
    public final int[] endPropRow;

    /** Grows every frame, so that last frame's depths are all too far and the array seldom needs clearing. */
    public int epoch;

    private final int height;
    private final int[] edgeCount;
    // The first edge of every column, then the second.
    private final float[] edgeNearness;
    private final int[] edgeRows;

    public Occlusion(int width, int height) {
        this.height = height;
        wall = new float[width];
        near = new float[width];
        nearestProp = new float[width];
        firstPropRow = new int[width];
        endPropRow = new int[width];
        props = new int[width * height];
        edgeCount = new int[width];
        edgeNearness = new float[width * MOST_EDGES];
        edgeRows = new int[width * MOST_EDGES];
    }

    /** From here on, nothing that has been drawn hides anything. */
    public void beginFrame() {
        Arrays.fill(wall, 0);
        Arrays.fill(near, (float) NEAREST);
        Arrays.fill(nearestProp, 0);
        Arrays.fill(firstPropRow, height);
        Arrays.fill(endPropRow, 0);
        Arrays.fill(edgeCount, 0);
        if (epoch > Integer.MAX_VALUE - 2 * EPOCH_STEP) {
            Arrays.fill(props, 0);
            epoch = 0;
        }
        epoch += EPOCH_STEP;
    }

    /** Beyond a lintel or a step at this nearness, a column shows only between two rows. They are added nearest first. */
    public void addEdge(int x, double nearness, int top, int bottom) {
        int count = Math.min(edgeCount[x], MOST_EDGES - 1);
        edgeNearness[count * edgeCount.length + x] = (float) nearness;
        edgeRows[count * edgeCount.length + x] = pack(top, bottom);
        edgeCount[x] = count + 1;
    }

    /** Notes a prop that may be painted on some rows of a column. */
    public void addProp(int x, float nearness, int top, int bottom) {
        if (nearness > nearestProp[x]) {
            nearestProp[x] = nearness;
        }
        firstPropRow[x] = Math.min(firstPropRow[x], top);
        endPropRow[x] = Math.max(endPropRow[x], bottom);
    }

    public boolean clearOfProps(int x, int y, float nearness) {
        return epoch + (int) (nearness * SCALE) >= props[x * height + y];
    }

    /** Whether something soft, which hides nothing itself, shows at a pixel. */
    public boolean shows(int x, int y, float nearness) {
        return nearness > wall[x]
                && nearness <= near[x]
                && (nearness > nearestProp[x] || clearOfProps(x, y, nearness))
                && within(rows(x, nearness), y);
    }

    /** Whether a nearness shows on every row of a column. */
    public boolean clear(int x, float nearness) {
        return nearness > wall[x]
                && nearness <= near[x]
                && nearness > nearestProp[x]
                && rows(x, nearness) == pack(0, height);
    }

    private static boolean within(int rows, int y) {
        return y >= unpackTop(rows) && y < unpackBottom(rows);
    }

    public static int pack(int top, int bottom) {
        return (bottom << 16) | top;
    }

    public static int unpackTop(int packedRows) {
        return packedRows & 0xFFFF;
    }

    public static int unpackBottom(int packedRows) {
        return packedRows >> 16;
    }

    /** The rows of a column that show at a nearness, as one number for {@link #unpackTop} and {@link #unpackBottom}. */
    public int rows(int x, double nearness) {
        int rows = height << 16;
        int end = edgeCount[x] * edgeCount.length;
        for (int i = x; i < end && edgeNearness[i] > nearness; i += edgeCount.length) {
            rows = edgeRows[i];
        }
        return rows;
    }
}
