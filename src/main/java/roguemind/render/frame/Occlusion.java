package roguemind.render.frame;

import java.util.Arrays;

/**
 * What hides a prop or the creature. Walls and lintels need only a few numbers a column, so only props pay for a depth
 * a pixel. Depths are kept as their inverse, "nearness", which is linear across the screen.
 */
public final class Occlusion {
    public static final double NEAREST = 15;

    /** Depths in {@link #props} are nearness times this, plus the {@link #epoch}. */
    public static final int SCALE = 1 << 18;

    private static final int EPOCH_STEP = 1 << 22;
    private static final int MOST_LINTELS = 12;

    public final float[] wall;

    /** Column by column. */
    public final int[] props;

    /** The nearness of the nearest prop in each column, so that most columns need no look at {@link #props}. */
    public final float[] nearestProp;

    /** Grows every frame, so that last frame's depths are all too far and the array seldom needs clearing. */
    public int epoch;

    private final int height;
    private final int[] lintelCount;
    private final float[] lintelNearness;
    private final int[] lintelRow;

    public Occlusion(int width, int height) {
        this.height = height;
        wall = new float[width];
        nearestProp = new float[width];
        props = new int[width * height];
        lintelCount = new int[width];
        lintelNearness = new float[width * MOST_LINTELS];
        lintelRow = new int[width * MOST_LINTELS];
    }

    /** From here on, nothing that has been drawn hides anything. */
    public void beginFrame() {
        Arrays.fill(wall, 0);
        Arrays.fill(nearestProp, 0);
        Arrays.fill(lintelCount, 0);
        if (epoch > Integer.MAX_VALUE - 2 * EPOCH_STEP) {
            Arrays.fill(props, 0);
            epoch = 0;
        }
        epoch += EPOCH_STEP;
    }

    /** Beyond this nearness, a column is hidden above a row. Lintels are added nearest first. */
    public void addLintel(int x, double nearness, int row) {
        int count = Math.min(lintelCount[x], MOST_LINTELS - 1);
        lintelNearness[x * MOST_LINTELS + count] = (float) nearness;
        lintelRow[x * MOST_LINTELS + count] = row;
        lintelCount[x] = count + 1;
    }

    /** Whether something soft, which hides nothing itself, shows at a pixel. */
    public boolean shows(int x, int y, float nearness) {
        return nearness > wall[x]
                && (nearness > nearestProp[x] || epoch + (int) (nearness * SCALE) >= props[x * height + y])
                && y >= firstVisibleRow(x, nearness);
    }

    public int firstVisibleRow(int x, double nearness) {
        int row = 0;
        for (int i = x * MOST_LINTELS, end = i + lintelCount[x]; i < end && lintelNearness[i] > nearness; i++) {
            row = lintelRow[i];
        }
        return row;
    }
}
