package roguemind.maze;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import roguemind.content.Difficulty;
import roguemind.core.Dice;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.generation.stages.Watcher;
import roguemind.testing.Plays;
import roguemind.testing.Views;

class SightTest {
    @Property(tries = 12, seed = "1")
    void sightIsExactAndThePeripheryMissesNothing(@ForAll int seed) {
        Dice dice = new Dice(seed);
        Grid grid = new Maze(Plays.setup(seed)
                        .generateBuilding(
                                Plays.CONTENT, dice.pick(Plays.CONTENT.themes().all()), List.of(), Watcher.NOBODY)
                        .floors()
                        .get(0))
                .grid();
        List<Cell> floor = grid.bounds().cells().stream()
                .filter(cell -> grid.tile(cell) == Tile.FLOOR)
                .toList();

        for (int poses = 0; poses < 60; poses++) {
            Pose pose = new Pose(
                    dice.pick(floor).centre().moved(dice.range(0, 360), dice.range(0, 0.49)), dice.range(0, 360));
            Set<Cell> seen = new HashSet<>();
            Sight.look(grid, pose, (index, metres) -> seen.add(grid.cell(index)));
            PotentiallyVisible potentiallyVisible = new PotentiallyVisible(grid, pose.cell());

            assertThat(seen.containsAll(Views.fan(grid, pose.at(), pose.heading(), Sight.HALF_CONE, Sight.RANGE - 1)))
                    .as("%s sees all", pose)
                    .isTrue();
            assertThat(Views.allRound(grid, pose.at()))
                    .allMatch(cell -> grid.opaque(grid.index(cell)) || potentiallyVisible.reaches(cell));

            seen.removeAll(Views.fan(grid, pose.at(), pose.heading(), Sight.HALF_CONE, 2 * Sight.RANGE));
            // What is left may be slivers that fell between the rays, so each gets finer fans of its own.
            assertThat(seen).as("%s sees no more", pose).allMatch(cell -> sliverShows(grid, pose.at(), cell));
        }
    }

    private static boolean sliverShows(Grid grid, Point eye, Cell cell) {
        double halfAngle = 1 / eye.distanceTo(cell.centre());
        return IntStream.rangeClosed(-30, 30)
                        .anyMatch(fan -> Views.fan(
                                        grid,
                                        eye,
                                        eye.headingTo(cell.centre()) + 2 * fan * halfAngle,
                                        halfAngle,
                                        2 * Sight.RANGE)
                                .contains(cell))
                // Through a link, it may lie in any direction.
                || IntStream.range(0, 360)
                        .anyMatch(heading -> Views.fan(grid, eye, heading, 0.5, 2 * Sight.RANGE)
                                .contains(cell));
    }

    @Property(tries = 10, seed = "2")
    void aStarFindsPathsAsShortAsABreadthFirstSearch(@ForAll int seed) {
        Dice dice = new Dice(seed);
        Grid grid = new Maze(Plays.setup(seed, Difficulty.NORMAL, 2, 64)
                        .generateBuilding(
                                Plays.CONTENT, dice.pick(Plays.CONTENT.themes().all()), List.of(), Watcher.NOBODY)
                        .floors()
                        .get(1))
                .grid();
        List<Cell> free = grid.bounds().cells().stream()
                .filter(cell -> grid.tile(cell).free())
                .toList();
        Cell from = dice.pick(free);
        Distances distances = new Distances(grid);
        distances.measure(from, Distances.FAR, Tile::free);
        Pathfinder pathfinder = new Pathfinder(grid.bounds());

        assertThat(dice.shuffled(free).subList(0, 30))
                .allSatisfy(to -> assertThat(pathfinder.find(
                                from, to, 1, index -> grid.tile(index).free() ? 1 : 0))
                        .hasSize(distances.to(to) + 1)
                        .hasSameSizeAs(distances.wayBack(to)));
    }

    @Test
    void noLineIsUnbrokenThatLeavesTheGridHoweverOpenItsCells() {
        Rect bounds = new Rect(0, 0, 4, 4);
        Point middle = bounds.centre();
        for (Side side : Side.ALL) {
            assertThat(Sight.unbroken(bounds, middle, middle.moved(side.heading(), 1.5), index -> true))
                    .isTrue();
            assertThat(Sight.unbroken(bounds, middle, middle.moved(side.heading(), 2.5), index -> true))
                    .isFalse();
        }
    }
}
