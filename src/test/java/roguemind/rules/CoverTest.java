package roguemind.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.content.Difficulty;
import roguemind.content.Prop;
import roguemind.core.Lists;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.creature.Chasing;
import roguemind.game.Game;
import roguemind.generation.NewBuilding;
import roguemind.generation.stages.Watcher;
import roguemind.maze.Grid;
import roguemind.maze.Maze;
import roguemind.maze.Placement;
import roguemind.maze.Room;
import roguemind.maze.Tile;
import roguemind.testing.Plays;
import roguemind.testing.Scenario;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;

class CoverTest {
    private static final Command WALK = new Command(1, 0, 0, 0, Set.of());

    @Test
    void walkingIntoATableIsCrawlingUnderItAndBrushingPastIsNot() {
        Game game = Scenario.of("#\n#@.t...\n#......\n#......");
        assertThat(Plays.repeat(game, WALK, 0.7)).containsOnlyOnce(new Event.Hid());
        assertThat(game.world().playerHidden()).isTrue();
        assertThat(game.world().player().posture().eyeHeight()).isLessThan(0.7);
        Plays.repeat(game, WALK, 1);
        assertThat(game.world().player().crouched()).isFalse();

        Game past = Scenario.of("#\n#.@t...\n#......\n#......");
        past.tick(new Command(0, 0, 50, 0, Set.of()));
        assertThat(Plays.repeat(past, WALK, 1.2)).doesNotContain(new Event.Hid());
        assertThat(past.world().player().pose().cell().y()).isEqualTo(3);
    }

    @Test
    void aCupboardIsEnteredAndLeftByItsFrontAndThePlayerTurnsToFaceOut() {
        Game game = Scenario.of("#\n#.....\n#@.h..\n#.....");
        Plays.repeat(game, WALK, 2);
        Plays.repeat(game, new Command(0, 1, 0, 0, Set.of()), 1);
        Plays.repeat(game, Command.WAIT, 0.5);
        assertThat(game.world().player().pose()).isEqualTo(new Pose(new Point(3.5, 2.5), 180));
        Plays.repeat(game, WALK, 0.5);
        assertThat(game.world().playerHidden()).isFalse();

        Game beside = Plays.placed(game, new Pose(new Point(3.5, 1.5), 90));
        assertThat(Plays.repeat(beside, WALK, 2)).as("with no reason to hide").doesNotContain(new Event.Hid());
    }

    static Stream<String> kindsOfCover() {
        return Plays.CONTENT.props().where(prop -> prop.cover() != null).stream()
                .map(Prop::id);
    }

    /** A piece of cover alone in a hall, and the creature hunting from far off. */
    private static Game hunted(Placement cover) {
        Game hall = Scenario.of("#\n#@" + ".".repeat(18) + "C\n" + ("#" + ".".repeat(20) + "\n").repeat(12));
        return Plays.inMood(Scenario.with(hall, cover), new Chasing.Noticing(new Cell(1, 1), 0));
    }

    /** Only the back of a cupboard looks shut from every angle. Each walk is aimed at the middle, or well to one side of it. */
    @ParameterizedTest
    @MethodSource("kindsOfCover")
    void inAHuntItIsEnteredFromEveryOpenSideByWalkingOrByCrouchingAtARunAndByRunningOnlyAtAnOpening(String id) {
        Prop prop = Plays.CONTENT.props().get(id);
        Placement cover = new Placement(prop, new Rect(6, 6, prop.width(), prop.depth()).centre(), 90);
        Game hall = hunted(cover);
        int widest = prop.cover().kind() == Prop.Cover.Kind.INSIDE ? 105 : 180;
        for (int angle = -widest; angle <= widest; angle += 15) {
            Point from = cover.at().moved(cover.heading() + angle, prop.radius() + 1.2);
            Point aim = cover.at().moved(cover.heading() + angle + 90, 0.25 * (Math.floorMod(angle / 15, 3) - 1));
            Pose pose = new Pose(from, from.headingTo(aim));
            for (Set<Action> gait :
                    List.of(Set.<Action>of(), Set.of(Action.SPRINT, Action.CROUCH), Set.of(Action.SPRINT))) {
                Game game = Plays.placed(hall, pose);
                List<Event> events = Plays.repeat(game, new Command(1, 0, 0, 0, gait), 1.4);
                boolean runs = gait.equals(Set.of(Action.SPRINT));
                if (runs && cover.isSteppedInto() && Math.abs(angle) > 45 && Math.abs(angle) < 90) {
                    // From here a runner may meet its opening or its side.
                    continue;
                }
                boolean hides = !runs || (cover.isSteppedInto() && Math.abs(angle) <= 45);
                assertThat(List.of(
                                events.contains(new Event.Hid()), game.world().playerHidden()))
                        .as("from %d degrees with %s: went in, and is still in", angle, gait)
                        .containsOnly(hides);
            }
        }
    }

