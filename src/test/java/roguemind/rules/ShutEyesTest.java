package roguemind.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.content.Difficulty;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.game.Game;
import roguemind.maze.Distances;
import roguemind.maze.Feet;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.Room;
import roguemind.maze.Sight;
import roguemind.maze.Tile;
import roguemind.memory.Aim;
import roguemind.memory.MentalMap;
import roguemind.memory.Way;
import roguemind.memory.WayFinder;
import roguemind.save.SaveText;
import roguemind.testing.Plays;
import roguemind.testing.Views;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.WorldView;

class ShutEyesTest {
    private static final Command SHUT = Command.of(Action.CLOSE_EYES);

    private static Pose anyPose(Game game, Dice dice) {
        return Stream.generate(() -> new Pose(new Point(dice.range(1.5, 94), dice.range(1.5, 94)), dice.range(0, 360)))
                .filter(pose -> Feet.fits(game.world().grid(), pose.at()))
                .findFirst()
                .orElseThrow();
    }

    /** Found by small steps, with none of the game's own code. */
    private static Optional<Point> wallFaced(Grid grid, Pose pose) {
        Cell last = pose.cell();
        for (double metres = 0; metres < 3.99; metres += 0.002) {
            Point at = pose.at().moved(pose.heading(), metres);
            if (at.cell().x() != last.x() && at.cell().y() != last.y()) {
                // It has stepped over a corner, which may be a door's.
                break;
            }
            last = at.cell();
            if (grid.tile(at.cell()) == Tile.WALL) {
                return Optional.of(at).filter(wall -> !grid.linked(wall.cell()));
            }
            if (grid.doorway(at.cell()) != null
                    && grid.tile(at.cell()) != Tile.FLOOR
                    && grid.tile(at.cell()) != Tile.OPEN_DOOR) {
                break;
            }
        }
        return Optional.empty();
    }

    private static Game facingPlainWall(Game floor, Dice dice) {
        return Plays.placed(
                floor,
                Stream.generate(() -> anyPose(floor, dice))
                        .filter(pose -> new WayFinder(floor.world().grid())
                                .ahead(pose, 4, face -> true)
                                .flatMap(Aim::way)
                                .filter(way -> !way.doorways().isEmpty()
                                        && way.ground().isEmpty()
                                        && way.face()
                                                .cells()
                                                .grown(3)
                                                .all(cell ->
                                                        floor.world().grid().doorway(cell) == null))
                                .isPresent())
                        .findFirst()
                        .orElseThrow());
    }

    /** The other test shows that where there is an outline, the wall opens. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void everyWallThatIsNotBrickShowsAnOutlineButForAJambOrCornerInAThousand(int keys) {
        List<Aim> aims = new ArrayList<>();
        for (int seed = 0; seed < Integer.getInteger("tries", 200) / 50; seed++) {
            Game floor = Plays.inTheme(seed, keys);
            Dice dice = new Dice(seed);
            Grid grid = floor.world().grid();
            Stream.generate(() -> anyPose(floor, dice))
                    .filter(pose -> wallFaced(grid, pose).isPresent())
                    .map(pose ->
                            new WayFinder(grid).ahead(pose, 4, face -> true).orElseThrow())
                    .filter(aim -> !aim.brick() && !holdsUpSteps(grid, aim))
                    .limit(500)
                    .forEach(aims::add);
        }
        assertThat(aims).filteredOn(aim -> aim.way().isEmpty()).hasSizeLessThanOrEqualTo(aims.size() / 1000);
    }

    /** Such a pillar shows a cross, as a hole through it would have no floor. */
    private static boolean holdsUpSteps(Grid grid, Aim aim) {
        LeafSector leaf =
                grid.leaf(aim.spot().moved(aim.through().heading(), 0.5).cell());
        return leaf != null && !leaf.levels().isEmpty();
    }

    /** A paid way is in the middle third of the view, and reaches another room or saves ten steps, on the floor as it now stands. */
    private static void assertWorthAMemory(WorldView world, Way way, Grid before, Pose from) {
        Grid grid = world.grid();
        Pose eye = world.player().pose();
        assertThat(Math.abs(eye.turnTo(way.face().cells().centre())))
                .as("from %s", from)
                .isLessThan(Angles.of(3, Angles.sin(43) / Angles.cos(43)));
        assertThat(way.face().cells().cells())
                .as("in sight from %s", from)
                .anyMatch(cell -> Sight.clear(grid, eye.at(), cell.centre()));
        Cell near = before.foothold(way.face().front().corner());
        if (Objects.equals(before.room(near), before.room(way.beyond()))) {
            assertThat(steps(before, near, before.foothold(way.beyond()))
                            - steps(grid, near, before.foothold(way.beyond())))
                    .as("steps saved from %s", from)
                    .isGreaterThanOrEqualTo(10);
        }
    }

    private static int steps(Grid grid, Cell from, Cell to) {
        Distances distances = new Distances(grid);
        distances.measure(from, Distances.FAR, Tile::passable);
        return distances.to(to);
    }

