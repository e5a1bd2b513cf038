package roguemind.rules;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import roguemind.core.Dice;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Rect;
import roguemind.maze.Distances;
import roguemind.maze.Grid;
import roguemind.maze.PotentiallyVisible;
import roguemind.world.World;

/** Moves the creature without walking it, and only ever to a place that cannot be seen. */
public record Offstage(World world, Dice dice) {
    public void bringWithin(int leastSteps, int mostSteps) {
        bringWithin(leastSteps, mostSteps, cell -> true);
    }

    /** It stays where it is if that could be in view. */
    public void bringWithin(int leastSteps, int mostSteps, Predicate<Cell> suits) {
        PotentiallyVisible view = world.potentiallyVisible();
        if (!world.creatureHere()
                || Rect.of(world.creature().pose().cell())
                        .grown(1)
                        .intersection(world.grid().bounds())
                        .all(cell -> !view.reaches(cell))) {
            moveToAny(hiddenCells(view, leastSteps, mostSteps).stream()
                    .filter(suits)
                    .toList());
        }
    }

    /** To the farthest quarter of the floor, even from a place in view. */
    void sendFar(int leastSteps) {
        List<Cell> far = hiddenCells(world.potentiallyVisible(), leastSteps, Distances.FAR);
        moveToAny(far.subList(far.size() * 3 / 4, far.size()));
    }

    /** To somewhere hidden if there is such a place. Otherwise it is standing there when the eyes open. */
    void bringBehindShutEyes(int leastSteps, int mostSteps) {
        List<Cell> hidden = hiddenCells(world.potentiallyVisible(), leastSteps, mostSteps);
        moveToAny(
                hidden.isEmpty()
                        ? world.distances().between(leastSteps, mostSteps).stream()
                                .filter(world.grid()::bareFloor)
                                .toList()
                        : hidden);
    }

    private void moveToAny(List<Cell> cells) {
        dice.pickAny(cells)
                .ifPresent(cell -> world.creature().reappear(world.player().floor(), cell));
    }

    private List<Cell> hiddenCells(PotentiallyVisible view, int leastSteps, int mostSteps) {
        Grid grid = world.grid();
        return world.distances().between(leastSteps, mostSteps).stream()
                .filter(cell -> grid.bareFloor(cell)
                        && !view.reaches(Objects.requireNonNull(grid.leaf(cell)))
                        && !Objects.requireNonNull(grid.leaf(cell)).landmark())
                .toList();
    }
}
