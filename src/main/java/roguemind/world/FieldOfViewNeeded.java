package roguemind.world;

import roguemind.content.Prop;
import roguemind.core.Numbers;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.maze.Placement;
import roguemind.world.state.Player;

/** Works out the narrowest field of view, in degrees across a 16:9 picture, in which a thing shows. */
public record FieldOfViewNeeded(Pose eye, double pitch) {
    public static final double NEVER = 180;

    private static final double NEAREST_METRES = 0.1;

    /** A little under the picture's own 9 in 16, so that more than a sliver shows. */
    private static final double HEIGHT_TO_WIDTH = 0.52;

    /** For something that stands at a point, between two heights. */
    public double of(Point at, double low, double high) {
        double metres = eye.at().distanceTo(at);
        double turn = eye.turnTo(at);
        double depth = metres * Angles.cos(turn);
        if (depth < NEAREST_METRES) {
            return NEVER;
        }
        double ahead = Player.EYE_HEIGHT + depth * Angles.sin(pitch) / Angles.cos(pitch);
        double upOrDown = Math.abs(ahead - Numbers.clamp(ahead, low, high)) / HEIGHT_TO_WIDTH;
        return 2 * Angles.of(depth, Math.max(upOrDown, Math.abs(metres * Angles.sin(turn))));
    }

    /** For whichever of a prop's boxes shows first. */
    public double of(Placement placement) {
        double narrowest = NEVER;
        for (Prop.Box box : placement.prop().boxes()) {
            Point middle = placement
                    .at()
                    .moved(placement.heading(), (box.y0() + box.y1()) / 2)
                    .moved(placement.heading() + 90, (box.x0() + box.x1()) / 2);
            narrowest = Math.min(narrowest, of(middle, box.z0(), box.z1()));
        }
        return narrowest;
    }
}
