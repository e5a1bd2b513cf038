package roguemind.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.autoplay.Roamer;
import roguemind.content.Difficulty;
import roguemind.content.Prop;
import roguemind.content.Sound;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.items.InstantCamera;
import roguemind.items.MusicBox;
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
import roguemind.world.Event;
import roguemind.world.Floor;
import roguemind.world.Setup;
import roguemind.world.state.Inventory;
import roguemind.world.state.Pickup;

/** The game's promises, each under random use of every action and item, in every theme and where themes meet. */
class PromisesTest {
    private static final double SECONDS = 420;

    @Property(tries = 7, seed = "1")
    void nothingThatCouldBeInViewIsRebuilt(@ForAll int seed) {
        assertThat(watchView(new Monkey(seed), SECONDS)).isPositive();
    }

    private static int watchView(Monkey monkey, double seconds) {
        Game game = monkey.game();
        int checked = 0;
        while (monkey.playing(seconds)) {
            FloorLayout before = game.world().floor().maze().layout();
            int floor = game.world().player().floor();
            List<Rect> rebuilt =
                    Plays.forgotten(monkey.step(), game.world().player().floor());
            boolean blind = game.world().eyes().closure() == 1 || Plays.happened(game, Event.Woke.class);
            // A print that has run has its room built first, and is then joined to it.
            boolean joined = Plays.happened(game, Event.LinksChanged.class);
            if (!rebuilt.isEmpty()
                    && !blind
                    && !joined
                    && floor == game.world().player().floor()) {
                checked++;
                Set<Cell> view = Views.allRound(
                        game.world().grid(), game.world().player().pose().at());
                assertThat(view)
                        .as("in view at tick %d", game.world().tick())
                        .noneMatch(cell -> rebuilt.stream().anyMatch(area -> area.contains(cell)));
                List<Doorway> cut =
                        new ArrayList<>(game.world().floor().maze().layout().doorways());
                cut.removeAll(new HashSet<>(before.doorways()));
                assertThat(cut)
                        .as("cut in view at tick %d", game.world().tick())
                        .allMatch(doorway -> doorway.cells().all(cell -> !view.contains(cell)));
            }
        }
        return checked;
    }

    @Property(tries = 6, seed = "2")
    void aKeptRoomNeverChangesExceptByThePlayersOwnHand(@ForAll int seed) {
        assertThat(watchKeptRooms(new Monkey(seed), SECONDS)).isPositive();
    }

