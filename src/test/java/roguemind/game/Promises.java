package roguemind.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import roguemind.content.Prop;
import roguemind.content.Sound;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.items.InstantCamera;
import roguemind.items.MusicBox;
import roguemind.maze.Distances;
import roguemind.maze.Doorway;
import roguemind.maze.Feet;
import roguemind.maze.FloorLayout;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.Maze;
import roguemind.maze.Placement;
import roguemind.maze.Sight;
import roguemind.maze.Tile;
import roguemind.memory.MentalMap;
import roguemind.testing.Monkey;
import roguemind.testing.Plays;
import roguemind.testing.Views;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Floor;
import roguemind.world.WorldView;
import roguemind.world.state.Inventory;
import roguemind.world.state.Pickup;

/** Checks every promise of the game at each tick of some play, and counts the cases in which each was put to the test. */
final class Promises {
    enum Case {
        REBUILT_WITH_EYES_OPEN,
        REBUILT_AS_LINKS_CHANGE,
        KEPT_ROOM,
        REACH,
        DARK_INK,
        JUMP,
        CAPTURE
    }

    /** A cell is made out if its middle is within this share of the fog's depth. */
    private static final double THROUGH_FOG = 0.8;

    /** How much farther off the middle of a cell can be than the point where a ray enters it. */
    private static final double HALF_A_DIAGONAL = Math.sqrt(0.5);

    private final Map<Case, Integer> cases = new EnumMap<>(Case.class);
    private Game game;
    private Map<List<Object>, List<Object>> kept;
    private Optional<Place> nest = Optional.empty();
    private int criedAt;
    /** The run's items that are never used up. */
    private List<String> lasting;

    // When the creature was last on the screen, and the metres that it has gone since.
    private int seenAt;
    private double gone;

    int met(Case kind) {
        return cases.getOrDefault(kind, 0);
    }

    private void count(Case kind) {
        cases.merge(kind, 1, Integer::sum);
    }

    void watch(Monkey monkey, double seconds) {
        watch(monkey.game(), () -> monkey.playing(seconds), monkey::next);
    }

    void watch(Game played, Command held, double seconds) {
        int end = played.world().tick() + Ticks.of(seconds);
        watch(played, () -> played.world().tick() < end, () -> held);
    }

    private void watch(Game played, BooleanSupplier playing, Supplier<Command> player) {
        game = played;
        kept = Map.of();
        lasting = Lists.only(items(), List.of(InstantCamera.NAME, MusicBox.NAME)::contains);
        seenAt = Ticks.LONG_AGO;
        gone = 0;
        criedAt = Ticks.LONG_AGO;
        while (playing.getAsBoolean()) {
            FloorLayout layout = game.world().floor().maze().layout();
            int floor = game.world().player().floor();
            Place creature = creature();
            List<Event> events = game.tick(player.get());
            boolean eventful = !events.stream().allMatch(Event.Sounded.class::isInstance);
            if (floor == game.world().player().floor()) {
                nothingThatCouldBeInViewIsRebuilt(layout, events);
            }
            if (eventful) {
                aKeptRoomNeverChangesExceptByThePlayersOwnHand();
                game.world().floors().stream()
                        .filter(each -> !Plays.forgotten(events, each.number()).isEmpty())
                        .forEach(this::everyFreeCellAndKeyAndTheDoorCanBeReached);
                nothingNeededIsLost();
            }
            if (eventful || game.world().tick() % 61 == 0) {
                darkInkIsNeverWrong();
            }
            if (game.world().tick() % 47 == 0) {
                theMapIsTrueAboutLandmarksAndWhatIsSeenNow();
            }
            nothingIsBuiltOnABody(game.world());
            theCreatureNeverJumpsInView(creature);
            outOfSightItGoesNoFasterThanItCanRun(creature);
            theCreatureNeverStrikesWithoutWarning(events);
        }
    }

    private Place creature() {
        return new Place(
                game.world().creature().floor(), game.world().creature().pose().at());
    }

    private Set<Cell> view() {
        return Views.allRound(game.world().grid(), game.world().player().pose().at());
    }

