package roguemind.autoplay;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.maze.Pathfinder;
import roguemind.maze.Route;
import roguemind.maze.Tile;
import roguemind.memory.MentalMap;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Target;

/** Walks to a cell by the minimap. It hopes that blank paper is floor, and plans again whenever it finds otherwise. */
final class Legs {
    private static final double TURN_PER_TICK = 8;
    private static final int WALL_TRUSTED_SECONDS = 75;
    private static final int FLOOR_COST = 2;
    private static final int BLANK_COST = 3;
    private static final int FADED_WALL_COST = 60;

    private final Perception world;
    private final Pathfinder pathfinder;
    private Route route = new Route(List.of());
    private @Nullable Cell goal;
    private int plannedAt;

    Legs(Perception world) {
        this.world = world;
        pathfinder = new Pathfinder(world.map().bounds());
    }

    /** The way that the map suggests, or nothing. The last cell may be something that cannot be stood on. */
    List<Cell> plan(Cell to) {
        MentalMap map = world.map();
        if (!map.bounds().grown(-1).contains(to)) {
            return List.of();
        }
        int last = map.bounds().indexOf(to);
        return pathfinder.find(world.pose().cell(), to, BLANK_COST, index -> index == last ? 1 : cost(map, index));
    }

    private int cost(MentalMap map, int index) {
        Tile tile = map.shown(index);
        int width = map.bounds().width();
        if (index < width || index >= width * (width - 1) || index % width == 0 || index % width == width - 1) {
            return 0;
        }
        if (tile == null) {
            return BLANK_COST;
        }
        if (tile.free()) {
            return tile == Tile.SHUT_DOOR ? 3 * FLOOR_COST : FLOOR_COST;
        }
        return map.ageSeconds(index, world.tick()) > WALL_TRUSTED_SECONDS ? FADED_WALL_COST : 0;
    }

    /** A step toward a cell, or nothing if the map shows no way there. */
    Optional<Command> toward(Cell to, boolean sprint) {
        MentalMap map = world.map();
        if (!to.equals(goal) || world.tick() - plannedAt > Ticks.of(3) || blocked(map)) {
            goal = to;
            plannedAt = world.tick();
            route = new Route(plan(to));
        }
        if (route.cells().isEmpty()) {
            return Optional.empty();
        }
        Point aim = route.aim(
                map.bounds(),
                world.pose().at(),
                index -> map.shown(index) == null
                        || map.shown(index) == Tile.FLOOR
                        || map.shown(index) == Tile.OPEN_DOOR);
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
        return Optional.of(step(aim, doorAhead ? Set.of(Action.INTERACT) : sprint ? Set.of(Action.SPRINT) : Set.of()));
    }

    private boolean blocked(MentalMap map) {
        List<Cell> cells = route.cells();
        for (int i = 1; i < cells.size() - 1; i++) {
            if (cost(map, map.bounds().indexOf(cells.get(i))) == 0) {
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

    Command face(Point aim, Set<Action> actions) {
        return new Command(0, 0, Numbers.clamp(world.pose().turnTo(aim), -TURN_PER_TICK, TURN_PER_TICK), 0, actions);
    }
}
