package roguemind.render.light;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Side;
import roguemind.game.Game;
import roguemind.maze.Distances;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.Placement;
import roguemind.maze.Tile;
import roguemind.render.pixel.RgbMath;
import roguemind.testing.Plays;
import roguemind.testing.Scenario;
import roguemind.world.WorldView;
import roguemind.world.state.Flood;

/** Judged by the light on floors, ceilings and walls. */
class LightTest {
    private static final String ROOM =
            "#\n" + "#.............\n".repeat(4) + "#@............\n" + "#.............\n".repeat(4);
    private static final Point UNDER = new Point(7, 5);

    private static Placement thing(String id, double x, double y) {
        return new Placement(Plays.CONTENT.props().get(id), new Point(x, y), 0);
    }

    private static LightMap lit(Game game, double brightness, int tick) {
        LightMap map = new LightMap(game.world().grid(), brightness);
        map.beginFrame(tick, false);
        game.world().floor().maze().leaves().forEach(map::of);
        return map;
    }

    private static LightMap lit(Placement... things) {
        return lit(Scenario.with(Scenario.of(ROOM), things), 1, 0);
    }

    private static int floor(LightMap map, double x, double y) {
        return RgbMath.green(map.floor.at(x, y));
    }

    @Test
    void aLampPoolsOnTheFloorAndLeavesTheCeilingDimAndTheShadeCool() {
        LightMap map = lit(thing("panel-light", UNDER.x(), UNDER.y()));
        assertThat(List.of(floor(map, 13, 5), floor(map, 11, 5), floor(map, 9, 5), floor(map, 7, 5)))
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(floor(map, 7, 5))
                .isGreaterThan(3 * floor(map, 13, 5))
                .isGreaterThan(2 * RgbMath.green(map.ceiling.at(9, 5)));
        assertThat(RgbMath.red(map.floor.at(7, 5))).isGreaterThan(RgbMath.blue(map.floor.at(7, 5)));
        assertThat(RgbMath.red(map.floor.at(13.2, 8.5))).isLessThan(RgbMath.blue(map.floor.at(13.2, 8.5)));
        assertThat(floor(map, 13.9, 9.9)).as("a corner").isLessThan(floor(map, 13, 9) * 3 / 4);
    }

    @Test
    void lightFallsOffUpAndDownAWall() {
        Game game = Scenario.with(Scenario.of(ROOM), thing("panel-light", 12.5, 5.5));
        LightMap map = lit(game, 1, 0);
        Cell cell = new Cell(13, 5);
        WallLight wall = new WallLight();
        wall.select(map, map.of(map.grid.leaf(cell)), map.grid.room(cell), cell.x(), cell.y(), Side.EAST, 5.5);
        wall.read();
        assertThat(RgbMath.green(wall.at(5)))
                .isGreaterThan(RgbMath.green(wall.at(0)) * 3 / 2)
                .isGreaterThan(RgbMath.green(wall.at(WallLight.BANDS)) * 3 / 2);
    }

    @Test
    void furnitureCastsAShadowAwayFromTheLampUnlessItIsLoose() {
        Placement lamp = thing("panel-light", UNDER.x(), UNDER.y());
        int bare = floor(lit(lamp), 9.6, 5.5);
        assertThat(floor(lit(lamp, thing("coat-cupboard", 8.5, 5.5)), 9.6, 5.5)).isLessThan(bare * 2 / 3);
        assertThat(floor(lit(lamp, thing("coat-cupboard", 4.5, 5.5)), 9.6, 5.5)).isEqualTo(bare);
        assertThat(floor(lit(lamp, thing("cartons", 8.5, 5.5)), 9.6, 5.5)).isEqualTo(bare);
    }

