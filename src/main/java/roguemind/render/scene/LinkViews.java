package roguemind.render.scene;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import roguemind.maze.Link;
import roguemind.maze.Portal;
import roguemind.render.frame.Camera;
import roguemind.render.frame.Frame;
import roguemind.render.frame.Occlusion;

/**
 * The views of one strip of the picture, and the links that each column passes through. What stands in the building is painted in
 * passes, each of which lets through only one view's stretch of each ray.
 */
final class LinkViews {
    static final int MOST = 16;

    private final Occlusion occlusion;
    private final int left;
    private final int right;
    private final View[] views = new View[MOST];
    private int count = 1;
    // For each column: how many links, and for each the view beyond it and its nearness.
    private final int[] crossings;
    private final int[] beyond;
    private final float[] nearnesses;
    private final float[] walls;

    LinkViews(Frame frame, int left, int right) {
        occlusion = frame.occlusion;
        this.left = left;
        this.right = right;
        int width = frame.camera.width;
        Arrays.setAll(
                views, number -> new View(number, number == 0 ? frame.camera : new Camera(width, frame.camera.height)));
        crossings = new int[width];
        beyond = new int[width * Link.DEEPEST];
        nearnesses = new float[beyond.length];
        walls = new float[width];
    }

    View get(int number) {
        return views[number];
    }

    View beginFrame() {
        if (count > 1) {
            Arrays.fill(crossings, 0);
        }
        count = 1;
        views[0].leaves.clear();
        return views[0];
    }

    /** Takes a column's ray through a portal. Null if it has been through too many. */
    @Nullable
    View cross(int x, View from, Portal portal, double nearness) {
        View view = crossings[x] == Link.DEEPEST ? null : through(from, portal);
        if (view != null) {
            beyond[x * Link.DEEPEST + crossings[x]] = view.number;
            nearnesses[x * Link.DEEPEST + crossings[x]++] = (float) Math.min(Occlusion.NEAREST, nearness);
        }
        return view;
    }

    /** The view beyond a portal, or null if there are too many. */
    @Nullable
    View through(View from, Portal portal) {
        int number = 1;
        while (number < count && !(views[number].parent == from.number && portal.equals(views[number].portal))) {
            number++;
        }
        if (number == MOST) {
            return null;
        }
        View view = views[number];
        if (number == count) {
            count++;
            view.parent = from.number;
            view.portal = portal;
            view.leaves.clear();
            view.camera.lookThrough(from.camera, portal);
        }
        return view;
    }

    /** The number of passes: one for each view, and two for each link, for what reaches through it either way. */
    int passes() {
        return 3 * count - 2;
    }

    void saveWalls() {
        if (count > 1) {
            System.arraycopy(occlusion.wall, left, walls, left, right - left);
        }
    }

    /** Clips the occlusion to a pass, and returns the view whose things are to be painted. */
    View beginPass(int pass) {
        View own = views[(pass + 2) / 3];
        View parent = views[own.parent];
        int kind = (pass + 2) % 3;
        View painted = kind == 0 ? parent : own;
        Portal portal = own.portal;
        painted.astride = kind == 2 || portal == null ? null : kind == 0 ? portal.in() : portal.out();
        painted.left = left;
        painted.right = right;
        if (count > 1) {
            clipTo(kind == 1 ? parent : own, painted);
        }
        return painted;
    }

    private void clipTo(View view, View painted) {
        painted.left = right;
        painted.right = left;
        for (int x = left; x < right; x++) {
            int first = x * Link.DEEPEST;
            int passed = 0;
            while (view.number > 0 && passed < crossings[x] && beyond[first + passed] != view.number) {
                passed++;
            }
            boolean shows = view.number == 0 || passed++ < crossings[x];
            occlusion.near[x] = shows && passed > 0 ? nearnesses[first + passed - 1] : (float) Occlusion.NEAREST;
            occlusion.wall[x] =
                    !shows ? (float) Occlusion.NEAREST : passed < crossings[x] ? nearnesses[first + passed] : walls[x];
            painted.left = shows ? Math.min(painted.left, x) : painted.left;
            painted.right = shows ? x + 1 : painted.right;
        }
    }
}
