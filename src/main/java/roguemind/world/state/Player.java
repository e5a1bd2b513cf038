package roguemind.world.state;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roguemind.content.Pace;
import roguemind.core.IfAbsent;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.FloorNumber;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.maze.Grid;
import roguemind.maze.Placement;

/**
 * The player's body.
 *
 * @param pitch degrees upward
 * @param walked metres
 */
public record Player(
        @FloorNumber int floor,
        Pose pose,
        double pitch,
        double walked,
        int slowedUntil,
        boolean sprinting,

        @IfAbsent("{eyeHeight: 1.5, glance: 0, moving: false, settling: 0}")
        Posture posture) {
    public static final double WALKING_SPEED = 3.2;
    public static final double SPRINTING_SPEED = 5.5;
    public static final double MOST_PITCH = 32;
    public static final double CREEPING_SPEED = 1.7;
    public static final double EYE_HEIGHT = 1.5;
    public static final double CROUCHED_EYE_HEIGHT = 0.75;
    public static final double VAULTING_EYE_HEIGHT = 1.72;

    /** A head is under something when it is within this of the height at which it would lie there. */
    private static final double HEADROOM = 0.25;

    /** Metres between footsteps. */
    public static final double STRIDE = 1.6;

    public Place place() {
        return new Place(floor, pose.at());
    }

    /** The player at a new place, upright and still. */
    public Player movedTo(int onFloor, Pose where) {
        return new Player(onFloor, where, pitch, walked, slowedUntil, false, Posture.UPRIGHT);
    }

    public Player stepped(Pose to, double metres, boolean running, Posture held) {
        return new Player(floor, to, pitch, walked + metres, slowedUntil, running, held);
    }

    public Player withPitchAndSlowing(double newPitch, int newSlowedUntil) {
        return new Player(floor, pose, newPitch, walked, newSlowedUntil, sprinting, posture);
    }

    /** The pose of the player's eyes, which differs from the body's while they look back. */
    public Pose eye() {
        return posture.glance() == 0 ? pose : new Pose(pose.at(), gaze());
    }

    /** The heading of their eyes. */
    public double gaze() {
        return Angles.wrap(pose.heading() + posture.glance());
    }

    public boolean crouched() {
        return posture.eyeHeight() < 1;
    }

    /** Where the player is, or will be in a moment if they are diving for cover, which hides them at once. */
    public Point shelter() {
        return posture.lunging(Lunge.Kind.INTO_COVER)
                ? posture.lunge().orElseThrow().end()
                : pose.at();
    }

    /** The cover that the player is in or diving into, or null. Vaulting or wading over it is neither. */
    public @Nullable Placement cover(Grid grid) {
        Placement cover = grid.cover(grid.index(shelter()));
        return cover != null
                        && (posture.lunging(Lunge.Kind.INTO_COVER)
                                || (cover.gapTo(pose.at()) < 0.06 && lowEnoughFor(cover)))
                ? cover
                : null;
    }

    public boolean lowEnoughFor(Placement cover) {
        return posture.eyeHeight()
                        <= Objects.requireNonNull(cover.prop().cover()).eyeHeight() + HEADROOM
                && !posture.lunging(Lunge.Kind.VAULT);
    }

    public Pace pace() {
        return !posture.moving() ? Pace.STILL : sprinting ? Pace.RUNNING : crouched() ? Pace.CREEPING : Pace.WALKING;
    }
}
