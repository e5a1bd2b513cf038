package roguemind.render.scene;

import java.util.List;
import roguemind.content.Motion;
import roguemind.content.Prop;
import roguemind.core.Numbers;
import roguemind.render.frame.BoxFiller;
import roguemind.render.frame.BoxOutline;
import roguemind.render.frame.BoxShading;
import roguemind.render.frame.Camera;
import roguemind.render.frame.Fog;
import roguemind.render.frame.Frame;
import roguemind.render.frame.Occlusion;
import roguemind.render.frame.Painting;
import roguemind.render.frame.Tear;
import roguemind.render.light.LightProbe;
import roguemind.render.paper.BoxDrawing;
import roguemind.render.pixel.RgbMath;
import roguemind.render.texture.FlatTexture;

/**
 * Projects a prop's boxes onto columns, for {@link BoxFiller} to fill. In a prop's own axes, the nearness at which a ray crosses
 * each face is linear in the column, so finding a box's near and far edges takes no division.
 */
final class BoxPainter {
    private static final double NEAREST_DROP_METRES = 2;

    private static final double NEAR = 1 / Occlusion.NEAREST;

    /** A side has this much less light at the floor than at {@link #GRADED_METRES}. */
    private static final double FOOT_SHADE = 0.42;

    private static final double GRADED_METRES = 1.7;

    final BoxShading shading;
    /** Whether the white turns what is painted to paper. */
    boolean erasable;
    /** Whether only the edges of boxes are drawn. */
    boolean outlined;

    private final Frame frame;

    private final Occlusion occlusion;
    private final BoxFiller filler;
    private final BoxDrawing drawing;
    private final BoxOutline outline;
    private final Tear tear = new Tear();
    private final Painting painting = new Painting();
    private Camera camera;
    private int stripLeft;
    private int stripRight;
    /** Whether there is white near the prop that is being painted. */
    private boolean whitened;
    // What is special about the box that is being painted.
    private boolean torn;
    private boolean canvas;
    /** The height of the water that it stands in, or far below it. */
    private double waterline;

