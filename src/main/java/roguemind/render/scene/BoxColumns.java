package roguemind.render.scene;

import roguemind.content.Prop;
import roguemind.core.Numbers;
import roguemind.render.frame.BoxFiller;
import roguemind.render.frame.BoxOutline;
import roguemind.render.frame.BoxShading;
import roguemind.render.frame.Camera;
import roguemind.render.frame.Frame;
import roguemind.render.frame.Occlusion;
import roguemind.render.frame.Painting;
import roguemind.render.frame.Tear;
import roguemind.render.light.LightProbe;
import roguemind.render.paper.BoxDrawing;
import roguemind.render.pixel.RgbMath;
import roguemind.render.texture.FlatTexture;

/**
 * Paints one box, column by column. In a prop's own axes, the nearness at which a ray crosses each face is linear in the column, so
 * finding the near and far edges takes no division.
 */
final class BoxColumns {
    /** A side has this much less light at the floor than at {@link #GRADED_METRES}. */
    private static final double FOOT_SHADE = 0.42;

    private static final double GRADED_METRES = 1.7;

    final Tear tear = new Tear();
    final Painting painting = new Painting();
    /** Whether only the edges of boxes are drawn. */
    boolean outlined;
    /** Whether there is white near the prop. */
    boolean whitened;
    /** The height of the water that it stands in, or far below it. */
    double waterline;
    // What is special about the box.
    boolean torn;
    boolean canvas;

    // The eye and the rays in the prop's own axes.
    double eyeX;
    double eyeY;
    double rayX;
    double rayY;
    double rayStepX;
    double rayStepY;

    private final Occlusion occlusion;
    private final BoxShading shading;
    private final BoxFiller filler;
    private final BoxDrawing drawing;
    private final BoxOutline outline;
    private Camera camera;

    // The box: its columns, its heights, and one over the distance to each of its sides.
    private int left;
    private int right;
    private double low;
    private double high;
    private double toLeft;
    private double toRight;
    private double toBack;
    private double toFront;
    private double fromX;
    private double width;
    private boolean glass;
    private boolean graded;
    private double atFoot;
    private double rising;
    private boolean wasAcross;

    BoxColumns(Frame frame, int[] pixels, Occlusion occlusion, BoxShading shading) {
        this.occlusion = occlusion;
        this.shading = shading;
        camera = frame.camera;
        filler = new BoxFiller(camera, pixels, occlusion);
        drawing = new BoxDrawing(frame);
        outline = new BoxOutline(frame);
    }

    /** Starts on a box that has been shaded. */
    void begin(Camera from, Prop.Box box, int firstColumn, int endColumn, double foot, double head) {
        camera = from;
        left = firstColumn;
        right = endColumn;
        low = foot;
        high = head;
        toLeft = 1 / (box.x0() - eyeX);
        toRight = 1 / (box.x1() - eyeX);
        toBack = 1 / (box.y0() - eyeY);
        toFront = 1 / (box.y1() - eyeY);
        fromX = box.x0();
        width = box.x1() - box.x0();
        glass = box.finish() == Prop.Finish.GLASS;
        graded = shading.graded && high - low > 0.4;
        atFoot = graded ? lightAt(box.z0()) : 1;
        rising = graded ? Math.max(0, lightAt(box.z1()) - atFoot) / (high - low) : 0;
        wasAcross = false;
        filler.beginBox(camera, eyeX, eyeY, shading.haze);
        outline.begin(shading.clarity());
    }

    /** The rare cases are outside this loop, because Java compiles a method again whenever it first meets one, and loops cost it most. */
    void paint(int first, int end) {
        boolean betweenX = toLeft < 0 && toRight > 0;
        boolean betweenY = toBack < 0 && toFront > 0;
        for (int x = first; x < end; x++) {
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
            if (enters > leaves) {
                boolean across = entersX < entersY;
                column(
                        x,
                        dx,
                        dy,
                        enters,
                        leaves,
                        across,
                        x == left || x == right - 1 || (x > first && across != wasAcross));
                wasAcross = across;
            }
        }
    }

    private void column(int x, double dx, double dy, double enters, double leaves, boolean across, boolean edge) {
        int rows = occlusion.rows(x, enters);
        rows = torn ? withinTear(x, rows, enters, eyeX + dx / enters) : rows;
        int firstRow = Occlusion.unpackTop(rows);
        int last = Occlusion.unpackBottom(rows);
        int top = Numbers.clamp(camera.row(high, enters), firstRow, last);
        int bottom = Numbers.clamp(camera.row(low, enters), firstRow, last);
        // With its top or its underside, if the eye is above or below it.
        int highest = camera.z > high ? Math.max(firstRow, camera.row(high, leaves)) : top;
        int lowest = camera.z < low ? Math.min(last, camera.row(low, leaves)) : bottom;
        occlusion.addProp(x, (float) enters, highest, lowest);
        if (outlined) {
            outline.column(x, highest, top, bottom, lowest, edge);
            return;
        }
        int colour = across ? shading.across : shading.front;
        if (glass) {
            filler.pane(x, top, bottom, enters, colour, along(across, dx, dy, enters));
            return;
        }
        FlatTexture grain = shading.grain;
        if (enters < occlusion.near[x] && top < bottom) {
            if (graded || grain != null) {
                double metresARow = camera.perFocal / enters;
                filler.grade(
                        Math.min(1, atFoot + rising * (camera.z + (camera.horizon - top) * metresARow - low)),
                        rising * metresARow);
            }
            if (canvas) {
                paintCanvas(x, top, bottom, enters, (eyeX + dx / enters - fromX) / width);
            } else if (grain != null) {
                filler.grainedSide(x, top, bottom, enters, colour, grain, along(across, dx, dy, enters));
            } else if (graded) {
                filler.graded(x, top, bottom, enters, colour);
            } else {
                filler.plain(x, top, bottom, enters, 0, colour);
            }
            if (low - waterline < 2) {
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

    /** Paints the rim of the hole in one column, and returns the rows that are left between. */
    private int withinTear(int x, int rows, double nearness, double across) {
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

    private void paintCanvas(int x, int top, int bottom, double nearness, double across) {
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
