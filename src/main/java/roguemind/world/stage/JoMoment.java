package roguemind.world.stage;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.content.KeyScene;
import roguemind.content.Prop;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.world.state.DoorKey;

/**
 * A scene with Jo as it stands, laid on the floor.
 *
 * @param chore the small thing that is asked for now, if any
 * @param line the name of what she is saying, while the player is there to hear it
 * @param begun whether the player has done anything yet, after which the room's sound stops
 * @param endedAt the tick at which she turned round, or {@link #NOT_YET}
 * @param leftAt the tick at which its key was taken, or {@link #NOT_YET}
 */
public record JoMoment(
        KeyScene scene,
        DoorKey key,
        Pose jo,
        List<Shown> things,
        @Nullable Prop inHand,
        @Nullable Chore chore,
        @Nullable String line,
        boolean begun,
        int endedAt,
        int leftAt) {
    public static final int NOT_YET = Integer.MAX_VALUE;

    /** The key rises for this long. */
    public static final int KEY_RISES_TICKS = Ticks.of(2.5);

    public record Shown(Prop prop, Pose pose, double height) {}

    /** {@code label} names the words beside it, which only one that is touched has. */
    public record Chore(Point at, double height, @Nullable String label) {}

    /** From 0, hidden, to 1, in the air. */
    public double keyRisen(int tick) {
        return leftAt != NOT_YET ? 1 : tick < endedAt ? 0 : Numbers.ramp(tick - endedAt, 0, KEY_RISES_TICKS);
    }

    /** From 0 to 1: how dark it is for a player at a point. */
    public double darkness(double x, double y, int tick) {
        boolean inside = key.stage().isPresent() && key.stage().get().room().contains((int) x, (int) y);
        return inside ? scene.darkness() * (1 - Math.min(1, 4 * keyRisen(tick))) : 0;
    }
}