    private static int watchKeptRooms(Monkey monkey, double seconds) {
        int checked = 0;
        Game game = monkey.game();
        Map<List<Object>, List<Object>> before = Map.of();
        while (monkey.playing(seconds)) {
            if (monkey.step().stream().allMatch(Event.Sounded.class::isInstance)) {
                continue;
            }
            boolean byHand = Plays.happened(game, Event.WayCut.class) || Plays.happened(game, Event.LinksChanged.class);
            Map<List<Object>, List<Object>> now = keptRooms(game);
            for (List<Object> room : before.keySet()) {
                if (byHand && (!before.get(room).contains(true) || Plays.happened(game, Event.KnotSolved.class))) {
                    continue;
                }

                // A keepsake may have been let go, but only by reading or photographing another.
                if (now.containsKey(room)
                        || !(Plays.happened(game, Event.NoteRead.class)
                                || Plays.happened(game, Event.ItemUsed.class))) {
                    checked++;
                    assertThat(now.get(room))
                            .as("%s at tick %d", room, game.world().tick())
                            .isEqualTo(before.get(room));
                }
            }
            before = now;
        }
        return checked;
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
                                    .filter(prop -> prop.prop().role() == Prop.Role.SOLID)
                                    .map(Placement::at)
                                    .toList(),
                            maze.layout().bordering(leaf.area()).stream().collect(Collectors.toSet())));
        }
        return rooms;
    }

    @Property(tries = 7, seed = "3")
    void everyFreeCellAndKeyAndTheDoorCanAlwaysBeReached(@ForAll int seed) {
        assertThat(watchReach(new Monkey(seed), SECONDS)).isPositive();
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

    private static int watchReach(Monkey monkey, double seconds) {
        int checked = 0;
        Game game = monkey.game();
        while (monkey.playing(seconds)) {
            List<Event> events = monkey.step();
            for (Floor floor : game.world().floors()) {
                if (game.world().opening().over()
                        && game.world().keys().locksOpen() > 0
                        && !game.world().lift().riding()
                        && !Plays.forgotten(events, floor.number()).isEmpty()) {
                    checked++;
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
                                    .anyMatch(side ->
                                            grid.tile(key.place().at().cell().step(side)) == Tile.FLOOR));
                }
            }
        }
        return checked;
    }

    @Property(tries = 7, seed = "4")
    void nothingIsBuiltOnABodyAndNothingNeededIsLost(@ForAll int seed) {
        watchBodies(new Monkey(seed), SECONDS);
    }

    private static void watchBodies(Monkey monkey, double seconds) {
        Game game = monkey.game();
        while (monkey.playing(seconds)) {
            monkey.step();
            Grid grid = game.world().grid();
            assertThat(Feet.fits(
                            grid,
                            index -> !grid.stopsFeet(index) || grid.cover(index) != null,
                            game.world().player().pose().at()))
                    .as("the player fits at tick %d", game.world().tick())
                    .isTrue();
            Grid its =
                    game.world().floors().get(game.world().creature().floor()).grid();
            assertThat(Feet.fits(
                            its,
                            index -> !its.stopsFeet(index)
                                    || (its.furniture(index) != null
                                            && game.world().erasure().erased(index)),
                            game.world().creature().pose().at()))
                    .as("the creature fits at tick %d", game.world().tick())
                    .isTrue();
            if (!game.story().events().isEmpty()) {
                assertThat(game.world().pickups())
                        .as("items at tick %d", game.world().tick())
                        .allMatch(pickup -> game.world()
                                        .floors()
                                        .get(pickup.place().floor())
                                        .grid()
                                        .tile(pickup.place().at().cell())
                                == Tile.FLOOR);
                assertThat(Stream.concat(
                                game.world().pickups().stream().map(Pickup::item),
                                game.world().inventory().slots().stream().map(Inventory.Carried::item)))
                        .containsOnlyOnce(InstantCamera.NAME)
                        .filteredOn(MusicBox.NAME::equals)
                        .hasSize(game.story().hasSaid("music-box.broken") ? 0 : 1);
            }
        }
    }

    @Property(tries = 2, seed = "5")
    void halfAnHourChangesMostOfTheFloorButNotTheSizeOfItsRooms(@ForAll int seed) {
        Game game = Roamer.afterOpening(Plays.setup(seed, Difficulty.CALM, 1, 96));
        List<LeafSector> first = game.world().floor().maze().leaves();
        Roamer roamer = new Roamer(game);
        while (game.world().tick() < Ticks.of(1800)) {
            roamer.step();
        }
        Set<Rect> last = game.world().floor().maze().leaves().stream()
                .map(LeafSector::area)
                .collect(Collectors.toSet());
        double floor = first.stream().mapToInt(leaf -> leaf.area().area()).sum();
        assertThat(first.stream()
                                .map(LeafSector::area)
                                .filter(area -> !last.contains(area))
                                .mapToInt(Rect::area)
                                .sum()
                        / floor)
                .isGreaterThanOrEqualTo(0.7);
        assertThat(last.stream().mapToInt(Rect::area).average().orElseThrow()
                        / IntStream.range(0, 8)
                                .mapToObj(other -> new Game(Plays.setup(other), Plays.CONTENT))
                                .flatMap(fresh -> fresh.world().floor().maze().leaves().stream())
                                .mapToInt(leaf -> leaf.area().area())
                                .average()
                                .orElseThrow())
                .as("against the rooms of new buildings")
                .isBetween(0.75, 1.25);
    }

    @Property(tries = 4, seed = "6")
    void theMapIsTrueAboutLandmarksAndWhatIsSeenNow(@ForAll int seed) {
        watchMap(new Monkey(seed), SECONDS);
    }

    private static void watchMap(Monkey monkey, double seconds) {
        Game game = monkey.game();
        while (monkey.playing(seconds)) {
            monkey.step();
            if (game.world().tick() % 47 == 0
                    && !game.world().eyes().shut()
                    && !game.world().playerCaught()
                    && !game.world().player().sprinting()) {
                MentalMap map = game.world().floor().map();
                Pose pose = game.world().player().eye();
                assertThat(Views.fan(game.world().grid(), pose.at(), pose.heading(), Sight.HALF_CONE - 0.1, 14))
                        .as("seen at tick %d", game.world().tick())
                        .allMatch(cell -> map.shown(cell) == game.world().grid().tile(cell)
                                || map.falseDoorway(map.bounds().indexOf(cell)));
                assertThat(game.world().kept())
                        .as("kept at tick %d", game.world().tick())
                        .allMatch(area -> area.grown(1)
                                .all(cell -> map.shown(cell) == null
                                        || map.falseDoorway(map.bounds().indexOf(cell))
                                        || map.shown(cell)
                                                == game.world().grid().tile(cell)));
            }
        }
    }

    @Test
    void theCreatureNeverJumpsInViewAndNeverStrikesWithoutWarning() {
        List<CreatureCases> met = IntStream.range(0, 14)
                .mapToObj(seed -> watchCreature(
                        seed % 2 == 0 ? new Monkey(seed) : Monkey.on(Plays.setup(seed, Difficulty.HARD, 1, 64)),
                        SECONDS))
                .toList();

        assertThat(met.stream().mapToInt(CreatureCases::jumps).sum())
                .as("jumps")
                .isGreaterThanOrEqualTo(5);
        assertThat(met.stream().mapToInt(CreatureCases::captures).sum())
                .as("captures")
                .isGreaterThanOrEqualTo(5);
    }

    private record CreatureCases(int jumps, int captures) {}

    private static CreatureCases watchCreature(Monkey monkey, double seconds) {
        int jumps = 0;
        int captures = 0;
        Game game = monkey.game();
        int criedAt = Ticks.LONG_AGO;
        while (monkey.playing(seconds)) {
            Place before = new Place(
                    game.world().creature().floor(),
                    game.world().creature().pose().at());
            List<Event> events = monkey.step();
            Place after = new Place(
                    game.world().creature().floor(),
                    game.world().creature().pose().at());
            if ((before.floor() != after.floor() || before.at().distanceTo(after.at()) > 0.2)
                    && !game.world().eyes().shut()
                    && game.world().grid().portals().stream()
                            .noneMatch(portal -> portal.apply(before.at()).distanceTo(after.at()) <= 0.2)) {
                Set<Cell> view = Views.allRound(
                        game.world().grid(), game.world().player().pose().at());
                jumps++;
                assertThat(Plays.happened(game, Event.Woke.class) ? List.of(after) : List.of(before, after))
                        .as("a jump at tick %d", game.world().tick())
                        .noneMatch(
                                place -> place.floor() == game.world().player().floor()
                                        && view.contains(place.at().cell()));
            }
            if (events.stream()
                    .anyMatch(event -> event instanceof Event.Sounded sounded
                            && sounded.heard().sound() == Sound.CRY)) {
                criedAt = game.world().tick();
            }
            if (Plays.happened(game, Event.Caught.class)) {
                captures++;
                assertThat(criedAt)
                        .as("the cry before tick %d", game.world().tick())
                        .isPositive()
                        .isLessThanOrEqualTo(game.world().tick() - Ticks.of(1.5));
            }
            criedAt = game.world().creature().mood().afterPlayer() ? criedAt : Ticks.LONG_AGO;
        }
        return new CreatureCases(jumps, captures);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theyHoldOnTheLargestFloorInEveryTheme(int keys) {
        Supplier<Monkey> monkey = () -> Monkey.withKeys(keys, Setup.LARGEST_FLOOR);
        assertThat(watchView(monkey.get(), 90)).isPositive();
        assertThat(watchKeptRooms(monkey.get(), 90)).isPositive();
        assertThat(watchReach(monkey.get(), 90)).as("rebuilds").isGreaterThanOrEqualTo(5);
        watchBodies(monkey.get(), 90);
        watchMap(monkey.get(), 90);
        watchCreature(monkey.get(), 150);
    }

    @Property(tries = 4, seed = "8")
    void darkInkIsNeverWrong(@ForAll int seed) {
        Monkey monkey = new Monkey(seed);
        Game game = monkey.game();
        int checked = 0;
        while (monkey.playing(SECONDS)) {
            if (!monkey.step().stream().allMatch(Event.Sounded.class::isInstance)
                    || game.world().tick() % 61 == 0) {
                MentalMap map = game.world().floor().map();
                List<Integer> dark = IntStream.range(0, map.bounds().area())
                        .filter(index -> map.shown(index) != null
                                && map.strength(index, game.world().tick()) > 4)
                        .boxed()
                        .toList();
                checked += dark.size();
                assertThat(dark)
                        .as("at tick %d", game.world().tick())
                        .allMatch(
                                index -> map.shown(index) == game.world().grid().tile(index));
            }
        }
        assertThat(checked).isPositive();
    }

    @Property(tries = 3, seed = "9")
    void theRoomsForgottenAreRoomsThatWereSeen(@ForAll int seed) {
        Monkey monkey = Monkey.on(Plays.setup(seed, Difficulty.CALM, 1, 64));
        Game game = monkey.game();
        // By the leaf that each was built in.
        Map<Rect, Set<Rect>> seen = new HashMap<>();
        int gone = 0;
        while (monkey.playing(SECONDS)) {
            for (Rect area : Plays.forgotten(monkey.step(), 0)) {
                gone += seen.keySet().stream()
                        .filter(area::contains)
                        .mapToInt(leaf -> seen.get(leaf).size())
                        .sum();
                seen.keySet().removeIf(area::contains);
            }
            IntStream.iterate(
                            game.world().vision().next(0),
                            index -> index >= 0,
                            index -> game.world().vision().next(index + 1))
                    .forEach(index -> Stream.ofNullable(game.world().grid().room(index))
                            .forEach(room -> seen.computeIfAbsent(
                                            game.world().grid().leaf(index).area(), leaf -> new HashSet<>())
                                    .add(room.bounds())));
        }
        assertThat(game.story().tally().roomsForgotten()).isPositive().isBetween(gone / 2, gone);
    }
}
