package roguemind.render.frame;

/** The runs of wall, floor and ceiling in each column, from which the nearness of any pixel of the building can be worked out. */
public final class Surfaces {
    private static final int MOST_RUNS = 64;

    private final Camera camera;
    private final int[] counts;
    // The first run of every column, then the second, so that the few in use lie together in the cache.
    private final int[] tops;
    private final int[] bottoms;
    // In 256ths of the units of Occlusion.props: at the top row, and for each row down.
    private final int[] starts;
    private final int[] slopes;

    Surfaces(Camera camera) {
        this.camera = camera;
        counts = new int[camera.width];
        tops = new int[camera.width * MOST_RUNS];
        bottoms = new int[tops.length];
        starts = new int[tops.length];
        slopes = new int[tops.length];
    }

    public void clear(int x) {
        counts[x] = 0;
    }

    public void upright(int x, int top, int bottom, double nearness) {
        add(x, top, bottom, nearness, 0);
    }

    public void flat(int x, int top, int bottom, double metresUp) {
        double slope = 1 / ((camera.z - metresUp) * camera.focal);
        add(x, top, bottom, (top + 0.5 - camera.horizon) * slope, slope);
    }

    private void add(int x, int top, int bottom, double nearness, double slope) {
        if (top < bottom && counts[x] < MOST_RUNS) {
            int at = counts[x]++ * counts.length + x;
            tops[at] = top;
            bottoms[at] = bottom;
            starts[at] = (int) (Math.min(Occlusion.NEAREST, nearness) * (Occlusion.SCALE << 8));
            slopes[at] = (int) (slope * (Occlusion.SCALE << 8));
        }
    }

    void read(int x, DepthColumn column) {
        for (int at = x, end = counts[x] * counts.length; at < end; at += counts.length) {
            column.addPlane(tops[at], bottoms[at], starts[at], slopes[at]);
        }
    }
}
