package roguemind.creature;

import java.util.Comparator;
import java.util.stream.Stream;
import roguemind.core.Dice;
import roguemind.core.geometry.Cell;
import roguemind.maze.Distances;

/**
 * Where the creature feels like going.
 *
 * @param fromPlayer how far each cell is from the player
 * @param restlessness the chance that it picks somewhere near the player
 */
public record WanderGoals(Distances fromPlayer, double restlessness, Dice dice) {
    private static final int NEAR = 15;
    private static final int AWAY = 35;

    Cell anywhere(Cell self) {
        return dice.chance(restlessness) ? pick(5, NEAR, self) : pick(NEAR, 60, self);
    }

    /** Somewhere far, and of a few such places the nearest to itself, so that its way there does not pass the player. */
    Cell away(Cell self) {
        return Stream.generate(() -> pick(AWAY, 70, self))
                .limit(8)
                .min(Comparator.comparingDouble(self::distanceTo))
                .orElseThrow();
    }

    int shyTicks() {
        return dice.between(Temper.LEAST_SHY_TICKS, Temper.MOST_SHY_TICKS);
    }

    private Cell pick(int least, int most, Cell otherwise) {
        return dice.pickAny(fromPlayer.between(least, most)).orElse(otherwise);
    }
}
