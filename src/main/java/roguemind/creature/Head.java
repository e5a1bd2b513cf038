package roguemind.creature;

import java.util.Optional;
import roguemind.content.Sense;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;

/**
 * Where the creature is looking, and how far.
 *
 * @param sunk from 0, standing, to 1, under the water
 */
public record Head(double heading, double reach, double sunk) {

    private static final double SNAPS_DEGREES = 9;
    private static final double DRIFTS_DEGREES = 1.6;
    private static final double SWEEP_DEGREES = 50;
    private static final double SWEEP_SECONDS = 6;
    private static final double SINKS_A_TICK = 1.0 / Ticks.of(0.7);
    // Under the water the creature sees nothing, but the white of its gaze still shows where it is going.
    private static final double LEAST_REACH = 4;
    /** Metres that the gaze reaches past its target, so that a player who is noticed from behind sees the white paper go past. */
    private static final double PAST_THE_PLAYER = 5;

    private static final double MOST_REACH = 16;

    public Head {
        BadInput.unless(reach >= 0 && reach <= MOST_REACH && sunk >= 0 && sunk <= 1, Message.of("damaged.wrong-kind"));
    }

    /** The head a tick later. With nothing to attend to, it sweeps from side to side. */
    Head next(Pose body, Optional<Point> attended, Mood mood, Senses senses) {
        Point attention = attended.isPresent() && attended.get().distanceTo(body.at()) > 0.5 ? attended.get() : null;
        double wanted = attention != null
                ? body.at().headingTo(attention)
                : body.heading() + SWEEP_DEGREES * Angles.sin(360 * Ticks.seconds(senses.tick()) / SWEEP_SECONDS);
        double pace = attention != null ? SNAPS_DEGREES : DRIFTS_DEGREES;
        double usual = mood instanceof Roaming.Sleeping || mood instanceof Diverted.Creeping
                ? 0
                : Math.max(LEAST_REACH, Math.min(MOST_REACH, senses.sightMetres()));
        boolean fixed =
                mood instanceof Chasing.Staring || mood instanceof Chasing.Noticing || mood instanceof Chasing.Hunting;
        return new Head(
                Angles.approach(heading, wanted, pace),
                fixed && attention != null
                        ? Numbers.clamp(attention.distanceTo(body.at()) + PAST_THE_PLAYER, usual, MOST_REACH)
                        : usual,
                Numbers.approach(
                        sunk, senses.sense() == Sense.RIPPLES && !surfaces(mood, senses) ? 1 : 0, SINKS_A_TICK));
    }

    private static boolean surfaces(Mood mood, Senses senses) {
        return mood instanceof Chasing.Noticing
                || mood instanceof Diverted.Creeping
                || (mood instanceof Diverted.Pounding && senses.arrived())
                || (mood instanceof Chasing.Hunting && senses.metres() < 5)
                || (mood instanceof Diverted.Pouncing && senses.arrived());
    }

    public boolean submerged() {
        return sunk > 0.5;
    }
}
