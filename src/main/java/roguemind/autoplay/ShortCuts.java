package roguemind.autoplay;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.items.Chalk;
import roguemind.maze.Tile;
import roguemind.maze.WallFace;
import roguemind.memory.Aim;
import roguemind.memory.FalseDoorway;
import roguemind.world.Action;
import roguemind.world.Command;

/** Goes through walls: by a false doorway if there is one, and where the way round is long, by chalk or with shut eyes. */
final class ShortCuts {
    // The steps that an opening in a wall must save, to be worth what it costs.
    private static final int WORTH_CHALK = 8;

    private static final int SEARCHED_METRES = 7;
    private static final double FALSE_DOORWAY_METRES = 12;
    private static final int PATIENCE_TICKS = Ticks.of(10);
    private static final int TICKS_BETWEEN_THOUGHTS = 20;

    private enum Means {
        CHALK,
        EYES,
        BELIEF
    }

    /** How to get through a wall: by what means, where to stand, which side to face, and the tick at which to give up. */
    private record Plan(Means means, Point stand, Side through, int until) {}

    private final Perception world;
    private final Legs legs;
    private final Hands hands;
    private final Haggling haggling;
    private final Set<Cell> tried = new HashSet<>();
    private final Deque<Command> after = new ArrayDeque<>();
    private @Nullable Plan plan;
    /** Ticks in which the player wanted to break out, and knew of no wall to do it by. */
    private int ticksWithoutWall;

    ShortCuts(Perception world, Legs legs, Hands hands, Haggling haggling) {
        this.haggling = haggling;
        this.world = world;
        this.legs = legs;
        this.hands = hands;
    }

    void abandon() {
        plan = null;
        after.clear();
    }

    /** Plans to go through a wall if that saves enough steps toward a goal, unless there is a plan already. */
    void consider(Point goal) {
        if (plan != null || !after.isEmpty() || world.tick() % TICKS_BETWEEN_THOUGHTS != 0) {
            return;
        }
        boolean chalk = hands.has(Chalk.NAME);
        int wayRound = legs.plan(goal.cell()).size();
        OptionalInt worth = chalk ? OptionalInt.of(WORTH_CHALK) : haggling.stepsWorthAMemory();
        if (wayRound > 0 && worth.isPresent()) {
            chooseWall(chalk ? Means.CHALK : Means.EYES, goal.cell(), wayRound - worth.getAsInt());
        }
    }

    /** Plans to go through a wall with shut eyes at any cost: the chosen one, or else the one that is most toward a point. */
    void breakOut(Optional<WallFace> chosen, Point toward) {
        if (plan == null && after.isEmpty()) {
            chosen.ifPresentOrElse(
                    face -> plan = new Plan(
                            Means.EYES,
                            face.front().centre().moved(face.through().heading(), -0.8),
                            face.through(),
                            world.tick() + PATIENCE_TICKS),
                    () -> chooseWall(Means.EYES, toward.cell(), Integer.MAX_VALUE));
            if (plan == null && ++ticksWithoutWall % PATIENCE_TICKS == 0) {
                // Sprinting maps nothing, so the player knows of no wall until it has stood and looked round.
                after.addAll(Collections.nCopies(Ticks.of(1), new Command(0, 0, 6, 0, Set.of())));
            }
        }
    }

    /** The eyes have done their work, and only the price is left. */
    void noteWayMade() {
        if (plan != null) {
            finishPlan(plan);
        }
    }

    /** Plans to shut its eyes at a wall that the creature is behind, if it has a memory to spare. */
    void considerForgetting(Aim wall) {
        Point stand = wall.spot().moved(wall.through().heading(), -0.6).cell().centre();
        if (plan == null
                && after.isEmpty()
                && haggling.stepsWorthAMemory().isPresent()
                && tried.add(stand.cell().step(wall.through()))) {
            plan = new Plan(Means.EYES, stand, wall.through(), world.tick() + PATIENCE_TICKS);
        }
    }

