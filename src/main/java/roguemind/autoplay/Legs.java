package roguemind.autoplay;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import roguemind.core.Lists;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.FloodFill;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Pathfinder;
import roguemind.maze.Route;
import roguemind.maze.Tile;
import roguemind.maze.WallFace;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Target;

/** Walks to a cell by the minimap. It assumes that unmapped cells are floor, and plans again whenever it finds otherwise. */
final class Legs {
    private static final double TURN_PER_TICK = 8;
    private static final int WALL_TRUSTED_SECONDS = 75;
    private static final int ROOM_METRES = 12;
    private static final int FLOOR_COST = 2;
    private static final int BLANK_COST = 3;
    private static final int FADED_WALL_COST = 60;
    private static final int FEARED_COST = 8;
    private static final int FEARED_METRES = 4;

    private final Perception world;
    private final Pathfinder pathfinder;
    private Route route = new Route(List.of());
    private @Nullable Cell goal;
    private int plannedAt;
    private @Nullable Rect feared;

    Legs(Perception world) {
        this.world = world;
        pathfinder = new Pathfinder(world.bounds());
    }

    /** The way that the map suggests, or nothing. The last cell may be something that cannot be stood on. */
    List<Cell> plan(Cell to) {
        if (!world.bounds().grown(-1).contains(to)) {
            return List.of();
        }
        int last = world.bounds().indexOf(to);
        return pathfinder.find(
                world.pose().cell(), to, BLANK_COST, index -> index == last ? 1 : cost(index), world.portals());
    }

    /** Makes later paths keep away from a place, where they can. */
    void avoid(Optional<Point> place) {
        feared = place.map(at -> Rect.around(at, FEARED_METRES)).orElse(null);
    }

    private int cost(int index) {
        Tile tile = world.tile(index);
        int width = world.bounds().width();
        if (index < width || index >= width * (width - 1) || index % width == 0 || index % width == width - 1) {
            return 0;
        }
        int fear = feared != null && feared.contains(index % width, index / width) ? FEARED_COST : 0;
        if (tile == null) {
            return BLANK_COST + fear;
        }
        if (tile.free()) {
            return (tile == Tile.SHUT_DOOR ? 3 * FLOOR_COST : FLOOR_COST) + fear;
        }
        return world.secondsSinceSeen(index) > WALL_TRUSTED_SECONDS ? FADED_WALL_COST : 0;
    }

    /** A step toward a cell, or nothing if the map shows no way there. */
    Optional<Command> toward(Cell to, boolean sprint) {
        return toward(to, sprint ? Set.of(Action.SPRINT) : Set.of());
    }

    Optional<Command> toward(Cell to, Set<Action> gait) {
        Optional<Cell> out = world.wayOutOfFurniture();
        if (out.isPresent()) {
            goal = null;
            return Optional.of(step(out.get().centre(), Set.of()));
        }
        if (!to.equals(goal)
                || (world.happened(Event.LinkCrossed.class)
                        && !route.resumeAt(world.pose().cell()))
                || world.tick() - plannedAt > Ticks.of(3)
                || routeBlocked()) {
            goal = to;
            plannedAt = world.tick();
            List<Cell> way = plan(to);
            // Walking up to a desk is not crawling under it.
            route = new Route(way.size() > 1 && world.tile(to) == Tile.OBSTACLE ? way.subList(0, way.size() - 1) : way);
        }
        if (route.cells().isEmpty()) {
            return Optional.empty();
        }
        IntPredicate open = index ->
                world.tile(index) == null || world.tile(index) == Tile.FLOOR || world.tile(index) == Tile.OPEN_DOOR;
        Point aim = route.aim(world.bounds(), world.portals(), world.pose().at(), open);
        if (!route.finished()
                && aim.cell().equals(route.cells().get(0))
                && world.pose().at().distanceTo(aim) < 0.2) {
            aim = route.cells().get(1).centre();
        }
        boolean doorAhead = world.inReach() instanceof Target.Handle handle
                && !handle.door().open()
                && route.cells().stream()
                        .limit(3)
                        .anyMatch(handle.door().doorway().cells()::contains);
        return Optional.of(step(aim, doorAhead ? Set.of(Action.INTERACT) : gait));
    }

    /** The floor of the room that the player stands in, out to some metres, nearest first. */
    List<Cell> room(int metres) {
        Cell here = world.pose().cell();
        return FloodFill.from(
                Rect.of(here).grown(metres).intersection(world.bounds()),
                List.of(here),
                cell -> world.tile(cell) == Tile.FLOOR && !world.doorway(cell));
    }

    /** A little way through each doorway of this room. */
    List<Cell> beyondDoorways() {
        return room(ROOM_METRES).stream()
                .flatMap(cell -> Side.ALL.stream()
                        .filter(side -> world.doorway(cell.step(side)))
                        .map(side -> cell.step(side, 3)))
                .toList();
    }

    boolean passesNear(Cell cell) {
        return Lists.any(route.cells(), step -> step.distanceTo(cell) < 2.5);
    }

    private boolean routeBlocked() {
        List<Cell> cells = route.cells();
        for (int i = 1; i < cells.size() - 1; i++) {
            if (cost(world.bounds().indexOf(cells.get(i))) == 0) {
                return true;
            }
        }
        return !cells.isEmpty() && cells.get(0).distanceTo(world.pose().cell()) > 3;
    }

    /** Turns at a person's pace, and sidesteps meanwhile so that the feet go straight. */
    Command step(Point aim, Set<Action> actions) {
        double wanted = world.pose().turnTo(aim);
        double turn = Numbers.clamp(wanted, -TURN_PER_TICK, TURN_PER_TICK);
        return new Command(Angles.cos(wanted - turn), Angles.sin(wanted - turn), turn, 0, actions);
    }

    /** Walks one way, and faces another. */
    Command sidle(Point aim, double heading) {
        Pose pose = world.pose();
        double turn = Numbers.clamp(Angles.turn(pose.heading(), heading), -TURN_PER_TICK, TURN_PER_TICK);
        double aside = pose.turnTo(aim) - turn;
        return new Command(Angles.cos(aside), Angles.sin(aside), turn, 0, Set.of());
    }

    /** Goes to a stretch of wall, and then straight into it with some keys held. */
    Command through(WallFace face, Set<Action> held) {
        Point here = world.pose().at();
        return face.front().distanceTo(here) < 0.3
                ? step(face.cells().centre(), held)
                : toward(face.front().corner(), false).orElse(Command.WAIT);
    }

    Command face(Point aim, Set<Action> actions) {
        return new Command(0, 0, Numbers.clamp(world.pose().turnTo(aim), -TURN_PER_TICK, TURN_PER_TICK), 0, actions);
    }

    /** Whether the next few strides are known to be clear, so that the player can look back. */
    boolean roomAhead() {
        return route.cells().size() > 5
                && route.cells().stream().limit(6).allMatch(cell -> world.tile(cell) == Tile.FLOOR);
    }
}
