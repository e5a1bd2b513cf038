package roguemind.render.frame;

import roguemind.core.Numbers;
import roguemind.core.geometry.Point;
import roguemind.maze.Portal;

/**
 * Where the picture is seen from. Depth is measured along the heading, and looking up or down slides the horizon, so
 * that every wall stays a column and every row of floor has one depth.
 */
public final class Camera {

    /** How far down the picture a level gaze is. */
    public static final double HORIZON = 0.48;

    public final int width;
    public final int height;

    /** The width of the largest 16:9 view in the picture, which is what the field of view is measured across. */
    public final double span;

    public double x;
    public double y;
    public double z;
    public double forwardX;
    public double forwardY;

    /** The pixels that one metre covers at a depth of one metre. */
    public double focal;

    public double perFocal;
    public double horizon;
    /** The heading, in about pixels. A quarter turn is a multiple of 128, so that what is laid out by it does not jump at a link. */
    public int compass;

    // The ray through column c is (rayX + c * rayStepX, rayY + c * rayStepY), scaled to advance one metre of depth.
    public double rayX;
    public double rayY;
    public double rayStepX;
    public double rayStepY;

    public Camera(int width, int height) {
        this.width = width;
        this.height = height;
        span = Math.min(width, height * 16 / 9.0);
    }

    public void place(Point at, double heading, double eyeHeight, double pitch, double fieldOfView) {
        place(at.x(), at.y(), heading, eyeHeight, pitch, fieldOfView);
    }

    void place(double atX, double atY, double heading, double eyeHeight, double pitch, double fieldOfView) {
        x = atX;
        y = atY;
        z = eyeHeight;
        forwardX = Math.cos(Math.toRadians(heading));
        forwardY = Math.sin(Math.toRadians(heading));
        focal = span / 2 / Math.tan(Math.toRadians(fieldOfView / 2));
        perFocal = 1 / focal;
        compass = (int) Math.floor(heading / 90 * 128 * Math.max(1, Math.round(focal * Math.PI / 2 / 128)));
        horizon = Math.rint(height * HORIZON + focal * Math.tan(Math.toRadians(pitch)));
        aimRays();
    }

    private void aimRays() {
        rayStepX = -forwardY / focal;
        rayStepY = forwardX / focal;
        rayX = forwardX + rayStepX * (0.5 - width / 2.0);
        rayY = forwardY + rayStepY * (0.5 - width / 2.0);
    }

    /** Becomes another camera, as it stands beyond a link. */
    public void lookThrough(Camera before, Portal portal) {
        x = portal.x(before.x, before.y);
        y = portal.y(before.x, before.y);
        z = before.z;
        forwardX = portal.turnedX(before.forwardX, before.forwardY);
        forwardY = portal.turnedY(before.forwardX, before.forwardY);
        focal = before.focal;
        perFocal = before.perFocal;
        horizon = before.horizon;
        compass = before.compass;
        aimRays();
    }

    public double rayX(int column) {
        return rayX + column * rayStepX;
    }

    public double rayY(int column) {
        return rayY + column * rayStepY;
    }

    public double depth(double pointX, double pointY) {
        return (pointX - x) * forwardX + (pointY - y) * forwardY;
    }

    /** Metres to the right of the line of sight. */
    public double aside(double pointX, double pointY) {
        return (pointY - y) * forwardX - (pointX - x) * forwardY;
    }

    /** The first row whose centre is below a height, at a depth whose inverse is {@code nearness}. */
    public int row(double metresUp, double nearness) {
        return Numbers.clamp((int) (horizon + (z - metresUp) * focal * nearness + 0.5), 0, height);
    }
}
