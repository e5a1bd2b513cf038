package roguemind.memory;

import roguemind.core.geometry.Side;
import roguemind.maze.GridRay;

/** Casts a ray through a remembered room, from inside or outside it. The rules measure an afterimage with it, and the renderer draws one. */
public final class RoomRay {
    /** The surface of a ray that leaves by an opening, and meets nothing. */
    public static final int NO_SURFACE = -1;

    private final GridRay ray = new GridRay();
    private double enters;
    private double leaves;
    private int wall;
    private boolean opening;
    private int jamb;

    /** Says whether the ray comes into the room before some depth. */
    public boolean cast(RememberedRoom room, double x, double y, double dx, double dy, double mostDepth) {
        ray.start(x, y, dx, dy);
        while (groundAtRay(room) != RememberedRoom.FLOOR && ray.depth() < mostDepth) {
            ray.step();
        }
        enters = ray.depth();
        if (groundAtRay(room) != RememberedRoom.FLOOR || enters > Math.max(0, mostDepth)) {
            return false;
        }
        while (groundAtRay(room) == RememberedRoom.FLOOR) {
            ray.step();
        }
        leaves = ray.depth();
        wall = wallPlane();
        opening = groundAtRay(room) != RememberedRoom.WALL;
        Side out = ray.side();
        if (opening) {
            do {
                ray.step();
            } while (ray.side() != out
                    && room.area().contains(ray.x(), ray.y())
                    && groundAtRay(room) != RememberedRoom.WALL);
        }
        jamb = opening && ray.side() != out && groundAtRay(room) == RememberedRoom.WALL ? wallPlane() : NO_SURFACE;
        return true;
    }

    private char groundAtRay(RememberedRoom room) {
        return room.at(ray.x(), ray.y());
    }

    /** One number for all the wall that lies in one plane. It is even for walls that run north and south. */
    private int wallPlane() {
        return ray.side().dx() != 0 ? 2 * ray.x() : 2 * ray.y() + 1;
    }

    /** The depth at which the ray comes into the room: 0 from inside. */
    public double enters() {
        return enters;
    }

    /** The depth of the room's far wall. */
    public double leaves() {
        return leaves;
    }

    public int wall() {
        return wall;
    }

    /** Whether the ray leaves under a lintel. */
    public boolean opening() {
        return opening;
    }

    /** The side of the opening that the ray then meets, or {@link #NO_SURFACE}. */
    public int jamb() {
        return jamb;
    }
}