    @Test
    void lightSpillsFromAnotherLeafThroughOpenDoorwaysOnly() {
        Game game = Plays.inTheme(1, 1);
        LightMap map = lit(game, 1, 0);
        List<LeafSector> leaves = Lists.without(
                game.world().floor().maze().leaves(), leaf -> leaf.rooms().isEmpty());
        int spills = 0;
        for (LeafSector leaf : leaves) {
            LeafLight light = map.of(leaf);
            for (int i = 0; i < light.lampCount(); i++) {
                Lamp lamp = light.lamp(i);
                if (lamp.foreign && lamp.source != null && lamp.through == null) {
                    spills++;
                    LeafSector home = map.grid.leaf(lamp.source.at().cell());
                    assertThat(leaf.area().grown(1).cells())
                            .map(map.grid::doorway)
                            .anyMatch(doorway -> doorway != null && !doorway.hasDoor() && doorway.borders(home.area()));
                }
            }
        }
        assertThat(spills).isGreaterThan(leaves.size());
    }

    @Test
    void aSwingingLampMovesItsLight() {
        Game game = Scenario.with(Scenario.of(ROOM), thing("swinging-lamp", UNDER.x(), UNDER.y()));
        LightMap map = new LightMap(game.world().grid(), 1);
        IntSummaryStatistics levels = IntStream.range(0, Ticks.of(2.5))
                .map(tick -> {
                    map.beginFrame(tick, false);
                    map.of(map.grid.leaf(UNDER.cell()));
                    if (tick % 50 == 0) {
                        assertThat(floor(map, 9, 5))
                                .as("as if baked afresh")
                                .isEqualTo(floor(lit(game, 1, tick), 9, 5));
                    }
                    return floor(map, 9, 5);
                })
                .summaryStatistics();
        assertThat(levels.getMax()).isGreaterThan(levels.getMin() * 4 / 3);
    }

    @Test
    void brightnessLiftsTheDarkFarMoreThanTheLight() {
        Game game = Scenario.with(Scenario.of(ROOM), thing("panel-light", UNDER.x(), UNDER.y()));
        LightMap usual = lit(game, 1, 0);
        LightMap bright = lit(game, 2, 0);
        assertThat(floor(bright, 13, 9)).isGreaterThan(floor(usual, 13, 9) * 9 / 5);
        assertThat(floor(bright, 7, 5)).isBetween(floor(usual, 7, 5), floor(usual, 7, 5) * 6 / 5);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void inTheLastActLampsDieFromTheEdgesInButNeverOnTheWayHome(int seed) {
        Game game = Plays.with(Plays.inTheme(seed, 3), "flood", new Flood(Flood.RISES_TICKS / 4, 0));
        List<Long> dead = new ArrayList<>();
        for (int risen : List.of(Flood.RISES_TICKS / 4, Flood.RISES_TICKS)) {
            WorldView world = Plays.with(game, "flood", new Flood(risen, 0)).world();
            Grid grid = world.grid();
            Outages outages = new Outages();
            outages.follow(world);
            Distances fromHome = new Distances(grid);
            fromHome.measure(grid.foothold(world.exit()), Distances.FAR, Tile::passable);
            List<Cell> way =
                    fromHome.wayBack(grid.foothold(world.player().pose().at()));
            List<Placement> out = world.floor().maze().leaves().stream()
                    .flatMap(leaf -> leaf.props().stream())
                    .filter(thing -> outages.dead(thing, grid))
                    // The creature puts out its own, wherever it goes.
                    .filter(thing -> Lists.none(
                            world.erasure().deadLamps(), lamp -> lamp.at().equals(thing.at())))
                    .toList();
            assertThat(out)
                    .noneMatch(lamp -> Lists.any(way, cell -> cell.centre().distanceTo(lamp.at()) < 3.5));
            assertThat(Lists.any(out, lamp -> lamp.at().distanceTo(grid.bounds().centre()) < 25))
                    .isEqualTo(risen == Flood.RISES_TICKS);
            dead.add((long) out.size());
        }
        assertThat(dead.get(0)).isPositive().isLessThan(dead.get(1));
    }
}
