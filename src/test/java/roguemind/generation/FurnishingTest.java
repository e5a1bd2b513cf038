package roguemind.generation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import roguemind.content.Prop;
import roguemind.core.Lists;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.FloodFill;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.generation.stages.Watcher;
import roguemind.maze.Doorway;
import roguemind.maze.Grid;
import roguemind.maze.Ground;
import roguemind.maze.LeafSector;
import roguemind.maze.Maze;
import roguemind.maze.Pathfinder;
import roguemind.maze.Placement;
import roguemind.maze.Room;
import roguemind.maze.Tile;
import roguemind.render.pixel.RgbMath;
import roguemind.render.texture.Textures;
import roguemind.render.texture.WallTexture;
import roguemind.testing.Plays;

/** Each kind of mistake in furnishing, over the rooms of many buildings. */
class FurnishingTest {
    private static final List<Maze> FLOORS = Plays.CONTENT.themes().all().stream()
            .flatMap(theme -> IntStream.range(0, 12)
                    .mapToObj(seed -> new Maze(Plays.setup(seed)
                            .generateBuilding(Plays.CONTENT, theme, List.of(), Watcher.NOBODY)
                            .floors()
                            .get(0))))
            .toList();

    private static void assertEveryProp(BiPredicate<Grid, Placement> sound) {
        FLOORS.forEach(maze -> assertThat(maze.leaves().stream()
                        .filter(leaf -> !leaf.landmark())
                        .flatMap(leaf -> leaf.props().stream())
                        .filter(thing -> !sound.test(maze.grid(), thing))
                        .map(thing -> thing.prop().id() + " at " + thing.at()))
                .isEmpty());
    }

    @Test
    void nothingHangsOnAPillar() {
        assertEveryProp((grid, thing) -> !thing.prop().role().needsWall()
                || FloodFill.from(
                                        thing.behind().grown(4).intersection(grid.bounds()),
                                        List.of(thing.behind().corner()),
                                        cell -> grid.tile(cell) == Tile.WALL || grid.doorway(cell) != null)
                                .size()
                        > 4);
    }

    @Test
    void nothingTallWallsOffTheViewFromADoorway() {
        assertEveryProp((grid, thing) -> !thing.takesFloor()
                || !thing.prop().tall()
                || thing.footprint()
                        .all(cell -> Side.ALL.stream()
                                .noneMatch(side -> IntStream.rangeClosed(1, 3)
                                        .mapToObj(steps -> cell.step(side, steps))
                                        .takeWhile(next -> grid.tile(next) != Tile.WALL)
                                        .anyMatch(next -> grid.doorway(next) != null
                                                && Objects.equals(grid.room(cell), grid.room(next.step(side, -1)))))));
    }

    /** The rail of a drop may have to. */
    @Test
    void nothingStandsWithinAMetreAndAHalfOfADoorway() {
        for (Maze maze : FLOORS) {
            Grid grid = maze.grid();
            for (Doorway doorway : Lists.only(maze.layout().doorways(), Doorway::passable)) {
                List<Room> rooms = Lists.map(doorway.thresholds(), cells -> grid.room(cells.corner()));
                assertThat(doorway.cells().grown(2).intersection(grid.bounds()).cells())
                        .as("at %s, between %s", doorway, rooms)
                        .noneMatch(cell -> grid.furniture(grid.index(cell)) != null
                                && rooms.contains(grid.room(cell))
                                && !Ground.brink(grid, grid.index(cell)));
            }
        }
    }

    /** Through a trap is at least four steps shorter than round it, between some two doorways of its leaf. */
    @Test
    void everyTrapLiesAcrossAShortWayThatHasALongerOneRoundIt() {
        int traps = 0;
        for (Maze maze : FLOORS) {
            Grid grid = maze.grid();
            for (LeafSector leaf : maze.leaves()) {
                if (Lists.any(leaf.props(), thing -> thing.prop().role() == Prop.Role.TRAP)) {
                    traps++;
                    Rect area = leaf.area();
                    List<Cell> ends = maze.layout().bordering(area).stream()
                            .flatMap(doorway -> doorway.thresholds().stream())
                            .filter(area::contains)
                            .map(Rect::corner)
                            .toList();
                    Pathfinder paths = new Pathfinder(area);
                    IntFunction<Tile> tile = index -> grid.tile(new Cell(area.x(index), area.y(index)));
                    assertThat(ends)
                            .anyMatch(from -> Lists.any(
                                    ends,
                                    to -> paths.find(
                                                            from,
                                                            to,
                                                            1,
                                                            index -> tile.apply(index)
                                                                            .free()
                                                                    ? 1
                                                                    : 0)
                                                    .size()
                                            >= 4
                                                    + paths.find(
                                                                    from,
                                                                    to,
                                                                    1,
                                                                    index -> tile.apply(index)
                                                                                    .passable()
                                                                            ? 1
                                                                            : 0)
                                                            .size()));
                }
            }
        }
        assertThat(traps).isGreaterThan(FLOORS.size() / 2);
    }

