package roguemind.autoplay;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import roguemind.content.Sense;
import roguemind.content.Sound;
import roguemind.content.Thing;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.creature.Diverted;
import roguemind.creature.Erasure;
import roguemind.items.InstantCamera;
import roguemind.maze.Placement;
import roguemind.maze.Portal;
import roguemind.maze.Room;
import roguemind.maze.Sight;
import roguemind.maze.Tile;
import roguemind.maze.WallFace;
import roguemind.memory.Aim;
import roguemind.memory.FalseDoorway;
import roguemind.memory.MentalMap;
import roguemind.memory.WayFinder;
import roguemind.story.Caption;
import roguemind.story.Story;
import roguemind.world.Act;
import roguemind.world.Activity;
import roguemind.world.Event;
import roguemind.world.Guidance;
import roguemind.world.Target;
import roguemind.world.WorldView;
import roguemind.world.state.Eyes;
import roguemind.world.state.Inventory;
import roguemind.world.state.Law;
import roguemind.world.state.Offer;

/** All that a built-in player may know: the screen, the sounds and the minimap. It never gets the maze. */
final class Perception {
    private static final int GLIMPSE_TICKS = Ticks.of(12);

    private final WorldView world;
    private final Story story;
    private final boolean readsMap;
    private final Set<Rect> roomsEntered = new HashSet<>();
    // Tiles seen while sprinting, which the map does not record.
    private final @Nullable Tile[] glimpsed;
    private final int[] glimpsedAt;

    /** A player who does not read the map trusts every mark on it, however faded. */
    Perception(WorldView world, Story story, boolean readsMap) {
        this.world = world;
        this.story = story;
        this.readsMap = readsMap;
        glimpsed = new Tile[world.grid().bounds().area()];
        glimpsedAt = new int[glimpsed.length];
        Arrays.fill(glimpsedAt, Ticks.LONG_AGO);
    }

    /** Finds things on the player's screen, such as keys and items. */
    Spotting spots() {
        return new Spotting(world, readsMap);
    }

    /** Notes the tiles that are in sight. It is called once a tick. */
    void look() {
        if (helpless() || happened(Event.EyesShut.class)) {
            Arrays.fill(glimpsedAt, Ticks.LONG_AGO);
        }
        for (int index = world.vision().next(0);
                index >= 0;
                index = world.vision().next(index + 1)) {
            glimpsed[index] = world.grid().tile(index);
            glimpsedAt[index] = world.player().sprinting() ? tick() : Ticks.LONG_AGO;
        }
    }

    /** Whether the player has seen a hiding place at a cell that can be entered from a side, and that the creature is not erasing. */
    boolean coverAt(Cell cell, Side into) {
        Placement cover = tile(cell) == Tile.OBSTACLE ? world.grid().cover(cell) : null;
        return cover != null && (!cover.isSteppedInto() || cover.front() == into.opposite()) && !coverGoing(cell);
    }

    boolean coverGoing(Cell cell) {
        return world.creatureHere()
                && world.law(Law.FEAR)
                && world.erasure().trail(bounds().indexOf(cell)) > Erasure.WHITE * 5 / 4;
    }

    /** The nearest open floor, if the player is in cover or among furniture. */
    Optional<Cell> wayOutOfFurniture() {
        return world.grid().tile(pose().cell()).passable() || !world.law(Law.FURNITURE)
                ? Optional.empty()
                : Optional.of(world.grid().foothold(pose().at()));
    }

    boolean hidden() {
        return world.playerHidden();
    }

    boolean lightsSag() {
        return world.law(Law.FEAR) && world.perceived().dread() > 0.4;
    }

    /** How the creature hunts in rooms that look like this one. */
    Sense senseHere() {
        return world.senseAt(world.grid(), pose().at());
    }

    /** Rounds a heading to 45 degrees, which is as well as the player knows any bearing. */
    static double nearestEighth(double heading) {
        return Angles.wrap(45 * Math.rint(heading / 45));
    }

