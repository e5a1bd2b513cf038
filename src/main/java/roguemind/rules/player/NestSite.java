package roguemind.rules.player;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.generation.Leads;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.Room;
import roguemind.rules.KeptRooms;
import roguemind.world.Act;
import roguemind.world.Guidance;
import roguemind.world.WorldView;

/** Chooses the room that is the creature's nest: on the player's floor, and some way off their path. Each key and each floor has another. */
final class NestSite {
    // What going by it adds to the straight line to the goal, in metres.
    private static final double DETOUR = 36;
    private static final double DETOUR_IN_THE_FLOOD = 8;

    private static final double NEAREST_METRES = 20;
    private static final int SMALLEST_ROOM = 24;
    /** After a key the rooms round about take this long to change their theme. */
    private static final int MOVES_AFTER_TICKS = Ticks.of(12);
    /** Memories lie about this far from its middle, so that a second one means a walk. */
    private static final double RING_METRES = 1.8;

    private final WorldView world;
    private final KeptRooms kept;

    NestSite(WorldView world, KeptRooms kept) {
        this.world = world;
        this.kept = kept;
    }

    /** A free place in the nest, which is made if there is none on this floor. */
    Place place() {
        if (world.keepsakes()
                .nest()
                .filter(nest -> nest.floor() == world.player().floor())
                .isEmpty()) {
            choose();
        }
        Place nest = world.keepsakes().nest().orElseGet(world::floorAhead);
        Grid grid = world.floors().get(nest.floor()).grid();
        Room room = grid.room(nest.at().cell());
        List<Point> taken =
                Lists.map(world.memories().lost(), thing -> thing.place().at());
        return Rect.around(nest.at(), 2 * RING_METRES).cells().stream()
                .filter(cell -> grid.bareFloor(cell) && Objects.equals(grid.room(cell), room))
                .map(Cell::centre)
                .min(Comparator.comparingDouble(at -> Math.abs(at.distanceTo(nest.at()) - RING_METRES)
                        + taken.stream()
                                .mapToDouble(other -> 2 * Math.max(0, 2 - other.distanceTo(at)))
                                .reduce(0, Double::sum)))
                .map(at -> new Place(nest.floor(), at))
                .orElse(nest);
    }

    /** Moves the nest if it is due to, and cannot be seen to. Says whether it did. It is asked once a second. */
    boolean move() {
        Place nest = world.keepsakes().nest().orElse(null);
        if (nest == null) {
            return false;
        }
        int sinceKey = world.tick() - world.keys().lastTakenAt() - MOVES_AFTER_TICKS;
        boolean due = world.keys().found() > 1 && sinceKey >= 0 && sinceKey < Ticks.PER_SECOND;
        return (nest.floor() != world.player().floor()
                        || (due
                                && !world.potentiallyVisible()
                                        .reaches(Objects.requireNonNull(
                                                world.grid().leaf(nest.at().cell())))))
                && choose();
    }

    /** Nobody can keep out of the room at a landmark's door. */
    private boolean outsideBrick(LeafSector leaf) {
        return Lists.any(
                world.floor().maze().layout().bordering(leaf.area()),
                doorway -> world.grid().unyielding(doorway.cells().corner()));
    }

    private boolean choose() {
        Grid grid = world.grid();
        Point player = world.player().pose().at();
        Point goal = Guidance.leads(world, world.floor())
                .nearest(player)
                .map(Leads.Goal::at)
                .orElse(player);
        double detour = world.act().hasAllKeys() ? DETOUR_IN_THE_FLOOD : DETOUR;
        ToDoubleFunction<Point> drawback =
                at -> Math.abs(player.distanceTo(at) + at.distanceTo(goal) - player.distanceTo(goal) - detour)
                        + Math.abs(player.distanceTo(at) - at.distanceTo(goal)) / 3
                        + 3 * Math.max(0, NEAREST_METRES - player.distanceTo(at));
        Optional<Point> middle = world.floor().maze().leaves().stream()
                .filter(leaf -> !world.kept().contains(leaf.area())
                        && !outsideBrick(leaf)
                        && !world.potentiallyVisible().reaches(leaf)
                        && (world.act() != Act.OPENING
                                || leaf.area()
                                        .all(cell -> !world.opening().wing().holds(cell))))
                .flatMap(leaf -> leaf.rooms().stream())
                .filter(room -> room.cells() >= SMALLEST_ROOM
                        && room.kind() != Room.Kind.HALLWAY
                        && room.great().isEmpty())
                .sorted(Comparator.comparingDouble(
                        room -> drawback.applyAsDouble(room.bounds().centre())))
                .flatMap(room -> room.bounds().cells().stream()
                        .filter(cell -> room.equals(grid.room(cell))
                                && Rect.of(cell).grown(1).all(grid::bareFloor))
                        .map(Cell::centre)
                        .min(Comparator.comparingDouble(room.bounds().centre()::distanceTo))
                        .stream())
                .findFirst();
        middle.ifPresent(at -> kept.keepNest(new Place(world.player().floor(), at)));
        return middle.isPresent();
    }
}
