package roguemind.autoplay;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import roguemind.content.Prop;
import roguemind.core.Lists;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Side;
import roguemind.creature.Erasure;
import roguemind.maze.Doorway;
import roguemind.maze.Grid;
import roguemind.maze.Placement;
import roguemind.maze.Room;
import roguemind.maze.Sight;
import roguemind.maze.Tile;
import roguemind.maze.WallFace;
import roguemind.memory.Aim;
import roguemind.world.FieldOfViewNeeded;
import roguemind.world.Forgettable;
import roguemind.world.Guidance;
import roguemind.world.WorldView;
import roguemind.world.stage.JoMoment;
import roguemind.world.state.DoorKey;
import roguemind.world.state.Law;
import roguemind.world.state.Memories;
import roguemind.world.state.Pickup;

/** Picks out things that are on a built-in player's screen: keys, items, leads and great rooms. */
record Spotting(WorldView world, boolean readsMap) {
    /** Further than this, a chair is a few pixels. */
    private static final double LEAD_METRES = 14;

    private Pose pose() {
        return world.player().pose();
    }

    /** Whether ground that the creature has erased to white is on the screen, and not just underfoot. */
    boolean whiteInSight() {
        return world.creatureHere()
                && world.law(Law.FEAR)
                && IntStream.iterate(
                                world.erasure().next(0),
                                index -> index >= 0,
                                index -> world.erasure().next(index + 1))
                        .filter(index -> world.erasure().level(index) > Erasure.WHITE)
                        .mapToObj(world.grid()::cell)
                        .anyMatch(cell -> world.vision().sees(cell, world.grid())
                                && cell.centre().distanceTo(pose().at()) > 2.8);
    }

    /** A wall on the screen through which the creature's white has soaked, or its smear shows. */
    Optional<Aim> whiteOnAWall() {
        Point creature = world.creature().pose().at();
        return world.tick() % 20 == 0
                        && pose().at().distanceTo(creature) < 9
                        && Math.abs(pose().turnTo(creature)) < Sight.HALF_CONE
                        && (world.law(Law.FEAR) || world.law(Law.CREATURE_SHINES))
                ? Forgettable.behind(world, new Pose(pose().at(), pose().at().headingTo(creature)), 9)
                        .filter(wall -> wall.spot().distanceTo(creature) < 5)
                : Optional.empty();
    }

    Optional<Point> keyInSight() {
        return world.keys().left().stream()
                .filter(key -> world.keyRisen(key) == 1)
                .map(DoorKey::place)
                .filter(this::sees)
                .map(Place::at)
                .findFirst();
    }

    /** What Jo is asking for, while the player is in her room and the key has not come out. */
    Optional<JoMoment> momentHere() {
        return Lists.first(
                world.moments(),
                moment -> moment.keyRisen(world.tick()) < 1
                        && moment.key().stage().orElseThrow().room().contains(pose().cell()));
    }

    /** A place in a room on the screen where Jo is waiting to be helped. */
    Optional<Point> joInSight() {
        return Lists.first(
                        world.moments(),
                        moment -> moment.keyRisen(world.tick()) < 1
                                && sees(moment.key().place()))
                .map(moment -> moment.key().stance().at());
    }

    Optional<Pickup> itemInSight(Predicate<Pickup> wanted) {
        return Lists.first(world.pickups(), pickup -> sees(pickup.place()) && wanted.test(pickup));
    }

    /** The nearest lost memory that is in sight, or marked on the map. */
    Optional<Point> lostMemoryWithin(double metres) {
        return world.memories().lost().stream()
                .filter(thing -> sees(thing.place()) || (readsMap && Guidance.onTheMap(world, thing)))
                .map(Memories.Lost::place)
                .map(Place::at)
                .filter(at -> at.distanceTo(pose().at()) < metres)
                .min(Comparator.comparingDouble(pose().at()::distanceTo));
    }

    Optional<Point> buttonInSight() {
        return world.lift()
                .button()
                .filter(button -> sees(new Place(world.player().floor(), button)));
    }

    private boolean sees(Place place) {
        return place.floor() == world.player().floor()
                && world.vision().sees(place.at().cell(), world.grid());
    }