    private void nothingThatCouldBeInViewIsRebuilt(FloorLayout before, List<Event> events) {
        int floor = game.world().player().floor();
        if (Plays.forgotten(events, floor).isEmpty()
                || game.world().eyes().closure() == 1
                || Plays.happened(game, Event.Woke.class)) {
            return;
        }
        count(Case.REBUILT_WITH_EYES_OPEN);
        int linkedAt = events.lastIndexOf(new Event.LinksChanged());
        // A print that has run has its room built first, and is then joined to it: until then nothing is seen through
        // it.
        Set<Cell> viewBeforeLinking = linkedAt < 0 ? view() : viewThroughOldLinks(before);
        assertNoneInView(
                viewBeforeLinking, Plays.forgotten(events.subList(0, linkedAt < 0 ? events.size() : linkedAt), floor));
        if (linkedAt >= 0) {
            count(Case.REBUILT_AS_LINKS_CHANGE);
            assertNoneInView(view(), Plays.forgotten(events.subList(linkedAt, events.size()), floor));
        }
        List<Doorway> cut = new ArrayList<>(game.world().floor().maze().layout().doorways());
        cut.removeAll(new HashSet<>(before.doorways()));
        for (Event event : events) {
            if (event instanceof Event.WayCut byHand) {
                cut.removeIf(doorway -> Lists.any(
                        byHand.way().doorways(), own -> doorway.cells().contains(own.cells())));
            }
        }
        assertThat(cut)
                .as("cut in view at tick %d", game.world().tick())
                .allMatch(doorway ->
                        gateJustOpened(doorway) || doorway.cells().all(cell -> !viewBeforeLinking.contains(cell)));
    }

    private Set<Cell> viewThroughOldLinks(FloorLayout before) {
        Grid grid = game.world().grid();
        return Views.allRound(
                grid,
                Lists.only(
                        grid.portals(),
                        portal -> before.links().stream()
                                .anyMatch(link -> link.faces().containsAll(List.of(portal.in(), portal.out())))),
                game.world().player().pose().at());
    }

    private void assertNoneInView(Set<Cell> view, List<Rect> rebuilt) {
        assertThat(view)
                .as("in view at tick %d", game.world().tick())
                .noneMatch(cell -> rebuilt.stream().anyMatch(area -> area.contains(cell)));
    }

    private boolean gateJustOpened(Doorway doorway) {
        return Plays.happened(game, Event.KnotSolved.class)
                && game.world().knots().stream()
                        .anyMatch(knot ->
                                knot.solved() && knot.site().gate().cells().equals(doorway.cells()));
    }

    private void aKeptRoomNeverChangesExceptByThePlayersOwnHand() {
        boolean byHand = Plays.happened(game, Event.WayCut.class)
                || Plays.happened(game, Event.LinksChanged.class)
                || Plays.happened(game, Event.KnotBeat.class);
        Map<List<Object>, List<Object>> now = keptRooms(game);
        for (List<Object> room : kept.keySet()) {
            if (byHand && (!kept.get(room).contains(true) || Plays.happened(game, Event.KnotBeat.class))) {
                continue;
            }
            // A keepsake may have been let go, but only by reading or photographing another, and the nest moves. A key
            // lets go of the great room outside its knot.
            if (now.containsKey(room)
                    || !(Plays.happened(game, Event.NoteRead.class)
                            || Plays.happened(game, Event.ItemUsed.class)
                            || outsideTheLastKnot((Rect) kept.get(room).get(1))
                            || nest.map(List::of).equals(Optional.of(room)))) {
                count(Case.KEPT_ROOM);
                assertThat(now.get(room))
                        .as("%s at tick %d", room, game.world().tick())
                        .isEqualTo(kept.get(room));
            }
        }
        kept = now;
        nest = game.world().keepsakes().nest();
    }

    private boolean outsideTheLastKnot(Rect room) {
        WorldView world = game.world();
        return world.tick() - world.keys().lastTakenAt() < Ticks.of(4)
                && world.knotRound(world.keys().last())
                        .filter(knot -> knot.site().forecourt().touches(room))
                        .isPresent();
    }

