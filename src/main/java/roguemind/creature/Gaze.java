package roguemind.creature;

import roguemind.core.Numbers;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Point;

/** The lobe in front of the creature's head. It sees what the lobe covers, and the white has the same shape. */
public record Gaze(Point from, double forwardX, double forwardY, double metres) {
    /** The cosine of the angle at which it has narrowed to nothing. */
    private static final double EDGE = 0.66;

    public static Gaze of(Point from, double heading, double metres) {
        return new Gaze(from, Angles.cos(heading), Angles.sin(heading), metres);
    }

    /** How many metres further it reaches, beyond a point. Outside it, that is below zero. */
    public double beyond(Point at) {
        double distance = Math.max(1e-6, from.distanceTo(at));
        double ahead = ((at.x() - from.x()) * forwardX + (at.y() - from.y()) * forwardY) / distance;
        double share = Numbers.ramp(ahead, EDGE, 1);
        return metres * share - distance;
    }
}