    // The eye and the rays in the prop's own axes.
    private double eyeX;
    private double eyeY;
    private double rayX;
    private double rayY;
    private double rayStepX;
    private double rayStepY;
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
        filler = new BoxFiller(camera, pixels, occlusion);
        drawing = new BoxDrawing(frame);
        outline = new BoxOutline(frame);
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
            whitened = erasable && frame.white.touches(x, y, radius);
            waterline = !occlusion.equals(frame.occlusion)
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
        whitened = false;
        waterline = Double.NEGATIVE_INFINITY;
        paintBoxes(prop, x, y, frontX, frontY, lift, 1);
    }

    private void paintBoxes(Prop prop, double x, double y, double frontX, double frontY, double lift, double flip) {
        // A prop's x axis runs to the right for someone who faces its front.
        eyeX = (camera.x - x) * frontY - (camera.y - y) * frontX;
        eyeY = (camera.x - x) * frontX + (camera.y - y) * frontY;
        rayX = camera.rayX * frontY - camera.rayY * frontX;
        rayY = camera.rayX * frontX + camera.rayY * frontY;
        forwardX = camera.forwardX * frontY - camera.forwardY * frontX;
        forwardY = camera.forwardX * frontX + camera.forwardY * frontY;
        rayStepX = -forwardY / camera.focal;
        rayStepY = forwardX / camera.focal;
        shading.beginProp(camera.depth(x, y));
        List<Prop.Box> boxes = prop.boxes();
        Motion motion = prop.motion();
        double restingY = eyeY;
        boolean holed = prop.is(Prop.Trait.TORN) && flip == 1;
        boolean painted = prop.is(Prop.Trait.CANVAS) && occlusion.equals(frame.occlusion);
        if (holed) {
            tear.begin(prop, x, y);
        }
        if (painted) {
            painting.begin(x, y);
        }
        for (int i = 0; i < boxes.size(); i++) {
            Prop.Box box = boxes.get(i);
            torn = holed && box.y1() - box.y0() < Tear.THICKEST;
            canvas = painted && i == boxes.size() - 1;
            double base = lift;
            if (motion != null) {
                double seconds = frame.fog.seconds + x + 0.7 * y;
                eyeY = restingY - motion.offset(box, seconds);
                base -= motion.drop(box, seconds);
                // A drop this near would be a bar across the picture.
                if (motion.kind() == Motion.Kind.FALL
                        && Math.abs(box.x0() - eyeX) + Math.abs(box.y0() - eyeY) < NEAREST_DROP_METRES) {
                    continue;
                }
            }
            double high = base + (flip > 0 ? box.z1() : -box.z0());
            if (high > waterline) {
                paint(box, Math.max(waterline, base + (flip > 0 ? box.z0() : -box.z1())), high);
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
        double x0 = box.x0() - eyeX;
        double x1 = box.x1() - eyeX;
        double y0 = box.y0() - eyeY;
        double y1 = box.y1() - eyeY;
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
            paintColumns(box, left, right, low, high);
        }
    }

    private void paintColumns(Prop.Box box, int left, int right, double low, double high) {
        filler.beginBox(camera, eyeX, eyeY, shading.haze);
        FlatTexture grain = shading.grain;
        boolean glass = box.finish() == Prop.Finish.GLASS;
        double toLeft = 1 / (box.x0() - eyeX);
        double toRight = 1 / (box.x1() - eyeX);
        double toBack = 1 / (box.y0() - eyeY);
        double toFront = 1 / (box.y1() - eyeY);
        boolean betweenX = toLeft < 0 && toRight > 0;
        boolean betweenY = toBack < 0 && toFront > 0;
        boolean graded = shading.graded && high - low > 0.4;
        double atFoot = graded ? lightAt(box.z0()) : 1;
        double rising = graded ? Math.max(0, lightAt(box.z1()) - atFoot) / (high - low) : 0;
        boolean mirrored = low - waterline < 2 && !glass;
        boolean wasAcross = false;
        outline.begin(shading.clarity());
        for (int x = Math.max(left, stripLeft), first = x, end = Math.min(right, stripRight); x < end; x++) {
            double dx = rayX + x * rayStepX;
            double dy = rayY + x * rayStepY;
            // Where the ray enters and leaves the space between each pair of faces.
            double greaterX = Math.max(dx * toLeft, dx * toRight);
            double greaterY = Math.max(dy * toBack, dy * toFront);
            double entersX = betweenX ? Occlusion.NEAREST : greaterX;
            double entersY = betweenY ? Occlusion.NEAREST : greaterY;
            double enters = Math.min(occlusion.near[x], Math.min(entersX, entersY));
            double leavesX = betweenX ? greaterX : Math.min(dx * toLeft, dx * toRight);
            double leavesY = betweenY ? greaterY : Math.min(dy * toBack, dy * toFront);
            double leaves = Math.max(occlusion.wall[x], Math.max(leavesX, leavesY));
            if (enters <= leaves) {
                continue;
            }

            int rows = occlusion.rows(x, enters);
            rows = torn ? withinTear(x, rows, enters, eyeX + dx / enters, low, high) : rows;
            int firstRow = Occlusion.unpackTop(rows);
            int last = Occlusion.unpackBottom(rows);
            int top = Numbers.clamp(camera.row(high, enters), firstRow, last);
            int bottom = Numbers.clamp(camera.row(low, enters), firstRow, last);
            // With its top or its underside, if the eye is above or below it.
            int highest = camera.z > high ? Math.max(firstRow, camera.row(high, leaves)) : top;
            int lowest = camera.z < low ? Math.min(last, camera.row(low, leaves)) : bottom;
            occlusion.addProp(x, (float) enters, highest, lowest);
            boolean across = entersX < entersY;
            boolean edge = x == left || x == right - 1 || (x > first && across != wasAcross);
            wasAcross = across;
            if (outlined) {
                outline.column(x, highest, top, bottom, lowest, edge);
                continue;
            }
            int colour = across ? shading.across : shading.front;
            if (glass) {
                filler.pane(x, top, bottom, enters, colour, along(across, dx, dy, enters));
                continue;
            }
            if (enters < occlusion.near[x] && top < bottom) {
                if (graded || grain != null) {
                    double metresARow = camera.perFocal / enters;
                    filler.grade(
                            Math.min(1, atFoot + rising * (camera.z + (camera.horizon - top) * metresARow - low)),
                            rising * metresARow);
                }
                if (canvas) {
                    paintCanvas(
                            x, top, bottom, enters, (eyeX + dx / enters - box.x0()) / (box.x1() - box.x0()), low, high);
                } else if (grain != null) {
                    filler.grainedSide(x, top, bottom, enters, colour, grain, along(across, dx, dy, enters));
                } else if (graded) {
                    filler.graded(x, top, bottom, enters, colour);
                } else {
                    filler.plain(x, top, bottom, enters, 0, colour);
                }
                if (mirrored) {
                    filler.reflection(
                            x,
                            camera.row(2 * waterline - low, enters),
                            Math.min(last, camera.row(2 * waterline - high, enters)),
                            enters,
                            colour);
                }
            }
            if (grain == null) {
                filler.flat(x, highest, top, high, shading.flat);
            } else if (highest < top) {
                filler.grainedTop(x, highest, top, high, shading.flat, grain, dx, dy);
            }
            filler.flat(x, bottom, lowest, low, shading.flat);
            if (whitened && beginDrawing(x, enters, right - left > 2 && edge)) {
                drawing.draw(top, bottom, enters, 0, across);
                drawFlat(highest, top, high);
                drawFlat(bottom, lowest, low);
            }
        }
    }

    /** Paints the rim of the hole in one column, and returns the rows that are left between. */
    private int withinTear(int x, int rows, double nearness, double across, double low, double high) {
        tear.lookAt(across);
        int top =
                Numbers.clamp(camera.row(tear.top, nearness), Occlusion.unpackTop(rows), Occlusion.unpackBottom(rows));
        int bottom = Numbers.clamp(
                camera.row(Math.max(waterline, tear.bottom), nearness), top, Occlusion.unpackBottom(rows));
        int rim = Math.min((bottom - top) / 3, (int) (Tear.RIM_METRES * camera.focal * nearness + 0.6));
        int colour = shading.lit(Tear.RIM, LightProbe.FRONT);
        if (tear.top > low && tear.top < high && !whitened) {
            filler.plain(x, top, top + rim, nearness, 0, colour);
            // What is left of the wall's surface casts a shadow into the hole.
            filler.plain(x, top + rim, top + 2 * rim, nearness, 0, RgbMath.dim(colour, 70));
        }
        if (tear.bottom > low && tear.bottom < high && !whitened) {
            filler.plain(x, bottom - rim, bottom, nearness, 0, colour);
        }
        return Occlusion.pack(top + 2 * rim, bottom - rim);
    }

    private void paintCanvas(int x, int top, int bottom, double nearness, double across, double low, double high) {
        painting.lookAt(across);
        for (int band = 0, foot = bottom; band < Painting.BANDS; band++) {
            int head = Numbers.clamp(camera.row(low + (high - low) * painting.tops[band], nearness), top, foot);
            filler.plain(x, head, foot, nearness, 0, shading.lit(painting.colours[band], LightProbe.FRONT));
            foot = head;
        }
    }

    private static double lightAt(double metresUp) {
        return 1 - FOOT_SHADE * Numbers.ramp(Math.abs(metresUp), GRADED_METRES, 0);
    }

    private boolean beginDrawing(int x, double nearness, boolean edge) {
        double depth = 1 / nearness + 0.02;
        return drawing.begin(x, camera.x + camera.rayX(x) * depth, camera.y + camera.rayY(x) * depth, depth, edge);
    }

    private void drawFlat(int top, int bottom, double metresUp) {
        if (top < bottom) {
            double step = filler.nearnessPerRow(metresUp);
            drawing.draw(top, bottom, (top + 0.5 - camera.horizon) * step, step, false);
        }
    }

    /** Metres along a side at which a ray meets it. */
    private double along(boolean across, double dx, double dy, double nearness) {
        return across ? eyeY + dy / nearness : eyeX + dx / nearness;
    }
}
