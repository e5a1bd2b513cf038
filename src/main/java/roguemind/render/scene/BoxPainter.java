package roguemind.render.scene;

import java.util.List;
import roguemind.content.Motion;
import roguemind.content.Prop;
import roguemind.render.frame.BoxShading;
import roguemind.render.frame.Camera;
import roguemind.render.frame.Fog;
import roguemind.render.frame.Frame;
import roguemind.render.frame.Occlusion;
import roguemind.render.frame.Tear;

/** Finds the columns that each of a prop's boxes covers, for {@link BoxColumns} to paint. */
final class BoxPainter {
    private static final double NEAREST_DROP_METRES = 2;

    private static final double NEAR = 1 / Occlusion.NEAREST;

    final BoxShading shading;
    final BoxColumns columns;
    /** Whether the white turns what is painted to paper. */
    boolean erasable;

    private final Frame frame;

    private final Occlusion occlusion;
    private Camera camera;
    private int stripLeft;
    private int stripRight;

    // Straight ahead, in the prop's own axes.
    private double forwardX;
    private double forwardY;

    BoxPainter(Frame frame) {
        this(frame, frame.picture.pixels, frame.occlusion);
    }

    /** Paints somewhere other than the frame's picture. */
    BoxPainter(Frame frame, int[] pixels, Occlusion occlusion) {
        this.frame = frame;
        camera = frame.camera;
        this.occlusion = occlusion;
        shading = new BoxShading(frame);
        columns = new BoxColumns(frame, pixels, occlusion, shading);
    }

    void use(View view) {
        camera = view.camera;
        stripLeft = view.left;
        stripRight = view.right;
    }

    /** Paints from the frame's own camera, onto the whole of its picture. */
    void useWholeFrame() {
        camera = frame.camera;
        stripLeft = 0;
        stripRight = camera.width;
    }

    /** Paints an upright prop whose origin is {@code lift} above the floor. */
    void paint(Prop prop, double x, double y, double heading, double lift) {
        paint(prop, x, y, heading, lift, 1, false);
    }

    /** {@code flip} scales its height, so at -1 it is upside down. */
    void paint(Prop prop, double x, double y, double heading, double lift, double flip, boolean overWater) {
        double depth = camera.depth(x, y);
        double radius = prop.radius();
        if (depth > -radius && depth < Fog.FAR && showsBetween(depth, camera.aside(x, y), radius)) {
            double frontX = Math.cos(Math.toRadians(heading));
            double frontY = Math.sin(Math.toRadians(heading));
            boolean overhead = flip < 0 || prop.is(Prop.Trait.HANGS);
            double out = prop.role().needsWall() ? 0.1 - prop.depth() / 2.0 : 0;
            shading.lightAt(
                    x + out * frontX,
                    y + out * frontY,
                    lift + (overhead ? -0.5 : prop.role().needsWall() ? 1.5 : 0.8),
                    frontX,
                    frontY);
            columns.whitened = erasable && frame.white.touches(x, y, radius);
            columns.waterline = !occlusion.equals(frame.occlusion)
                    ? Double.NEGATIVE_INFINITY
                    : frame.waterLevel != Frame.DRY
                            ? frame.waterLevel * 0.01
                            : overWater ? 0 : Double.NEGATIVE_INFINITY;
            paintBoxes(prop, x, y, frontX, frontY, lift, flip);
        }
    }

    /** For something in the player's hand, which may reach into a wall. */
    void paintLitFromHere(Prop prop, double x, double y, double heading, double lift) {
        double frontX = Math.cos(Math.toRadians(heading));
        double frontY = Math.sin(Math.toRadians(heading));
        shading.lightAt(camera.x, camera.y, camera.z - 0.4, frontX, frontY);
        columns.whitened = false;
        columns.waterline = Double.NEGATIVE_INFINITY;
        paintBoxes(prop, x, y, frontX, frontY, lift, 1);
    }

