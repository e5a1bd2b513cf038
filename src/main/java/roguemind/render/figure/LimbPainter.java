package roguemind.render.figure;

import roguemind.maze.Grid;
import roguemind.render.frame.Camera;
import roguemind.render.frame.Frame;
import roguemind.render.frame.Occlusion;

/** Paints a {@link Brush}'s strokes between points of a figure that stands in the world. They stop at the floor or the water, and at walls. */
final class LimbPainter {
    private static final double NEAR = 0.12;
    private static final double PROBE_METRES = 0.12;

    final Brush brush;

    // Where the figure stands and which way it faces. Its parts are placed ahead of that, to its right, and up.
    double x;
    double y;
    double forwardX;
    double forwardY;
    /** The height of its feet. */
    double base;

    // The pen: where it is on the screen, and its nearness, which is 0 behind the eye.
    double penX;
    double penY;
    double penNearness;

    private final Frame frame;
    private Camera camera;
    /** Nothing shows below this height. */
    private double surface;

    private double dragMetres;
    private double leastDrag;
    private double penRadius;
    private double penHeight;

    LimbPainter(Frame frame) {
        this.frame = frame;
        camera = frame.camera;
        brush = new Brush(frame.picture);
    }

    void begin(Camera from, int left, int right, double lowest) {
        camera = from;
        surface = lowest;
        brush.begin(frame.fog.seconds, left, right, frame.occlusion);
    }

    /** As {@link #begin}, on the whole picture, where nothing hides it. */
    void beginThroughWalls(Camera from, double lowest) {
        camera = from;
        surface = lowest;
        brush.begin(frame.fog.seconds);
    }

    void stand(double atX, double atY, double heading) {
        x = atX;
        y = atY;
        forwardX = Math.cos(Math.toRadians(heading));
        forwardY = Math.sin(Math.toRadians(heading));
    }

    /** As {@link Brush#drag}, in metres. */
    void drag(double metres, double leastShare) {
        dragMetres = metres;
        leastDrag = leastShare;
    }

    /** The share of the way out to a point that is clear of walls and shut doors. */
    double clear(double ahead, double aside) {
        int steps = 1 + (int) ((Math.abs(ahead) + Math.abs(aside)) / PROBE_METRES);
        Grid grid = frame.light.grid;
        for (int step = 1; step <= steps; step++) {
            double share = step / (double) steps;
            int index = grid.index((int) (x + share * (ahead * forwardX - aside * forwardY)), (int)
                    (y + share * (ahead * forwardY + aside * forwardX)));
            if (grid.opaque(index) && !grid.linked(index)) {
                return (step - 1.0) / steps;
            }
            if (grid.linked(index)) {
                break;
            }
        }
        return 1;
    }

    void moveTo(double ahead, double aside, double up, double radius) {
        double share = clear(ahead, aside);
        double atX = x + share * (ahead * forwardX - aside * forwardY);
        double atY = y + share * (ahead * forwardY + aside * forwardX);
        double depth = camera.depth(atX, atY);
        penHeight = base + up;
        penNearness = depth < NEAR ? 0 : 1 / depth;
        penX = camera.width / 2.0 + camera.aside(atX, atY) * camera.focal * penNearness;
        penY = camera.horizon + (camera.z - Math.max(surface, penHeight)) * camera.focal * penNearness;
        penRadius = Math.max(0.6, radius * camera.focal * penNearness);
    }

    void lineTo(double ahead, double aside, double up, double radius) {
        double fromX = penX;
        double fromY = penY;
        double fromRadius = penRadius;
        double fromNearness = penNearness;
        double fromHeight = penHeight;
        moveTo(ahead, aside, up, radius);
        if (fromNearness > 0 && penNearness > 0 && Math.max(fromHeight, penHeight) >= surface) {
            float nearness = (float) Math.min(Occlusion.NEAREST, (fromNearness + penNearness) / 2);
            brush.drag(dragMetres * camera.focal * Math.min(nearness, 0.6), leastDrag);
            brush.stroke(fromX, fromY, fromRadius, penX, penY, penRadius, nearness);
        }
    }
}