    @Test
    void noTwoThingsPassThroughEachOther() {
        for (Maze maze : FLOORS) {
            for (LeafSector leaf : maze.leaves()) {
                List<Placement> standing = Lists.without(
                        leaf.props(),
                        thing -> thing.upsideDown() || thing.prop().is(Prop.Trait.HANGS));
                for (int i = 0; i < standing.size(); i++) {
                    for (Placement other : standing.subList(0, i)) {
                        Placement one = standing.get(i);
                        assertThat(one.at().distanceTo(other.at())
                                                < one.prop().radius()
                                                        + other.prop().radius()
                                        && (pierces(one, other) || pierces(other, one)))
                                .as(
                                        "%s and %s at %s",
                                        one.prop().id(), other.prop().id(), one.at())
                                .isFalse();
                    }
                }
            }
        }
    }

    /** Whether any of many points in one's boxes is well inside one of the other's. */
    private static boolean pierces(Placement one, Placement other) {
        return one.prop().boxes().stream()
                .filter(box -> other.prop().boxes().stream()
                        .anyMatch(its -> Math.min(box.z1(), its.z1()) - Math.max(box.z0(), its.z0()) > 0.03))
                .anyMatch(box -> IntStream.range(0, 25).anyMatch(i -> {
                    Point at = one.at()
                            .moved(one.heading() - 90, box.x0() + (box.x1() - box.x0()) * (i % 5) / 4)
                            .moved(one.heading(), box.y0() + (box.y1() - box.y0()) * Math.floorDiv(i, 5) / 4);
                    double turn = other.at().headingTo(at) - other.heading();
                    double x = -Angles.sin(turn) * other.at().distanceTo(at);
                    double y = Angles.cos(turn) * other.at().distanceTo(at);
                    return other.prop().boxes().stream()
                            .anyMatch(its -> Math.min(x - its.x0(), its.x1() - x) > 0.03
                                    && Math.min(y - its.y0(), its.y1() - y) > 0.03
                                    && Math.min(box.z1(), its.z1()) - Math.max(box.z0(), its.z0()) > 0.03);
                }));
    }

    @Test
    void noHallHasNineMetresSquareOfNothing() {
        for (Maze maze : FLOORS) {
            for (LeafSector leaf : maze.leaves()) {
                Set<Cell> used = leaf.props().stream()
                        .filter(thing -> !thing.prop().is(Prop.Trait.HANGS))
                        .map(thing -> thing.at().cell())
                        .collect(Collectors.toSet());
                assertThat(leaf.area().grown(-4).cells())
                        .noneMatch(cell -> leaf.levels().isEmpty()
                                && Rect.of(cell)
                                        .grown(4)
                                        .all(near -> maze.grid().bareFloor(near) && !used.contains(near)));
            }
        }
    }

    @Test
    void noWallAndNoLargeSideOfAPropIsAFlatFill() {
        assertThat(Plays.CONTENT.props().all())
                .allSatisfy(prop -> assertThat(prop.boxes())
                        .as(prop.id())
                        .noneMatch(box -> box.finish() == Prop.Finish.MATT
                                && box.grain() == null
                                && Math.max(box.x1() - box.x0(), box.y1() - box.y0()) * (box.z1() - box.z0()) > 0.31));
        Textures textures = new Textures(Plays.CONTENT);
        assertThat(Plays.CONTENT.decors().all()).allSatisfy(decor -> {
            WallTexture wall = textures.wall(decor.wall(), false);
            // The metre at eye level, where there is no skirting or dado to help.
            IntSummaryStatistics shades = IntStream.range(0, 64 * 48)
                    .map(i -> RgbMath.green(
                            wall.palette[wall.copy(0, 0)[i / 48 * WallTexture.HEIGHT + 115 + i % 48] & 255]))
                    .summaryStatistics();
            assertThat(shades.getMax() - shades.getMin()).as(decor.id()).isGreaterThanOrEqualTo(18);
        });
    }

    @Test
    void lightHasARhythmAndEveryDoorwayOfADarkRoomIsSigned() {
        List<Double> ambiences = FLOORS.stream()
                .flatMap(maze -> maze.leaves().stream())
                .flatMap(leaf -> leaf.rooms().stream())
                .map(Room::ambience)
                .toList();
        // Only one theme in six has bright rooms.
        assertThat(Lamps.Mood.values())
                .allMatch(mood -> Collections.frequency(ambiences, mood.ambience)
                        > ambiences.size() / (mood == Lamps.Mood.BRIGHT ? 72 : 12));
        for (Maze maze : FLOORS) {
            assertThat(maze.layout().doorways().stream().flatMap(doorway -> doorway.thresholds().stream()))
                    .filteredOn(cells -> maze.grid().room(cells.corner()).ambience() == Lamps.Mood.DARK.ambience)
                    .allMatch(cells -> maze.grid().leaf(cells.corner()).props().stream()
                            .anyMatch(thing ->
                                    thing.prop().light() != null && thing.at().equals(cells.centre())));
        }
    }
}