    /** Plans to open some bars that lie toward a goal, or with chalk the wall beside them. They always mean a long way round. */
    void considerBars(Point goal) {
        if (plan != null || !after.isEmpty() || world.tick() % TICKS_BETWEEN_THOUGHTS != 0) {
            return;
        }
        world.spots()
                .barsInSight(FALSE_DOORWAY_METRES)
                .filter(bars -> Math.abs(Angles.turn(
                                        bars.through().heading(), bars.middle().headingTo(goal)))
                                < 100
                        && !tried.contains(bars.cells().corner()))
                .ifPresent(bars -> {
                    if (hands.has(Chalk.NAME)) {
                        Stream.of(3, -3, 4, -4)
                                .map(aside -> bars.cells()
                                        .corner()
                                        .step(bars.through().right(), aside))
                                .filter(wall -> world.plainWall(wall, bars.through())
                                        && world.tile(wall.step(bars.through(), -1)) == Tile.FLOOR
                                        && !tried.contains(wall))
                                .findFirst()
                                .ifPresent(wall -> plan = new Plan(
                                        Means.CHALK,
                                        wall.step(bars.through(), -1).centre(),
                                        bars.through(),
                                        world.tick() + PATIENCE_TICKS));
                    }
                    if (plan == null && haggling.paysAtBars()) {
                        plan = new Plan(
                                Means.EYES, bars.front().centre(), bars.through(), world.tick() + PATIENCE_TICKS);
                    }
                });
    }

    void considerFalseDoorways() {
        for (FalseDoorway lie : world.falseDoorways()) {
            WallFace face = lie.face();
            if (plan == null
                    && after.isEmpty()
                    && face.middle().distanceTo(world.pose().at()) < FALSE_DOORWAY_METRES
                    && tried.add(face.cells().corner())) {
                plan = new Plan(Means.BELIEF, face.front().centre(), face.through(), world.tick() + PATIENCE_TICKS);
            }
        }
    }

    private void chooseWall(Means means, Cell goal, int mostSteps) {
        Cell here = world.pose().cell();
        int best = mostSteps;
        for (Cell cell : legs.room(SEARCHED_METRES)) {
            for (Side side : Side.ALL) {
                Cell beyond = cell.step(side, 2);
                int steps = stepsBetween(here, cell) + 2 + stepsBetween(beyond, goal);
                if (steps < best
                        && stepsBetween(beyond, goal) < stepsBetween(cell, goal)
                        && world.plainWall(cell.step(side), side)
                        && !tried.contains(cell.step(side))) {
                    best = steps;
                    plan = new Plan(means, cell.centre(), side, world.tick() + PATIENCE_TICKS);
                }
            }
        }
    }

    private static int stepsBetween(Cell a, Cell b) {
        return Math.abs(a.x() - b.x()) + Math.abs(a.y() - b.y());
    }

    /** The next command of the plan, if there is one. */
    Optional<Command> next(boolean sprint) {
        Plan now = plan;
        if (now == null) {
            return Optional.ofNullable(after.poll());
        }
        if (world.tick() > now.until()
                || (now.means() == Means.CHALK && !hands.has(Chalk.NAME))
                || (now.means() == Means.EYES
                        && (world.wallRefuses() || world.eyes().forgetting() == 1))) {
            finishPlan(now);
            return Optional.of(Command.WAIT);
        }
        double metres = world.pose().at().distanceTo(now.stand());
        if (metres > 0.3) {
            return metres < 1
                    ? Optional.of(legs.step(now.stand(), Set.of()))
                    : legs.toward(now.stand().cell(), sprint);
        }
        if (Math.abs(Angles.turn(world.pose().heading(), now.through().heading())) > 3) {
            return Optional.of(legs.face(world.pose().at().moved(now.through().heading(), 1), Set.of()));
        }
        if (now.means() == Means.EYES) {
            return Optional.of(Command.of(Action.CLOSE_EYES));
        }
        finishPlan(now);
        if (now.means() == Means.BELIEF) {
            after.addAll(Collections.nCopies(Ticks.of(0.9), new Command(1, 0, 0, 0, Set.of(Action.CLOSE_EYES))));
            return Optional.ofNullable(after.poll());
        }
        // The player looks away from the chalk door, and back.
        after.addAll(Collections.nCopies(Ticks.of(0.5), new Command(0, 0, 6, 0, Set.of())));
        after.addAll(Collections.nCopies(Ticks.of(0.5), new Command(0, 0, -6, 0, Set.of())));
        return Optional.of(new Command(0, 0, 0, 0, hands.use(Chalk.NAME)));
    }

    private void finishPlan(Plan done) {
        tried.addAll(Rect.of(done.stand().cell().step(done.through())).grown(2).cells());
        plan = null;
        if (done.means() == Means.EYES) {
            // The player waits a second, and steps through if the wall has opened.
            after.addAll(Collections.nCopies(Ticks.of(1), Command.WAIT));
            after.addAll(Collections.nCopies(
                    Ticks.of(world.eyes().forgetting() == 1 ? 0.8 : 0), new Command(1, 0, 0, 0, Set.of())));
        }
    }
}
