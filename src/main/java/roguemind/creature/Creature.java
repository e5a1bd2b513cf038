package roguemind.creature;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import roguemind.content.Sound;
import roguemind.core.IfAbsent;
import roguemind.core.Lists;
import roguemind.core.Mutates;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.FloorNumber;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.maze.Door;
import roguemind.maze.Feet;
import roguemind.maze.Grid;
import roguemind.maze.LinkedSight;
import roguemind.maze.Maze;
import roguemind.maze.Pathfinder;
import roguemind.maze.Route;

/** The creature's body: where it is, and the path that it is walking for its mood. */
public final class Creature {
    private static final double TURN_PER_TICK = 7;
    private static final double SEARCH_TURN_PER_TICK = 1.5;
    private static final double CLOSES_IN_METRES = 3;

    /**
     * The creature's saved state.
     *
     * @param pathGoal the cell that {@code path} was planned to
     * @param walked metres, for its gait
     * @param atDoor ticks spent at the door in front of it
     */
    public record State(
            @FloorNumber int floor,
            Pose pose,
            Mood mood,
            Optional<Cell> pathGoal,
            List<Cell> path,
            double walked,
            int atDoor,
            @IfAbsent("{heading: 0, reach: 0, sunk: 0}") Head head) {
        public static State at(int floor, Pose pose, Mood mood) {
            return new State(floor, pose, mood, Optional.empty(), List.of(), 0, 0, new Head(pose.heading(), 0, 0));
        }
    }

    private int floor;
    private Pose pose;
    private Mood mood;
    private Optional<Cell> pathGoal;
    private Route route;
    private double walked;
    private int atDoor;
    private Head head;

    public Creature(State state) {
        floor = state.floor();
        pose = state.pose();
        mood = state.mood();
        pathGoal = state.pathGoal();
        route = new Route(state.path());
        walked = state.walked();
        atDoor = state.atDoor();
        head = state.head();
    }

    public State state() {
        return new State(floor, pose, mood, pathGoal, List.copyOf(route.cells()), walked, atDoor, head);
    }

    public Head head() {
        return head;
    }

    public int floor() {
        return floor;
    }

    public Pose pose() {
        return pose;
    }

    public Mood mood() {
        return mood;
    }

    public double walked() {
        return walked;
    }

    @Mutates
    public void setMood(Mood wanted) {
        mood = wanted;
    }

    @Mutates
    public void teleport(int onFloor, Pose where) {
        floor = onFloor;
        pose = where;
        head = new Head(where.heading(), head.reach(), head.sunk());
        planAgain();
    }

    @Mutates
    public void planAgain() {
        pathGoal = Optional.empty();
    }

    public boolean arrived() {
        return pathGoal.isPresent() && pathGoal.equals(mood.destination()) && route.finished();
    }

    /** Whether some cells are within the creature's arm's length, and next on its path. */
    public boolean aboutToEnter(Rect cells) {
        return cells.distanceTo(pose.at()) < Temper.ARM_METRES
                && Lists.any(route.cells().subList(0, cellsInReach()), cells::contains);
    }

    /** The cell that is some steps ahead on the creature's path, or the path's end if that is nearer. */
    public Cell ahead(int steps) {
        return mood.destination().isEmpty() || route.cells().isEmpty()
                ? pose.cell()
                : route.cells().get(Math.min(steps, route.cells().size() - 1));
    }

    private int cellsInReach() {
        return Math.min(3, route.cells().size());
    }

    /** The sound that the creature is making. It cannot pound on a door that it is still running to. */
    public Optional<Sound> voice() {
        if (head.submerged() && !(mood instanceof Chasing.Hunting)) {
            return mood.voice().map(voice -> Sound.GLIDING);
        }
        return mood instanceof Diverted.Pounding && !route.finished() ? Optional.of(Sound.SNIFFING) : mood.voice();
    }

    public boolean strikes(Senses senses) {
        return mood instanceof Chasing.Hunting
                && senses.difficulty().creatureStrikes()
                && senses.quarry().exposed()
                && !head.submerged()
                && pose.at().distanceTo(senses.quarry().at()) < Temper.STRIKES_WITHIN;
    }

