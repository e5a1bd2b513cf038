package roguemind.autoplay;

import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Side;
import roguemind.world.Action;
import roguemind.world.Command;

/** Gets into cover, lies still, and says when it is time to come out. */
final class Hiding {
    private static final int SEARCHED_METRES = 6;
    private static final int PATIENCE_TICKS = Ticks.of(4);
    private static final int QUIET_TICKS = Ticks.of(2.5);
    private static final int LONGEST_TICKS = Ticks.of(20);

    /** A hiding place, which is entered from the cell {@code before} by walking toward a side. */
    record Place(Cell before, Side into) {
        Cell cell() {
            return before.step(into);
        }
    }

    private final Perception world;
    private final Legs legs;
    private @Nullable Place place;
    private int chosenAt;
    private int worriedAt;
    private int givenUpAt = Ticks.LONG_AGO;

    Hiding(Perception world, Legs legs) {
        this.world = world;
        this.legs = legs;
    }

    /** Chooses the nearest suitable hiding place that the player has seen, unless it has one or has just given one up. */
    void seek(Predicate<Cell> suits) {
        if (place == null && world.tick() - givenUpAt > PATIENCE_TICKS) {
            place = legs.room(SEARCHED_METRES).stream()
                    .filter(suits)
                    .flatMap(cell -> Side.ALL.stream()
                            .filter(side -> world.coverAt(cell.step(side), side))
                            .map(side -> new Place(cell, side)))
                    .findFirst()
                    .orElse(null);
            chosenAt = world.tick();
            worriedAt = world.tick();
        }
    }

    void giveUp() {
        givenUpAt = place == null ? givenUpAt : world.tick();
        place = null;
    }

    Optional<Command> next(boolean worried, Set<Action> gait) {
        Place now = place;
        if (now == null) {
            return Optional.empty();
        }
        worriedAt = worried ? world.tick() : worriedAt;
        boolean inside = world.hidden();
        if (world.coverGoing(now.cell())
                || world.tick() - worriedAt > QUIET_TICKS
                || world.tick() - chosenAt > (inside ? LONGEST_TICKS : PATIENCE_TICKS)) {
            giveUp();
            return Optional.empty();
        }
        if (inside) {
            return Optional.of(Command.WAIT);
        }
        return world.pose().cell().equals(now.before()) || world.pose().cell().equals(now.cell())
                ? Optional.of(legs.step(now.cell().centre(), Set.of(Action.CROUCH)))
                : legs.toward(now.before(), gait);
    }
}
