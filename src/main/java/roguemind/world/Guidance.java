package roguemind.world;

import java.util.List;
import java.util.Optional;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.generation.Leads;
import roguemind.maze.Distances;
import roguemind.maze.Grid;
import roguemind.maze.KnotSite;
import roguemind.maze.LeafSector;
import roguemind.maze.Portal;
import roguemind.maze.Room;
import roguemind.world.state.DoorKey;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.Knot;
import roguemind.world.state.Memories;

/** The hints that keep a search from dragging: how far the goal is heard, and the needle on the map. */
public final class Guidance {
    private static final double PATIENCE_SECONDS = 120;
    private static final double CELLS_PER_SECOND = 0.5;
    private static final int MOST_EXTRA_REACH = 2000;

    private static final int USUAL_STEPS_MEASURED = 72;
    private static final double WORTH_A_LINK_METRES = 15;
    private static final double WORTH_A_GREAT_ROOM_METRES = 8;

    private static final int LOST_TO_SHOW_NEST = 3;

    private Guidance() {}

    /** Whether the player's floor holds nothing that they need now, so that the goal is the lift. */
    public static boolean goalElsewhere(WorldView world) {
        int floor = world.player().floor();
        if (world.act().hasAllKeys()) {
            return floor != 0;
        }
        // A frame asks, and may not allocate.
        for (int i = 0; i < world.keys().left().size(); i++) {
            if (world.keys().left().get(i).place().floor() == floor) {
                return false;
            }
        }
        return true;
    }

    /** The goals that a floor's rooms should point to: its keys, and home or the lift. */
    public static Leads leads(WorldView world, Floor floor) {
        List<Leads.Goal> keys = world.keys().left().stream()
                .filter(key -> key.far() && key.place().floor() == floor.number())
                .map(key -> new Leads.Goal(
                        wayTo(world, key),
                        Optional.ofNullable(floor.grid().room(key.place().at().cell()))
                                .map(Room::decor),
                        unsolvedRound(world, key)))
                .toList();
        return Leads.to(
                keys,
                world.act().hasAllKeys() && floor.number() == 0
                        ? Optional.of(world.keys().doorstep())
                        : world.lift().button());
    }

    /** The key's place, or while a knot is round it, the way into that. */
    public static Point wayTo(WorldView world, DoorKey key) {
        return unsolvedRound(world, key)
                .map(site -> site.entrance().cells().centre())
                .orElse(key.place().at());
    }

    private static Optional<KnotSite> unsolvedRound(WorldView world, DoorKey key) {
        return world.knotRound(key).filter(knot -> !knot.solved()).map(Knot::site);
    }

    /** Cells added to the reach of the goal's sound, after a long time without progress. */
    public static int extraReach(WorldView world) {
        double hints = world.setup().difficulty().hints();
        double waited = Ticks.seconds(
                world.tick() - Math.max(world.keys().lastTakenAt(), world.lift().arrivedAt()));
        return (int) Numbers.clamp((waited - PATIENCE_SECONDS / hints) * CELLS_PER_SECOND * hints, 0, MOST_EXTRA_REACH);
    }

    /** Whether the needle has given up pointing straight home, and follows the real path. */
    public static boolean needleFollowsPath(WorldView world) {
        return world.act().hasAllKeys() && extraReach(world) > 0;
    }

    static int stepsMeasured(WorldView world) {
        return extraReach(world) > 0 ? Distances.FAR : USUAL_STEPS_MEASURED;
    }

    public static double needle(WorldView world) {
        Point home = world.exit();
        Point player = world.player().pose().at();
        return world.playerIn(Room.Kind.START)
                ? player.headingTo(world.keys().door().at())
                : player.headingTo(
                        needleFollowsPath(world)
                                ? nextTurnHome(world)
                                : straightest(world.grid(), player, waypointHome(world, home)));
    }

    /** The farthest point in sight on the real path home. */
    public static Point nextTurnHome(WorldView world) {
        return Hearing.lastInSight(
                world.grid(),
                world.player().pose().at(),
                world.distances().wayBack(world.exit().cell()));
    }

    /** With every key, the way home goes by a great room of the last theme that is nearly on it, until that has been seen. */
    public static Point waypointHome(WorldView world, Point home) {
        Point player = world.player().pose().at();
        for (LeafSector leaf : world.act().hasAllKeys() ? world.floor().maze().greatRooms() : List.<LeafSector>of()) {
            Point room = leaf.area().centre();
            if (leaf.theme().keys() == DoorKeys.COUNT
                    && !world.keepsakes()
                            .greatRooms()
                            .contains(new Place(world.player().floor(), room))
                    && room.distanceTo(home) < player.distanceTo(home)
                    && player.distanceTo(room) + room.distanceTo(home)
                            < player.distanceTo(home) + WORTH_A_GREAT_ROOM_METRES) {
                return room;
            }
        }
        return home;
    }

    /** The goal, or the entrance of a link that makes the straight-line distance to it much shorter. */
    private static Point straightest(Grid grid, Point from, Point goal) {
        Point best = goal;
        double least = from.distanceTo(goal) - WORTH_A_LINK_METRES;
        for (int i = 0; i < grid.portals().size(); i++) {
            Portal portal = grid.portals().get(i);
            double metres = from.distanceTo(portal.mouth()) + portal.exit().distanceTo(goal);
            best = metres < least ? portal.mouth() : best;
            least = Math.min(least, metres);
        }
        return best;
    }

    /** Whether the map shows the nest, though the player has not been there. */
    public static boolean nestShown(WorldView world) {
        return world.memories().lost().size() >= LOST_TO_SHOW_NEST;
    }

    /** Whether the map shows where a lost memory lies. One that an earlier game left lying about holds nothing, and is always shown. */
    public static boolean onTheMap(WorldView world, Memories.Lost thing) {
        Point at = thing.place().at();
        return thing.place().floor() == world.player().floor()
                && (nestShown(world)
                        || world.memories().holds(thing.id()) == null
                        || world.floor().map().shown(world.grid().index(at)) != null);
    }
}