    /** {@code -Dtries=1000} prints the figure in the docs. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theyOpenAnOrdinaryWallWhereTheOutlineWasAndARefusalWasShownAndCostsNothing(int keys) {
        int wanted = Integer.getInteger("tries", 50);
        int tries = 0;
        int opened = 0;
        int bricks = 0;
        int paid = 0;
        int turnedFar = 0;
        for (int seed = 0; tries < wanted; seed++) {
            Game floor = Plays.inTheme(seed, keys);
            Dice dice = new Dice(seed);
            for (int here = 0; here < 50; ) {
                Pose pose = anyPose(floor, dice);
                Optional<Point> spot = wallFaced(floor.world().grid(), pose);
                if (spot.isEmpty()) {
                    continue;
                }
                Game game = Plays.placed(floor, pose);
                Plays.repeat(game, SHUT, 0.4);
                Aim shown = game.world().aim();
                if (shown == null ? game.world().playerIn(Room.Kind.KNOT) : shown.creature()) {
                    // It is the wall in which a knot imagines a doorway, or that the creature is behind.
                    continue;
                }

                Plays.repeat(game, SHUT, 1.6);
                Grid grid = game.world().grid();
                boolean way = Plays.happened(game, Event.WayMade.class);
                assertThat(way).as("from %s", pose).isEqualTo(shown.way().isPresent());
                game.tick(Command.WAIT);
                assertThat(game.world().memories().held()).hasSize(shown.costsMemory() ? 6 : 7);
                if (shown.costsMemory()) {
                    paid++;
                    turnedFar += Math.abs(Angles.turn(
                                            pose.heading(),
                                            game.world().player().pose().heading()))
                                    > 30
                            ? 1
                            : 0;
                    assertWorthAMemory(
                            game.world(),
                            shown.way().orElseThrow(),
                            floor.world().grid(),
                            pose);
                }
                assertThat(Views.cutOff(
                                game.world(),
                                game.world().floor(),
                                game.world().keys().doorstep().cell()))
                        .as("from %s", pose)
                        .isEmpty();
                shown.way()
                        .ifPresent(made -> assertThat(made.face().cells().cells())
                                .as("%s from %s", made, pose)
                                .map(grid::tile)
                                .containsOnly(Tile.FLOOR));
                if (here % 10 == 0) {
                    SaveText.open(SaveText.of(game));
                }
                bricks += shown.brick() ? 1 : 0;
                here += shown.brick() ? 0 : 1;

                opened += way ? 1 : 0;
            }
            tries += 50;
        }

        assertThat(bricks).isPositive();
        assertThat(opened).isGreaterThanOrEqualTo(tries * 99 / 100);
        assertThat(paid).isGreaterThan(tries / 4);
        if (wanted > 50) {
            System.out.printf(
                    "theme %d: %d of %d opened, %d paid, %d with a turn of over 30 degrees%n",
                    keys, opened, tries, paid, turnedFar);
        }
    }

    @Test
    void theyForgetTheFloorAtTwoSecondsAndPaleTheMapButDoNotWipeIt() {
        Game game = Plays.until(
                Plays.setup(3, Difficulty.CALM, 1, 96),
                playing -> playing.world().tick() > Ticks.of(70)
                        && playing.world().eyes().closure() == 0);
        MentalMap map = game.world().floor().map();

        assertThat(Plays.repeat(game, SHUT, 119 / 60.0)).noneMatch(Event.EyesShut.class::isInstance);
        List<Cell> inked = map.bounds().cells().stream()
                .filter(cell -> map.shown(cell) != null)
                .toList();
        List<Rect> seen = Plays.seenAndNotKept(game.world());

        List<Rect> rebuilt = Plays.forgotten(game.tick(SHUT), 0);

        // A scene may be holding one room.
        assertThat(seen)
                .hasSizeGreaterThan(1)
                .filteredOn(room -> Lists.none(rebuilt, area -> area.contains(room)))
                .hasSizeLessThan(2);
        assertThat(rebuilt.stream().mapToInt(Rect::area).sum())
                .as("what nobody has seen is left")
                .isLessThan(96 * 96 / 2);
        assertThat(inked).allMatch(cell -> map.shown(cell) != null);
        assertThat(inked)
                .filteredOn(cell -> rebuilt.stream().anyMatch(area -> area.contains(cell)))
                .isNotEmpty()
                .noneMatch(map::dark);
    }

    @Test
    void walkingBlindForgetsNothingAndCostsNothing() {
        Game game = facingPlainWall(Plays.inTheme(1, 1), new Dice(1));

        assertThat(Plays.repeat(game, new Command(1, 0, 0, 0, Set.of(Action.CLOSE_EYES)), 6))
                .noneMatch(event -> event instanceof Event.EyesShut || event instanceof Event.WayCut);
        assertThat(game.world().eyes().shut()).isTrue();
    }

    @Test
    void withOneMemoryLeftTheyStillWorkAndTheCreatureComesAtOnce() {
        Game floor = Plays.longUnseen(Plays.inTheme(2, 1));
        Game game = IntStream.range(0, 20)
                .mapToObj(tries -> facingPlainWall(Plays.holding(floor, 1), new Dice(tries)))
                .filter(each -> each.world().stepsToCreature() > 30)
                .findFirst()
                .orElseThrow();

        assertThat(Plays.repeat(game, SHUT, 2))
                .anyMatch(Event.WayMade.class::isInstance)
                .contains(new Event.CreatureNoticed());
        assertThat(game.world().offer()).isNull();
        assertThat(game.world().stepsToCreature()).isLessThanOrEqualTo(16);
    }

    @Test
    void aSeedDealsItsOwnSevenMemories() {
        assertThat(IntStream.range(0, 5)
                        .mapToObj(seed -> new Game(Plays.setup(seed, Difficulty.CALM, 1, 64), Plays.CONTENT)
                                .world()
                                .memories()
                                .held()))
                .doesNotHaveDuplicates()
                .allSatisfy(held -> assertThat(held).hasSize(7).doesNotHaveDuplicates());
    }
}