    /** The props that hint at where a key is, and are on the screen and near enough to be made out. */
    List<Placement> leadsInSight() {
        FieldOfViewNeeded framing = new FieldOfViewNeeded(pose(), world.player().pitch());
        return world.floor().maze().leaves().stream()
                .filter(leaf -> leaf.area().distanceTo(pose().at()) < LEAD_METRES)
                .flatMap(leaf -> leaf.props().stream())
                .filter(thing -> thing.prop().is(Prop.Trait.LEAD)
                        && !thing.upsideDown()
                        && thing.at().distanceTo(pose().at()) < LEAD_METRES
                        && sees(new Place(world.player().floor(), thing.at()))
                        && Sight.clear(world.grid(), pose().at(), thing.at())
                        && framing.of(thing) <= 2 * Sight.HALF_CONE)
                .toList();
    }

    /** Where the nearest red chair stands, and roughly which way it faces. Those in a key's room are only furniture. */
    Optional<Pose> chairInSight() {
        return leadsInSight().stream()
                .filter(thing -> world.law(Law.CHAIRS_POINT)
                        && thing.prop().is(Prop.Trait.POINTS)
                        && !Objects.requireNonNull(world.grid().leaf(thing.at().cell()))
                                .landmark())
                .min(Comparator.comparingDouble(thing -> thing.at().distanceTo(pose().at())))
                .map(chair -> new Pose(chair.at(), Perception.nearestEighth(chair.heading())));
    }

    /** A little way behind brick that is in sight and is not the outer wall, if the map shows nothing there. */
    Optional<Cell> behindBrick() {
        Grid grid = world.grid();
        return world.vision()
                .indices()
                .mapToObj(grid::cell)
                .filter(cell -> grid.unyielding(cell) && grid.tile(cell) == Tile.WALL)
                .filter(cell -> grid.bounds().grown(-3).contains(cell) && cell.distanceTo(pose().cell()) < LEAD_METRES)
                .flatMap(wall -> Side.ALL.stream()
                        .filter(side -> seesBrickRun(wall, side))
                        .map(side -> wall.step(side, 3)))
                .filter(cell -> world.floor().map().shown(cell) == null)
                .findFirst();
    }

    private boolean seesBrickRun(Cell wall, Side facing) {
        Grid grid = world.grid();
        Cell before = wall.step(facing, -1);
        return grid.room(before) != null
                && world.vision().sees(before, grid)
                && grid.unyielding(wall.step(facing.right()))
                && grid.unyielding(wall.step(facing.right(), -1))
                && !Objects.requireNonNull(grid.leaf(before)).landmark();
    }

    /** The nearest barred doorway on the screen, as it would be faced. */
    Optional<WallFace> barsInSight(double metres) {
        Point here = pose().at();
        return world.floor().maze().windows().stream()
                .filter(bars -> bars.kind() == Doorway.Kind.BARRED
                        && bars.cells().distanceTo(here) < metres
                        && world.vision().sees(bars.cells().corner(), world.grid()))
                .min(Comparator.comparingDouble(bars -> bars.cells().distanceTo(here)))
                .map(bars -> new WallFace(
                        bars.cells(),
                        Math.abs(Angles.turn(
                                                bars.through().heading(),
                                                here.headingTo(bars.cells().centre())))
                                        < 90
                                ? bars.through()
                                : bars.through().opposite()));
    }

    /** The doorway that is pencilled on a wall of this room, once that wall has been seen. */
    Optional<WallFace> pencilledDoor() {
        return world.grid().leavesNear(pose().at(), 0).stream()
                .flatMap(leaf -> leaf.props().stream())
                .filter(thing -> thing.prop().id().equals("pencil-door")
                        && thing.behind().all(world.floor().map()::dark))
                .map(thing -> new WallFace(
                        thing.behind(), Side.nearest(thing.heading()).opposite()))
                .findFirst();
    }

    /** The nearest cell in sight of a wanted great room (a large authored room). */
    Optional<Cell> greatRoomInSight(Predicate<String> wanted) {
        Grid grid = world.grid();
        return world.vision()
                .indices()
                .filter(index -> {
                    Room room = grid.room(index);
                    return room != null
                            && grid.tile(index) == Tile.FLOOR
                            && room.great().filter(wanted).isPresent();
                })
                .mapToObj(grid::cell)
                .min(Comparator.comparingDouble(pose().cell()::distanceTo));
    }

    /** Whether nothing hangs on a stretch of wall. */
    boolean bareWall(WallFace face) {
        return world.grid().bareWall(face);
    }

    /** The middle of a link's face within some metres, if there is one. */
    Optional<Point> frameWithin(double metres) {
        return world.grid().portals().stream()
                .map(portal -> portal.in().middle())
                .filter(at -> at.distanceTo(pose().at()) < metres)
                .findFirst();
    }
}