    /** By floor and a point in each: whether it is a landmark, which not even a way may change, and its outline, ground, solid props and doorways. */
    private static Map<List<Object>, List<Object>> keptRooms(Game game) {
        List<Place> places = new ArrayList<>(game.world().keepsakes().all());
        game.world()
                .floors()
                .forEach(floor -> floor.maze().leaves().stream()
                        .filter(LeafSector::landmark)
                        .forEach(leaf ->
                                places.add(new Place(floor.number(), leaf.area().centre()))));
        Map<List<Object>, List<Object>> rooms = new HashMap<>();
        for (Place place : places) {
            Maze maze = game.world().floors().get(place.floor()).maze();
            LeafSector leaf = maze.grid().leaf(place.at().cell());
            assertThat(leaf).as("the kept room at %s", place).isNotNull();
            rooms.put(
                    List.of(place),
                    List.of(
                            leaf.landmark(),
                            leaf.area(),
                            leaf.ground(),
                            leaf.props().stream()
                                    .filter(prop -> prop.prop().role() == Prop.Role.SOLID
                                            && !leaf.propsToShove().contains(prop))
                                    .map(Placement::at)
                                    .toList(),
                            maze.layout().bordering(leaf.area()).stream().collect(Collectors.toSet())));
        }
        return rooms;
    }

    private void everyFreeCellAndKeyAndTheDoorCanBeReached(Floor floor) {
        if (!game.world().opening().over()
                || game.world().keys().locksOpen() == 0
                || game.world().lift().riding()) {
            return;
        }
        count(Case.REACH);
        Grid grid = floor.grid();
        assertWalkable(grid);
        Cell from = floor.number() == 0
                ? game.world().keys().doorstep().cell()
                : game.world().lift().button().orElseThrow().cell();
        assertThat(Views.cutOff(game.world(), floor, from))
                .as("cut off at tick %d", game.world().tick())
                .isEmpty();
        assertThat(game.world().keys().left())
                .filteredOn(key -> key.place().floor() == floor.number())
                .allMatch(key -> Side.ALL.stream()
                        .anyMatch(side -> grid.tile(key.place().at().cell().step(side)) == Tile.FLOOR));
    }

    /** No link leads nowhere, and free cells side by side are never more than a step apart. */
    private static void assertWalkable(Grid grid) {
        assertThat(grid.portals())
                .allMatch(portal -> portal.in().cells().all(cell -> grid.tile(cell) == Tile.WALL)
                        && portal.out().front().all(grid::bareFloor));
        assertThat(IntStream.range(0, grid.bounds().area())
                        .filter(index ->
                                grid.level(index) != 0 && grid.tile(index).passable())
                        .boxed())
                .allMatch(index -> Side.ALL.stream()
                        .map(side -> grid.step(index, side))
                        .allMatch(next ->
                                !grid.tile(next).passable() || Math.abs(grid.level(next) - grid.level(index)) <= 45));
    }

    static void nothingIsBuiltOnABody(WorldView world) {
        Grid grid = world.grid();
        assertThat(Feet.fitsPlayer(grid, world.player().pose().at()))
                .as("the player fits at tick %d", world.tick())
                .isTrue();
        Grid its = world.floors().get(world.creature().floor()).grid();
        assertThat(Feet.fits(
                        its,
                        index -> !its.stopsFeet(index)
                                || (its.furniture(index) != null
                                        && world.erasure().erased(index)),
                        world.creature().pose().at()))
                .as("the creature fits at tick %d", world.tick())
                .isTrue();
    }

    private List<String> items() {
        return Stream.concat(
                        game.world().pickups().stream().map(Pickup::item),
                        game.world().inventory().slots().stream().map(Inventory.Carried::item))
                .toList();
    }

    private void nothingNeededIsLost() {
        assertThat(game.world().pickups())
                .as("items at tick %d", game.world().tick())
                .allMatch(pickup -> game.world()
                                .floors()
                                .get(pickup.place().floor())
                                .grid()
                                .tile(pickup.place().at().cell())
                        == Tile.FLOOR);
        assertThat(items())
                .doesNotHaveDuplicates()
                .containsAll(Lists.only(
                        lasting,
                        item -> !item.equals(MusicBox.NAME) || !game.story().hasSaid("music-box.broken")));
    }