    int tick() {
        return world.tick();
    }

    Pose pose() {
        return world.player().pose();
    }

    int floor() {
        return world.player().floor();
    }

    Rect bounds() {
        return map().bounds();
    }

    private MentalMap map() {
        return world.floor().map();
    }

    /** What the player believes is at a cell, or null if it has no idea. */
    @Nullable
    Tile tile(int index) {
        Tile known = known(index);
        boolean furniture = known == Tile.OBSTACLE || known == Tile.BREAKABLE;
        return furniture
                        && !world.law(Law.FURNITURE)
                        && world.grid().furniture(index) != null
                        && !world.grid().barrier(index)
                        && (atTheDoor() || !world.grid().unyielding(index))
                ? Tile.FLOOR
                : known;
    }

    private @Nullable Tile known(int index) {
        if (tick() - glimpsedAt[index] < GLIMPSE_TICKS) {
            return glimpsed[index];
        }
        return map().falseDoorway(index) ? Tile.WALL : readsMap && !map().dark(index) ? null : map().shown(index);
    }

    @Nullable
    Tile tile(Cell cell) {
        return bounds().contains(cell) ? tile(bounds().indexOf(cell)) : Tile.WALL;
    }

    boolean doorway(Cell cell) {
        return map().dark(cell)
                && map().doorway(bounds().indexOf(cell))
                && Objects.requireNonNull(tile(cell)).free();
    }

    int secondsSinceSeen(int index) {
        return tick() - glimpsedAt[index] < GLIMPSE_TICKS ? 0 : map().ageSeconds(index, tick());
    }

    List<FalseDoorway> falseDoorways() {
        return readsMap ? map().falseDoorways() : List.of();
    }

    /** The map's false doorways, even for a player who does not otherwise read the map. */
    List<WallFace> doorwaysImagined() {
        return Lists.map(map().falseDoorways(), FalseDoorway::face);
    }

    /** Whether the player has seen that a wall is plain, and not brick, which cannot be opened. */
    boolean plainWall(Cell cell, Side through) {
        return map().dark(cell) && tile(cell) == Tile.WALL && !world.grid().brick(cell, through);
    }

    int keysFound() {
        return world.keys().found();
    }

    boolean hasAllKeys() {
        return world.act().hasAllKeys();
    }

    boolean atTheDoor() {
        return world.act() == Act.DOOR;
    }

    /** The ticks until the lock that is turning opens, or the door. */
    Optional<Integer> turningLock() {
        return world.keys().turningSince().map(since -> since + world.keys().turnTicks() - tick());
    }

    int turnTicks() {
        return world.keys().turnTicks();
    }

    /** How far off a creature is that is on its way back to the door, once the lights sag with it. */
    Optional<Double> metresToCreatureComing() {
        return world.creature().mood() instanceof Diverted.Pounding
                        && world.creature().voice().orElse(null) != Sound.POUNDING
                        && world.perceived().dread() > 0
                ? Optional.of(0.85 * world.stepsToCreature())
                : Optional.empty();
    }

    int locksOpen() {
        return world.keys().locksOpen();
    }

    boolean openingOver() {
        return world.act() != Act.OPENING;
    }

    int memories() {
        return world.memories().held().size();
    }

    /** What the two memories that are on offer hold, or nothing if there is no choice to make. */
    List<Optional<Thing>> offered() {
        Offer offer = world.offer();
        return offer == null || !offer.open()
                ? List.of()
                : Lists.map(
                        List.of(offer.left(), offer.right()),
                        id -> Optional.ofNullable(world.memories().holds(id)));
    }

    boolean taking() {
        return world.taking().isPresent();
    }

    Inventory inventory() {
        return world.inventory();
    }

    Eyes eyes() {
        return world.eyes();
    }