    @Test
    void coverHidesFromTheTickOfTheDiveAndAFreshPushLeavesIt() {
        Game game = Plays.inMood(
                Scenario.of("#\n#@.t......C\n#..........\n#.........."), new Chasing.Noticing(new Cell(1, 1), 0));
        while (!game.tick(WALK).contains(new Event.Hid())) {
            assertThat(game.world().tick()).isLessThan(60);
        }
        assertThat(game.world().player().pose().at().x()).isLessThan(3);
        assertThat(game.world().playerHidden()).isTrue();
        Plays.repeat(game, WALK, 0.5);
        game.tick(Command.WAIT);
        Plays.repeat(game, WALK, 0.5);
        assertThat(game.world().playerHidden()).isFalse();
    }

    @Test
    void lookingBackTurnsTheEyesAndNotTheFeet() {
        Game game = Scenario.of("#\n#....@" + ".".repeat(20));
        Plays.repeat(game, new Command(1, 0, 0, 0, Set.of(Action.SPRINT, Action.LOOK_BACK)), 1);
        assertThat(game.world().player().pose().at().x()).isCloseTo(11, within(0.01));
        assertThat(Stream.of(4, 16)
                        .map(x -> game.world()
                                .vision()
                                .sees(new Cell(x, 1), game.world().grid())))
                .containsExactly(true, false);
    }

    @Test
    void aRunnerInksNoMapAndHoldsOneRoomInMind() {
        Game corridor = Scenario.of("#\n#@" + ".".repeat(60));
        Plays.repeat(corridor, new Command(1, 0, 0, 0, Set.of(Action.SPRINT)), 6);
        assertThat(corridor.world().floor().map().shown(new Cell(33, 1))).isNull();
        corridor.tick(WALK);
        assertThat(corridor.world().floor().map().shown(new Cell(40, 1))).isEqualTo(Tile.FLOOR);

        Game game = Plays.until(
                Plays.setup(1, Difficulty.CALM, 1, 64),
                playing -> playing.world().floor().memory().recent().size() == 3
                        && playing.world()
                                .floor()
                                .memory()
                                .recent()
                                .contains(playing.world().player().pose().cell()));
        game.tick(new Command(0.1, 0, 0, 0, Set.of(Action.SPRINT)));
        assertThat(game.world().floor().memory().recent()).hasSize(1);
    }

    /** A dead end is found on the finished grid: a room that meets the rest of the floor in one place. Nothing hunts in the opening's. */
    @ParameterizedTest
    @ValueSource(strings = {"office", "ward", "baths"})
    void nineDeadEndsInTenHaveCover(String theme) {
        List<Boolean> covered = new ArrayList<>();
        for (int seed = 0; seed < 8; seed++) {
            NewBuilding site = Plays.setup(seed)
                    .generateBuilding(Plays.CONTENT, Plays.CONTENT.themes().get(theme), List.of(), Watcher.NOBODY);
            Maze maze = new Maze(site.floors().get(0));
            Grid grid = maze.grid();
            for (Room room : maze.leaves().stream()
                    .flatMap(leaf -> leaf.rooms().stream())
                    .toList()) {
                List<Cell> floor = Lists.without(room.bounds().cells(), cell -> !room.equals(grid.room(cell)));
                List<Cell> mouths = floor.stream()
                        .flatMap(cell -> Side.ALL.stream().map(cell::step))
                        .filter(cell -> grid.tile(cell).free() && !room.equals(grid.room(cell)))
                        .distinct()
                        .toList();
                if (mouths.size() <= 2
                        && !maze.linked().contains(room.bounds())
                        && !site.wing().holds(floor.get(0))) {
                    covered.add(floor.stream()
                            .anyMatch(cell -> grid.cover(cell) != null
                                    && grid.foothold(cell).distanceTo(cell) <= 1));
                }
            }
        }
        assertThat(covered).hasSizeGreaterThan(20);
        assertThat(Collections.frequency(covered, true) / (double) covered.size())
                .as("of %d", covered.size())
                .isGreaterThanOrEqualTo(0.9);
    }
}
