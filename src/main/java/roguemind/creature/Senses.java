package roguemind.creature;

import java.util.Optional;
import roguemind.content.Difficulty;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;

/**
 * All that the creature knows in one tick.
 *
 * @param steps the length of the path to the player
 * @param noise where a door, a breakage or a trap was just heard
 * @param arrived whether it has got to where its mood was taking it
 */
public record Senses(
        int tick,
        Difficulty difficulty,
        Point self,
        Point player,
        int steps,
        boolean lineOfSight,
        boolean playerSprinting,
        Optional<Cell> noise,
        boolean arrived,
        WanderGoals goals) {
    double metres() {
        return self.distanceTo(player);
    }

    boolean seesPlayer() {
        return lineOfSight && metres() <= Temper.SEES_WITHIN * difficulty.senses();
    }

    boolean pathTooLong() {
        return steps > Temper.LOSES_INTEREST_BEYOND * difficulty.senses();
    }

    boolean feelsPlayer() {
        return steps <= Temper.FEELS_WITHIN && lineOfSight;
    }

    boolean notices() {
        return seesPlayer() && steps < Temper.LOSES_INTEREST_BEYOND * difficulty.senses();
    }

    boolean hearsSprint() {
        return playerSprinting && steps <= Temper.HEARS_SPRINT_WITHIN * difficulty.senses();
    }

    /** Once it is after the player, it keeps track more easily than it noticed. */
    boolean tracksPlayer() {
        return lineOfSight || hearsSprint();
    }

    Optional<Cell> heard() {
        return hearsSprint() ? Optional.of(player.cell()) : noise;
    }
}