    /** Whether the player is shutting its eyes, and no opening would be made. */
    boolean wallRefuses() {
        Aim aim = world.aim();
        return world.eyes().held() > 0 && (aim == null || (aim.way().isEmpty() && !aim.creature()));
    }

    boolean helpless() {
        return world.activity() != Activity.FREE;
    }

    boolean happened(Class<? extends Event> type) {
        return Lists.any(story.events(), type::isInstance);
    }

    boolean prompted(String name) {
        return name.equals(story.text().prompt());
    }

    /** The label on the screen. */
    @Nullable
    Target inReach() {
        return world.perceived().target();
    }

    /** True once for each room, on coming into it. */
    boolean entersNewRoom() {
        Room room = world.room();
        return room != null && roomsEntered.add(room.bounds());
    }

    /** Whether the next goal is on another floor, which the game tells a person too. */
    boolean goalElsewhere() {
        return Guidance.goalElsewhere(world);
    }

    /** The spot before the sealed door, which the player knows from waking in that room. */
    Point doorstep() {
        return world.keys().doorstep();
    }

    /** Where the needle that points home leads: the door, or up to a dozen metres toward a waypoint on the way there. */
    Point homeward() {
        if (world.law(Law.MAP) && Guidance.needleFollowsPath(world)) {
            return Guidance.nextTurnHome(world);
        }
        Point way = Guidance.waypointHome(world, doorstep());
        Point here = pose().at();
        return way.equals(doorstep()) ? way : here.moved(here.headingTo(way), Math.min(12, here.distanceTo(way)));
    }

    Point door() {
        return world.keys().door().at();
    }

    Optional<Point> creatureInSight() {
        return world.creatureInSight() ? world.creatureSeemsAt() : Optional.empty();
    }

    /** Where the creature shows through walls, if it does. */
    Optional<Point> smear() {
        Point at = world.creature().pose().at();
        return world.law(Law.CREATURE_SHINES)
                        && world.creatureHere()
                        && at.distanceTo(pose().at()) < 20
                        && Math.abs(pose().turnTo(at)) < Sight.HALF_CONE
                ? Optional.of(at)
                : Optional.empty();
    }

    /** The heading of the glow that a photograph shows, while its caption is on the screen. */
    Optional<Double> headingOfGlow() {
        return story.captions().stream()
                .filter(caption -> caption.name().equals(InstantCamera.GLOW))
                .map(Caption::heading)
                .findFirst();
    }

    /** Whoever chose the difficulty knows this. */
    boolean creatureStrikes() {
        return world.setup().difficulty().creatureStrikes();
    }

    boolean atHome() {
        return world.playerIn(Room.Kind.START);
    }

    /** The portals of which the player has seen both ends, or that are the one way out of a key's room. */
    List<Portal> portals() {
        return Lists.without(
                world.grid().portals(),
                portal -> tile(portal.in().front().corner()) == null
                        || (tile(portal.out().front().corner()) == null
                                && !inThisKeysRoom(portal.in().front().corner())));
    }

    /** Whether the newest unpinned photograph of this floor shows a place over some metres away. It is false once all keys are found. */
    boolean holdsPrintFrom(double metres) {
        return world.prints().stream()
                .filter(print ->
                        !print.blank() && print.pin().isEmpty() && print.place().floor() == floor())
                .reduce((older, newer) -> newer)
                .filter(print -> !hasAllKeys() && print.place().at().distanceTo(pose().at()) > metres)
                .isPresent();
    }

    Optional<String> greatRoomHere() {
        return Optional.ofNullable(world.room()).flatMap(Room::great);
    }

    boolean wallWithin(double metres) {
        return new WayFinder(world.grid()).wallAhead(pose(), metres).isPresent();
    }

    private boolean inThisKeysRoom(Cell cell) {
        return world.playerIn(Room.Kind.KEY)
                && Objects.equals(world.room(), world.grid().room(cell));
    }

    boolean inBrickRoom() {
        Room room = world.room();
        return room == null || room.kind().landmark();
    }
}
