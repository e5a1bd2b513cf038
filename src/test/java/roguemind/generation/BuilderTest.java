package roguemind.generation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.content.Content;
import roguemind.content.Difficulty;
import roguemind.content.RoomQuirk;
import roguemind.content.Theme;
import roguemind.core.Dice;
import roguemind.core.Triangulation;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.game.Game;
import roguemind.generation.stages.Watcher;
import roguemind.maze.Doorway;
import roguemind.maze.FloorLayout;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.Maze;
import roguemind.maze.Room;
import roguemind.testing.Plays;
import roguemind.testing.Views;
import roguemind.world.setup.KnotChoice;

class BuilderTest {
    private static final Content CONTENT = Plays.CONTENT;

    private static List<LeafSector> leaves(String theme, int seeds) {
        return IntStream.range(0, seeds)
                .mapToObj(seed -> Plays.setup(seed)
                        .generateBuilding(CONTENT, CONTENT.themes().get(theme), List.of(), Watcher.NOBODY))
                .flatMap(site -> site.floors().get(0).root().leaves().stream())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "office, 64",
        "ward, 64",
        "baths, 64",
        "office, 96",
        "ward, 96",
        "baths, 96",
        "office, 320",
        "ward, 320",
        "baths, 320"
    })
    void everyFloorOfANewBuildingIsOnePiece(String theme, int floorSize) {
        for (int seed = 0; seed < (floorSize > 100 ? 1 : 12); seed++) {
            NewBuilding site = Plays.setup(seed, Difficulty.NORMAL, 1 + seed % 3, floorSize)
                    .generateBuilding(CONTENT, CONTENT.themes().get(theme), List.of(), Watcher.NOBODY);
            for (NewBuilding.KeyRoom key : site.keyRooms()) {
                FloorLayout layout = site.floors().get(key.floor());
                Grid grid = new Maze(layout).grid();
                assertThat(Views.cutOff(grid, key.room().mark('@'))).isEmpty();
            }
        }
    }

    @Property(tries = 150, seed = "1")
    void aSectorOfAnyShapeIsBuiltInAnyThemeAndJoinsItsDoorways(@ForAll int seed) {
        Dice dice = new Dice(seed);
        Theme theme = dice.pick(CONTENT.themes().all());
        Rect area = new Rect(2, 2, dice.between(3, 30), dice.between(3, 30));
        List<Doorway> kept = Side.ALL.stream()
                .map(side -> Doorway.at(
                        area.beside(side)
                                .cells()
                                .get(dice.below(area.beside(side).area() - 1)),
                        side,
                        Doorway.Kind.OPEN))
                .toList();

        FloorLayout built = new Builder(CONTENT, dice, Watcher.NOBODY)
                .rebuild(new FloorLayout(LeafSector.solid(area, theme), kept), new Brief(area, theme, 1, Leads.NONE))
                .orElseThrow();

        Grid grid = new Grid(area.grown(2));
        built.root().leaves().forEach(grid::project);
        built.doorways().forEach(doorway -> grid.project(doorway, null));
        assertThat(built.doorways()).containsAll(kept);
        assertThat(Views.cutOff(grid, kept.get(0).cells().corner())).isEmpty();
        assertThat(built.root().leaves())
                .allMatch(leaf -> leaf.theme().equals(theme)
                        && (Architect.fitsBlock(leaf.area()) || leaf.rooms().size() == 1));
    }

    @Test
    void theInspectionRefusesASealedPocket() {
        Theme office = CONTENT.themes().get("office");
        Rect area = new Rect(2, 2, 5, 3);
        List<Room> rooms = List.of(new Room(Room.Kind.PLAIN, area, 12, office.decor(), 3, RoomQuirk.NONE));
        List<Doorway> west = List.of(Doorway.at(new Cell(1, 2), Side.EAST, Doorway.Kind.OPEN));

        assertThat(Inspection.passes(
                        new LeafSector(area, office, rooms, "AA#AA" + "AA#AA" + "AAAAA", List.of(), List.of()),
                        List.of(),
                        west))
                .isTrue();
        assertThat(Inspection.passes(
                        new LeafSector(area, office, rooms, "AA#AA".repeat(3), List.of(), List.of()), List.of(), west))
                .isFalse();
    }

    static Stream<List<Cell>> awkwardCentres() {
        return Stream.of(
                List.of(new Cell(5, 5)),
                List.of(new Cell(5, 5), new Cell(5, 5)),
                List.of(new Cell(1, 4), new Cell(9, 4), new Cell(5, 4), new Cell(20, 4)),
                List.of(new Cell(1, 1), new Cell(3, 3), new Cell(8, 8), new Cell(3, 3)),
                List.of(new Cell(0, 0), new Cell(6, 0), new Cell(0, 6), new Cell(6, 6)),
                List.of(new Cell(1, 1), new Cell(20, 2), new Cell(40, 1), new Cell(30, 1)));
    }

    @ParameterizedTest
    @MethodSource("awkwardCentres")
    void centresThatCoincideOrLieOnALineOrACircleStillGetASpanningTree(List<Cell> centres) {
        assertThat(Triangulation.spanningTree(centres, Triangulation.of(centres)))
                .hasSize(new HashSet<>(centres).size() - 1);
    }

    @Test
    void theOfficeHasThinWallsAndTheOthersSolidGroundAndOnlyTheWardHasHallways() {
        ToDoubleFunction<List<LeafSector>> solid = leaves -> leaves.stream()
                        .mapToDouble(leaf -> leaf.ground()
                                .chars()
                                .filter(mark -> mark == LeafSector.SOLID)
                                .count())
                        .sum()
                / leaves.stream().mapToInt(leaf -> leaf.area().area()).sum();
        Predicate<List<LeafSector>> hallways = leaves -> leaves.stream()
                .flatMap(leaf -> leaf.rooms().stream())
                .anyMatch(room -> room.kind() == Room.Kind.HALLWAY);

        assertThat(solid.applyAsDouble(leaves("office", 2))).isLessThan(0.06);
        assertThat(List.of(leaves("ward", 2), leaves("baths", 2)))
                .allMatch(leaves -> solid.applyAsDouble(leaves) > 0.25);
        assertThat(Stream.of("office", "ward", "baths").filter(theme -> hallways.test(leaves(theme, 2))))
                .containsExactly("ward");
    }

    @ParameterizedTest
    @ValueSource(strings = {"office", "ward", "baths"})
    void everyArchitectUsesAuthoredRoomsTrapsBreakablesAndFormations(String id) {
        Theme theme = CONTENT.themes().get(id);
        List<LeafSector> own = leaves(id, 12).stream()
                .filter(leaf -> id.equals("office")
                        || leaf.rooms().size() > 1
                        || leaf.rooms().get(0).kind() == Room.Kind.HUB)
                .toList();

        assertThat(own.stream().flatMap(leaf -> leaf.rooms().stream()))
                .anyMatch(room -> room.kind() == Room.Kind.AUTHORED);
        assertThat(own.stream()
                        .flatMap(leaf -> leaf.props().stream())
                        .map(placement -> placement.prop().id())
                        .distinct())
                .contains(
                        theme.trap().id(),
                        theme.breakable().id(),
                        theme.fence().id(),
                        theme.block().id(),
                        "red-chair",
                        "clock",
                        "note");
    }

    @Property(tries = 20, seed = "2")
    void theFarKeysAreFarFromTheStartAndFromEachOther(@ForAll int seed) {
        List<Point> keys = new Game(Plays.setup(seed).withKnots(KnotChoice.NONE), CONTENT)
                .world().keys().left().stream().map(key -> key.place().at()).toList();

        assertThat(List.of(0, 1, 2))
                .allSatisfy(i -> assertThat(keys.get(i).distanceTo(keys.get((i + 1) % 3)) / 96)
                        .isBetween(0.4, 0.95));
    }
}