    private void paintBoxes(Prop prop, double x, double y, double frontX, double frontY, double lift, double flip) {
        // A prop's x axis runs to the right for someone who faces its front.
        columns.eyeX = (camera.x - x) * frontY - (camera.y - y) * frontX;
        columns.eyeY = (camera.x - x) * frontX + (camera.y - y) * frontY;
        columns.rayX = camera.rayX * frontY - camera.rayY * frontX;
        columns.rayY = camera.rayX * frontX + camera.rayY * frontY;
        forwardX = camera.forwardX * frontY - camera.forwardY * frontX;
        forwardY = camera.forwardX * frontX + camera.forwardY * frontY;
        columns.rayStepX = -forwardY / camera.focal;
        columns.rayStepY = forwardX / camera.focal;
        shading.beginProp(camera.depth(x, y));
        List<Prop.Box> boxes = prop.boxes();
        Motion motion = prop.motion();
        double restingY = columns.eyeY;
        boolean holed = prop.is(Prop.Trait.TORN) && flip == 1;
        boolean painted = prop.is(Prop.Trait.CANVAS) && occlusion.equals(frame.occlusion);
        if (holed) {
            columns.tear.begin(prop, x, y);
        }
        if (painted) {
            columns.painting.begin(x, y);
        }
        for (int i = 0; i < boxes.size(); i++) {
            Prop.Box box = boxes.get(i);
            columns.torn = holed && box.y1() - box.y0() < Tear.THICKEST;
            columns.canvas = painted && i == boxes.size() - 1;
            double base = lift;
            if (motion != null) {
                double seconds = frame.fog.seconds + x + 0.7 * y;
                columns.eyeY = restingY - motion.offset(box, seconds);
                base -= motion.drop(box, seconds);
                // A drop this near would be a bar across the picture.
                if (motion.kind() == Motion.Kind.FALL
                        && Math.abs(box.x0() - columns.eyeX) + Math.abs(box.y0() - columns.eyeY)
                                < NEAREST_DROP_METRES) {
                    continue;
                }
            }
            double high = base + (flip > 0 ? box.z1() : -box.z0());
            if (high > columns.waterline) {
                paint(box, Math.max(columns.waterline, base + (flip > 0 ? box.z0() : -box.z1())), high);
            }
        }
    }

    /** Whether any column of a prop's bounding circle is in this strip and in front of the wall. */
    private boolean showsBetween(double depth, double aside, double radius) {
        if (depth <= radius + NEAR) {
            return Math.abs(aside) < (depth + radius) * camera.width / (2 * camera.focal) + radius;
        }
        double nearest = 1 / (depth - radius);
        double farthest = 1 / (depth + radius);
        int left = Math.max(stripLeft, column(aside - radius, aside < radius ? nearest : farthest));
        int right = Math.min(stripRight, column(aside + radius, aside > -radius ? nearest : farthest) + 1);
        for (int x = left; x < right; x++) {
            if (occlusion.wall[x] < nearest) {
                return true;
            }
        }
        return false;
    }

    private int column(double aside, double nearness) {
        return (int) (camera.width / 2.0 + aside * camera.focal * nearness + 0.5);
    }

    private void paint(Prop.Box box, double low, double high) {
        double x0 = box.x0() - columns.eyeX;
        double x1 = box.x1() - columns.eyeX;
        double y0 = box.y0() - columns.eyeY;
        double y1 = box.y1() - columns.eyeY;
        int left = Integer.MAX_VALUE;
        int right = Integer.MIN_VALUE;
        double farthest = 0;
        double lastDepth = x0 * forwardX + y1 * forwardY;
        double lastAside = y1 * forwardX - x0 * forwardY;
        // Goes round the corners. One behind the eye has no column, so its edges are cut where they pass the eye.
        for (int corner = 0; corner < 4; corner++) {
            double cornerX = corner == 1 || corner == 2 ? x1 : x0;
            double cornerY = corner < 2 ? y0 : y1;
            double depth = cornerX * forwardX + cornerY * forwardY;
            double aside = cornerY * forwardX - cornerX * forwardY;
            if (depth >= NEAR) {
                int column = column(aside, 1 / depth);
                left = Math.min(left, column);
                right = Math.max(right, column);
            }
            if ((depth >= NEAR) != (lastDepth >= NEAR)) {
                int column =
                        column(aside + (lastAside - aside) * (NEAR - depth) / (lastDepth - depth), Occlusion.NEAREST);
                left = Math.min(left, column);
                right = Math.max(right, column);
            }
            farthest = Math.max(farthest, depth);
            lastDepth = depth;
            lastAside = aside;
        }
        boolean underThePicture =
                camera.z > high && (camera.z - high) * camera.focal > (camera.height - camera.horizon) * farthest;
        boolean overIt = camera.z < low && (low - camera.z) * camera.focal > camera.horizon * farthest;
        if (Math.max(left, stripLeft) < Math.min(right, stripRight)
                && !underThePicture
                && !overIt
                && shading.shade(box, x1 < 0, y1 < 0, camera.z < low)) {
            columns.begin(camera, box, left, right, low, high);
            columns.paint(Math.max(left, stripLeft), Math.min(right, stripRight));
        }
    }
}
