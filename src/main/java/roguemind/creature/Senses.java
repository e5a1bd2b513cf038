package roguemind.creature;

import java.util.Optional;
import roguemind.content.Difficulty;
import roguemind.content.Pace;
import roguemind.content.Sense;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;

/**
 * All that the creature knows in one tick.
 *
 * @param quarry the player, whom it may or may not be able to sense
 * @param noise where a door, a breakage or a trap was just heard
 * @param arrived whether it has got to where its mood was taking it
 */
public record Senses(
        int tick,
        Difficulty difficulty,
        Sense sense,
        Powers powers,
        Pose head,
        Quarry quarry,
        Alertness alertness,
        Optional<Cell> noise,
        boolean arrived,
        WanderGoals goals) {
    /**
     * The player.
     * @param at where they seem to be, which through a link is not where they are
     * @param cell the nearest to them that the creature can get to
     * @param roughly a few steps short of them, which is as well as it can place a sound
     * @param steps the length of the path to them
     * @param exposed whether there is neither wall nor cover between
     * @param sprintNoise from 0 to 1: how much they have been running with nothing after them
     * @param lingering whether they have stayed in one place for so long that it knows where
     */
    public record Quarry(
            Point at,
            Cell cell,
            Cell roughly,
            int steps,
            boolean exposed,
            Pace pace,
            double sprintNoise,
            boolean lingering) {}

    /** What the laws of the building do to it. {@code sight} scales how far it sees. */
    public record Powers(double sight, boolean hears, boolean stoppedByFurniture, int losesTheUnseenBeyond) {}

    /** How much the creature can sense. */
    public enum Alertness {
        OBLIVIOUS,
        ONLY_TOUCH,
        FULL
    }

    double sightMetres() {
        return sense.sightMetres() * difficulty.senses() * powers.sight();
    }

    Point self() {
        return head.at();
    }

    double metres() {
        return self().distanceTo(quarry.at());
    }

    boolean pathTooLong() {
        return alertness == Alertness.OBLIVIOUS || quarry.steps() > Temper.LOSES_INTEREST_BEYOND * difficulty.senses();
    }

    /** Whether a hunt has been outrun. Noise tells it where the player is, but does not keep it interested. */
    boolean outrun() {
        return pathTooLong()
                || (!quarry.exposed()
                        && !quarry.lingering()
                        && quarry.steps() > powers.losesTheUnseenBeyond() * difficulty.senses());
    }

    boolean feelsPlayer() {
        return alertness != Alertness.OBLIVIOUS
                && quarry.exposed()
                && quarry.steps() <= Temper.FEELS_WITHIN_STEPS
                && metres() <= Temper.FEELS_WITHIN;
    }

    /** Whether the player stands in the creature's gaze. */
    boolean seesPlayer() {
        return alertness == Alertness.FULL
                && quarry.exposed()
                && Gaze.of(self(), head.heading(), sightMetres())
                                .beyond(quarry.at().x(), quarry.at().y())
                        > 0;
    }

    private double stepsSensed() {
        return powers.hears() || sense == Sense.RIPPLES ? sense.steps(quarry.pace()) * difficulty.senses() : 0;
    }

    boolean sensesMovement() {
        return quarry.steps() < stepsSensed();
    }

    /** Whether the creature senses the player clearly enough to stop and stare. */
    boolean notices() {
        return feelsPlayer()
                || (!pathTooLong()
                        && (seesPlayer()
                                || (alertness == Alertness.FULL
                                        && quarry.steps()
                                                < Math.min(Temper.PLACES_A_SOUND_WITHIN, stepsSensed() * 2 / 3))));
    }

    /** Whether the creature can keep track of the player, which is easier than first noticing them. */
    boolean tracksPlayer() {
        return followsByEye() || sensesMovement() || quarry.lingering();
    }

    private boolean followsByEye() {
        return feelsPlayer() || (quarry.exposed() && metres() < Temper.FOLLOWS_BY_EYE * sightMetres());
    }

    /** The cell where the creature believes the player to be. */
    Cell placed() {
        return quarry.lingering() || followsByEye() || (quarry.exposed() && quarry.steps() <= Temper.SOUND_MISPLACED_BY)
                ? quarry.cell()
                : quarry.roughly();
    }

    boolean hearsSprint() {
        return alertness == Alertness.FULL && quarry.pace() == Pace.RUNNING && sensesMovement();
    }

    Optional<Cell> heard() {
        return alertness != Alertness.FULL ? Optional.empty() : sensesMovement() ? Optional.of(placed()) : noise;
    }
}
