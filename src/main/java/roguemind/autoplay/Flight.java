package roguemind.autoplay;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Distances;
import roguemind.maze.Tile;
import roguemind.world.Action;
import roguemind.world.Command;

/** Runs from the creature, by where it was last seen or heard. */
final class Flight {

    /** A sound gives no distance, so the creature is guessed to be this far off. */
    private static final double GUESSED_METRES = 7;

    private static final int CALM_AFTER_TICKS = Ticks.of(2.5);
    private static final int RETHINK_TICKS = Ticks.of(0.7);
    private static final int HORIZON = 45;
    private static final int RUNS_FIRST_TICKS = Ticks.of(2);
    private static final int GLANCES_EVERY_TICKS = Ticks.of(2.5);
    private static final int GLANCE_TICKS = Ticks.of(0.7);
    private static final int TIRES_TICKS = Ticks.of(7);
    private static final double CORNERED_METRES = 6;

    private final Perception world;
    private final Ears ears;
    private final Legs legs;
    private final int reactionTicks;
    private int alarmedAt = Ticks.LONG_AGO;
    private int heardAt = Ticks.LONG_AGO;
    private int thoughtAt = Ticks.LONG_AGO;
    private Point threat = new Point(0, 0);
    private Cell refuge = new Cell(0, 0);

    Flight(Perception world, Ears ears, Legs legs, int reactionTicks) {
        this.reactionTicks = reactionTicks;
        this.world = world;
        this.ears = ears;
        this.legs = legs;
    }

    /** Listens, and says whether it is time to run. */
    boolean alarmed() {
        Optional<Double> alarm = ears.alarm();
        if (alarm.isPresent()) {
            alarmedAt = world.tick() - heardAt > CALM_AFTER_TICKS ? world.tick() : alarmedAt;
            heardAt = world.tick();
            // Seen through a link, the creature may seem to be outside the building.
            threat = world.creatureInSight()
                    .filter(at -> world.bounds().contains(at.cell()))
                    .orElseGet(() -> guessThreat(alarm.get()));
        }
        if (ears.relief() || world.helpless()) {
            heardAt = Ticks.LONG_AGO;
        }
        return world.tick() - heardAt <= CALM_AFTER_TICKS && world.tick() - alarmedAt >= reactionTicks;
    }

    Point threat() {
        return threat;
    }

    /** Guesses where the creature is: along the sound's heading, stopping at any wall on the map. */
    private Point guessThreat(double heading) {
        Point at = world.pose().at();
        for (double metres = 0.5; metres <= GUESSED_METRES; metres += 0.5) {
            Point next = world.pose().at().moved(heading, metres);
            if (!world.bounds().grown(-1).contains(next.cell()) || world.tile(next.cell()) == Tile.WALL) {
                break;
            }
            at = next;
        }
        return at;
    }

    /** A step of running away: toward {@code errand} if that does not mean passing the creature, or else to the farthest safe cell. */
    Optional<Command> run(Optional<Cell> errand) {
        if (world.tick() - thoughtAt > RETHINK_TICKS) {
            thoughtAt = world.tick();
            int[] theirs = stepsFrom(threat.cell(), (cell, steps) -> true);
            refuge = errand.filter(goal -> isSafePath(legs.plan(goal), theirs)).orElseGet(() -> farthestRefuge(theirs));
        }
        int fled = world.tick() - alarmedAt;
        boolean glances = fled > RUNS_FIRST_TICKS && fled % GLANCES_EVERY_TICKS < GLANCE_TICKS && legs.roomAhead();
        return legs.toward(refuge, glances ? Set.of(Action.SPRINT, Action.LOOK_BACK) : Set.of(Action.SPRINT));
    }

    /** Whether running is not working, and the creature is round a corner. */
    boolean shouldHide() {
        boolean cornered =
                refuge.distanceTo(world.pose().cell()) < CORNERED_METRES && world.tick() - thoughtAt <= RETHINK_TICKS;
        return world.creatureInSight().isEmpty()
                && (cornered || (world.tick() - alarmedAt > TIRES_TICKS && world.lightsSag()))
                && ears.roundACorner();
    }

    private boolean isSafePath(List<Cell> way, int[] theirs) {
        return !way.isEmpty() && IntStream.range(0, way.size()).allMatch(i -> getsThereFirst(way.get(i), i, theirs));
    }

    private boolean getsThereFirst(Cell cell, int steps, int[] theirs) {
        return steps <= 1 || theirs[world.bounds().indexOf(cell)] > 0.7 * steps + 1.5;
    }

    private Cell farthestRefuge(int[] theirs) {
        Rect bounds = world.bounds();
        int[] mine = stepsFrom(world.pose().cell(), (cell, steps) -> getsThereFirst(cell, steps, theirs));
        List<Cell> safe = Lists.only(
                Rect.of(world.pose().cell()).grown(HORIZON).intersection(bounds).cells(),
                cell -> mine[bounds.indexOf(cell)] < Distances.FAR);
        // The player keeps to the refuge that it has picked, unless another is clearly better.
        return Collections.max(
                safe,
                Comparator.comparingDouble(cell -> Math.min(HORIZON, theirs[bounds.indexOf(cell)])
                        + 0.3 * mine[bounds.indexOf(cell)]
                        - 0.15 * cell.distanceTo(refuge)));
    }

    private int[] stepsFrom(Cell start, BiPredicate<Cell, Integer> allowed) {
        Rect bounds = world.bounds();
        int[] steps = new int[bounds.area()];
        Arrays.fill(steps, Distances.FAR);
        steps[bounds.indexOf(start)] = 0;
        Deque<Cell> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            Cell cell = waiting.remove();
            int next = steps[bounds.indexOf(cell)] + 1;
            for (Side side : Side.ALL) {
                Cell step = cell.step(side);
                Tile tile = world.tile(step);
                if (next <= HORIZON
                        && bounds.grown(-1).contains(step)
                        && steps[bounds.indexOf(step)] == Distances.FAR
                        && (tile == null || tile.free())
                        && allowed.test(step, next)) {
                    steps[bounds.indexOf(step)] = next;
                    waiting.add(step);
                }
            }
        }
        return steps;
    }
}
