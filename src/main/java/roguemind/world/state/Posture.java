package roguemind.world.state;

import java.util.Optional;
import roguemind.core.BadInput;
import roguemind.core.IfAbsent;
import roguemind.core.Message;

/**
 * How the player holds themselves.
 *
 * @param glance degrees by which their head is turned from the way that they face, up to 180
 * @param settling degrees that they have still to turn, to face out of their cover
 */
public record Posture(
        double eyeHeight,
        double glance,
        boolean moving,
        double settling,
        @IfAbsent("[]") Optional<Lunge> lunge) {
    public static final Posture UPRIGHT = still(Player.EYE_HEIGHT);

    public Posture {
        if (!(eyeHeight >= 0.2 && eyeHeight <= Player.VAULTING_EYE_HEIGHT)) {
            throw new BadInput(Message.of("damaged.player"));
        }
    }

    public static Posture still(double eyeHeight) {
        return new Posture(eyeHeight, 0, false, 0, Optional.empty());
    }

    public boolean lunging(Lunge.Kind kind) {
        return lunge.isPresent() && lunge.get().kind() == kind;
    }
}