    private void theMapIsTrueAboutLandmarksAndWhatIsSeenNow() {
        if (game.world().eyes().shut()
                || game.world().playerCaught()
                || game.world().player().sprinting()) {
            return;
        }
        MentalMap map = game.world().floor().map();
        Pose pose = game.world().player().eye();
        Predicate<Cell> right = cell -> map.shown(cell) == game.world().grid().tile(cell)
                || map.falseDoorway(map.bounds().indexOf(cell));
        assertThat(Views.fan(
                        game.world().grid(),
                        pose.at(),
                        pose.heading(),
                        Sight.HALF_CONE - 0.1,
                        Math.min(Sight.RANGE - 1, THROUGH_FOG * game.world().fogMetres() - HALF_A_DIAGONAL)))
                .as("seen at tick %d", game.world().tick())
                .allMatch(right);
        assertThat(game.world().kept())
                .as("kept at tick %d", game.world().tick())
                .allMatch(area -> area.grown(1).all(cell -> map.shown(cell) == null || right.test(cell)));
    }

    private void darkInkIsNeverWrong() {
        MentalMap map = game.world().floor().map();
        Grid grid = game.world().grid();
        int tick = game.world().tick();
        int dark = 0;
        List<Cell> wrong = new ArrayList<>();
        for (int index = 0, area = map.bounds().area(); index < area; index++) {
            Tile shown = map.shown(index);
            if (shown != null && map.strength(index, tick) > 4) {
                dark++;
                if (shown != grid.tile(index)) {
                    wrong.add(grid.cell(index));
                }
            }
        }
        cases.merge(Case.DARK_INK, dark, Integer::sum);
        assertThat(wrong).as("at tick %d", tick).isEmpty();
    }

    private void theCreatureNeverJumpsInView(Place before) {
        Place after = creature();
        if ((before.floor() != after.floor() || before.at().distanceTo(after.at()) > 0.2)
                && !game.world().eyes().shut()
                && game.world().grid().portals().stream()
                        .noneMatch(portal -> portal.apply(before.at()).distanceTo(after.at()) <= 0.2)) {
            Set<Cell> view = view();
            count(Case.JUMP);
            // Whoever wakes near the door expects it at the locks, and may see it there down a long street.
            List<Place> unseen = !Plays.happened(game, Event.Woke.class)
                    ? List.of(before, after)
                    : after.at().equals(game.world().keys().doorstep()) ? List.of() : List.of(after);
            assertThat(unseen)
                    .as("a jump at tick %d", game.world().tick())
                    .noneMatch(place -> place.floor() == game.world().player().floor()
                            && view.contains(place.at().cell()));
        }
    }

    /** It starts afresh from a capture or another floor, since the player cannot tell how long those took. */
    private void outOfSightItGoesNoFasterThanItCanRun(Place before) {
        WorldView world = game.world();
        Place after = creature();
        if (world.creatureInSight()
                || !world.creatureHere()
                || before.floor() != after.floor()
                || Plays.happened(game, Event.Woke.class)) {
            seenAt = world.creatureInSight() ? world.tick() : Ticks.LONG_AGO;
            gone = 0;
        } else if (before.at().distanceTo(after.at()) > 0.2) {
            // A link may have made the jump shorter than it looks.
            Distances steps = new Distances(world.grid());
            steps.measure(world.grid().foothold(before.at().cell()), Distances.FAR, Tile::passable);
            gone += Math.min(
                    steps.to(world.grid().foothold(after.at())), before.at().distanceTo(after.at()));
            assertThat(gone)
                    .as("metres gone by tick %d", world.tick())
                    .isLessThan(2 + 7 * Ticks.seconds(world.tick() - seenAt));
        } else {
            gone += before.at().distanceTo(after.at());
        }
    }

    private void theCreatureNeverStrikesWithoutWarning(List<Event> events) {
        if (events.stream()
                .anyMatch(event -> event instanceof Event.Sounded sounded
                        && sounded.heard().sound() == Sound.CRY)) {
            criedAt = game.world().tick();
        }
        if (Plays.happened(game, Event.Caught.class) && !game.world().capture().drowned()) {
            count(Case.CAPTURE);
            assertThat(criedAt)
                    .as("the cry before tick %d", game.world().tick())
                    .isPositive()
                    .isLessThanOrEqualTo(game.world().tick() - Ticks.of(1.5));
        }
        criedAt = game.world().creature().mood().afterPlayer() ? criedAt : Ticks.LONG_AGO;
    }
}