    /** Thinks and takes a step. Returns the door that it has just started to open, if any. */
    @Mutates
    public Optional<Door> tick(Senses senses, Maze maze, Erasure erasure, Pathfinder pathfinder) {
        mood = mood.next(senses);
        Grid grid = maze.grid();
        Optional<Point> attention = mood.attention(senses)
                .map(at -> LinkedSight.apparent(grid, pose.at(), at).orElse(at));
        head = head.next(pose, attention, mood, senses);
        Optional<Cell> goal = mood.destination();
        boolean stalking = mood instanceof Chasing.Hunting
                && !senses.difficulty().creatureStrikes()
                && senses.quarry().exposed()
                && senses.metres() < Temper.STALKS_AT;
        if (goal.isEmpty() || stalking || (mood instanceof Roaming.Watching && arrived())) {
            turnOnTheSpot(attention);
            return Optional.empty();
        }
        boolean solid = senses.powers().stoppedByFurniture();
        IntPredicate gone =
                index -> grid.furniture(index) != null && (erasure.erased(index) || (!solid && !grid.barrier(index)));
        if (!goal.equals(pathGoal) && !pathEndsNear(goal.get())) {
            pathGoal = goal;
            Cell end = gone.test(grid.index(goal.get())) ? goal.get() : grid.foothold(goal.get());
            Pathfinder.Costs cost = index -> grid.tile(index).passable() || gone.test(index) ? 1 : 0;
            route = new Route(pathfinder.find(pose.cell(), end, 1, cost, grid.portals()));
        }
        IntPredicate open = gone.or(index -> !grid.stopsFeet(index));
        Point aim = route.aim(grid.bounds(), grid.portals(), pose.at(), open);
        if (mood instanceof Chasing.Hunting
                && senses.metres() < CLOSES_IN_METRES
                && senses.tracksPlayer()
                && senses.quarry().exposed()
                && (route.finished()
                        || Feet.straight(
                                grid.bounds(), pose.at(), senses.quarry().at(), open.or(grid::linked)))) {
            aim = senses.quarry().at();
        }
        walkToward(aim, mood.speed(senses) / Ticks.PER_SECOND, grid, open);
        if (route.cells().size() > 1
                && grid.furniture(grid.index(route.cells().get(1))) != null
                && !open.test(grid.index(route.cells().get(1)))) {
            planAgain();
        }
        return fumbleAtDoor(maze);
    }

    private void turnOnTheSpot(Optional<Point> attention) {
        face(
                mood instanceof Chasing.Searching
                        ? pose.heading() + SEARCH_TURN_PER_TICK
                        : attention.map(pose.at()::headingTo).orElse(pose.heading()));
    }

    /** Whether the present path ends close enough to a new goal. Otherwise a player shuffling behind a table would send the creature left and right for ever. */
    private boolean pathEndsNear(Cell goal) {
        return route.cells().size() > 2
                && pathGoal.filter(planned -> planned.distanceTo(goal) < 1.5).isPresent();
    }

    private void walkToward(Point aim, double metres, Grid grid, IntPredicate open) {
        double distance = pose.at().distanceTo(aim);
        if (distance > 1e-3) {
            double share = Math.min(1, metres / distance);
            Point at = pose.at();
            Point next = Feet.step(grid, open, at, (aim.x() - at.x()) * share, (aim.y() - at.y()) * share);
            face(pose.at().headingTo(aim));
            walked += pose.at().distanceTo(next);
            pose = new Pose(next, pose.heading());
            Feet.crossed(grid, next).ifPresent(portal -> {
                pose = Feet.through(portal, pose);
                head = new Head(portal.apply(head.heading()), head.reach(), head.sunk());
                planAgain();
            });
        }
    }

    private void face(double heading) {
        pose = new Pose(pose.at(), Angles.approach(pose.heading(), heading, TURN_PER_TICK));
    }

    private Optional<Door> fumbleAtDoor(Maze maze) {
        Door door = doorAhead(maze.grid());
        if (door == null || door.locked()) {
            atDoor = 0;
        } else if (++atDoor >= Temper.DOOR_TICKS && !door.open()) {
            maze.open(door);
            return Optional.of(door);
        }
        return Optional.empty();
    }

    /** Whether the creature has forced a door, which then cannot be shut until it is through. */
    public boolean holds(Door door, Grid grid) {
        return atDoor >= Temper.DOOR_TICKS && door.equals(doorAhead(grid));
    }

    private @Nullable Door doorAhead(Grid grid) {
        for (int i = 0; i < cellsInReach(); i++) {
            Door door = grid.door(route.cells().get(i));
            if (door != null && aboutToEnter(door.doorway().cells())) {
                return door;
            }
        }
        return null;
    }
}
