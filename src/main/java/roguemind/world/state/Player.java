package roguemind.world.state;

import roguemind.core.Numbers;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Pose;

/**
 * The player's body.
 *
 * @param pitch degrees upward
 * @param walked metres
 */
public record Player(int floor, Pose pose, double pitch, double walked, int slowedUntil, boolean sprinting) {
    public static final double WALKING_SPEED = 3.2;
    public static final double SPRINTING_SPEED = 5.5;
    public static final double MOST_PITCH = 32;
    public static final double EYE_HEIGHT = 1.5;

    /** Metres between footsteps. */
    public static final double STRIDE = 1.6;

    public Place place() {
        return new Place(floor, pose.at());
    }

    public Player movedTo(int onFloor, Pose where) {
        return new Player(onFloor, where, pitch, walked, slowedUntil, false);
    }

    public Player tilted(double degrees) {
        return new Player(floor, pose, Numbers.clamp(degrees, -MOST_PITCH, MOST_PITCH), walked, slowedUntil, sprinting);
    }
}
