package roguemind.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.content.Difficulty;
import roguemind.content.Thing;
import roguemind.core.Dice;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.creature.Mood;
import roguemind.creature.Roaming;
import roguemind.maze.Door;
import roguemind.maze.Grid;
import roguemind.maze.Tile;
import roguemind.testing.Copies;
import roguemind.testing.Plays;
import roguemind.testing.Scenario;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.state.Posture;

/** No action, repeated, keeps the creature off for ever. */
class ImmunityTest {
    private static final int TEN_MINUTES = Ticks.of(600);
    private static final double ONE_PLACE_METRES = 6;
    private static final Command INTERACT = Command.of(Action.INTERACT);

    /** A short sequence of actions, a command a tick. */
    private static List<Command> anyHabit(Dice dice) {
        List<Command> habit = new ArrayList<>();
        for (int steps = dice.between(1, 4); steps > 0; steps--) {
            int ticks = dice.pick(List.of(1, 5, 30, 80, 130));
            switch (dice.below(5)) {
                case 0 -> habit.addAll(thenWait(INTERACT, ticks));
                case 1 ->
                    habit.addAll(thenWait(new Command(0, 0, 0, 0, Set.of(dice.pick(Action.SLOTS), Action.USE)), ticks));
                case 2 -> habit.addAll(Collections.nCopies(ticks, Command.of(Action.CLOSE_EYES)));
                case 3 -> habit.addAll(thenWait(new Command(0, 0, 90 * dice.between(1, 3), 0, Set.of()), ticks));
                default ->
                    habit.addAll(Collections.nCopies(
                            ticks,
                            new Command(
                                    dice.between(-1, 1),
                                    dice.between(-1, 1),
                                    dice.range(-5, 5),
                                    0,
                                    dice.chance(0.6)
                                            ? Set.of(Action.SPRINT)
                                            : dice.chance(0.5) ? Set.of(Action.CROUCH) : Set.of())));
            }
        }
        return habit;
    }

    private static List<Command> thenWait(Command first, int ticks) {
        List<Command> commands = new ArrayList<>(List.of(first));
        commands.addAll(Collections.nCopies(ticks - 1, Command.WAIT));
        return commands;
    }

    /** Plays until the player is caught, leaves the place or has lasted ten minutes. */
    private static void playInOnePlace(Game game, Supplier<Command> player) {
        Point place = game.world().player().pose().at();
        for (int tick = 0;
                game.world().capture().count() == 0
                        && place.distanceTo(game.world().player().pose().at()) < ONE_PLACE_METRES;
                tick++) {
            assertThat(tick).as("ticks lasted at %s", place).isLessThan(TEN_MINUTES);
            game.tick(player.get());
        }
    }

    /** Goes through the habit, again and again, for as long as the creature is coming. */
    private static Supplier<Command> whenItComes(Game game, List<Command> habit) {
        Deque<Command> due = new ArrayDeque<>();
        return () -> {
            Mood mood = game.world().creature().mood();
            if (due.isEmpty() && game.world().creatureHere() && (mood.afterPlayer() || mood instanceof Roaming.Drawn)) {
                due.addAll(habit);
            }
            return due.isEmpty() ? Command.WAIT : due.remove();
        };
    }

    private static Game afterOpening(int seed, int floors) {
        Game calm = Plays.until(
                Plays.setup(seed, Difficulty.CALM, floors, 64),
                game -> game.world().opening().over());
        return Plays.equipped(
                Plays.with(calm, "setup", Copies.with(calm.world().setup(), "difficulty", Difficulty.HARD)));
    }

    /** In the lift, facing a door, or anywhere. */
    private static Game somewhere(Game game, Dice dice) {
        Grid grid = game.world().grid();
        List<Pose> atDoors = new ArrayList<>();
        for (Door door : game.world().floor().maze().doors()) {
            Point middle = door.doorway().cells().centre();
            door.doorway()
                    .thresholds()
                    .forEach(cells ->
                            atDoors.add(new Pose(cells.centre(), cells.centre().headingTo(middle))));
        }
        Pose pose = switch (dice.below(3)) {
            case 0 -> new Pose(game.world().lift().button().orElseThrow(), 0);
            case 1 -> dice.pick(atDoors);
            default ->
                new Pose(
                        dice.pick(grid.bounds().cells().stream()
                                        .filter(grid::bareFloor)
                                        .toList())
                                .centre(),
                        dice.range(0, 360));
        };
        return Plays.placed(game, pose);
    }

    @Property(tries = 2, seed = "12")
    void nobodyLastsTenMinutesInOnePlaceByAHabitChosenAtRandom(@ForAll int seed) {
        Game start = afterOpening(seed, 2);
        Dice dice = new Dice(seed);
        int caught = 0;
        for (int habits = 0; habits < 40; habits++) {
            Game game = somewhere(Plays.withKeys(start, dice.between(1, 2)), dice);
            playInOnePlace(game, whenItComes(game, anyHabit(dice)));
            caught += game.world().capture().count();
        }
        assertThat(caught).as("players who kept to their place until the end").isGreaterThan(15);
    }

    @Test
    void norWithAnySixThingsGone() {
        Game start = afterOpening(1, 2);
        start.tick(Command.WAIT);
        Dice dice = new Dice(6);
        int caught = 0;
        for (int habits = 0; habits < Integer.getInteger("habits", 30); habits++) {
            Game game = somewhere(
                    Plays.withKeys(
                            Plays.without(
                                    start,
                                    Plays.forgetting(start.world().setup(), 6, dice)
                                            .forgotten()
                                            .toArray(Thing[]::new)),
                            dice.between(1, 3)),
                    dice);
            playInOnePlace(game, whenItComes(game, habits % 3 == 0 ? List.of(Command.WAIT) : anyHabit(dice)));
            caught += game.world().capture().count();
        }
        assertThat(caught).as("players who kept to their place until the end").isGreaterThan(12);
    }

    private static void assertCaught(Game game, Supplier<Command> player) {
        playInOnePlace(game, player);
        assertThat(game.world().capture().count()).isEqualTo(1);
    }

    @Test
    void settingTheMusicBoxDownAndTakingItUpAgain() {
        Game game = afterOpening(1, 1);
        game.tick(Command.of(Action.ITEM_3));
        assertCaught(
                game, whenItComes(game, List.of(new Command(0, 0, 0, 0, Set.of(Action.USE)), Command.WAIT, INTERACT)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 10, 25, 40, 59, 84})
    void workingADoorInItsFace(int everyTicks) {
        Game game = Scenario.of(Difficulty.HARD, """
                ##############
                #..@+.......C#
                #...+........#
                ##############
                """);
        assertCaught(game, () -> game.world().tick() % everyTicks == 0 ? INTERACT : Command.WAIT);
    }

    @Test
    void shuttingADoorAsSoonAsItOpens() {
        Game game = Scenario.of(Difficulty.HARD, """
                ##############
                #..@+.......C#
                #...+........#
                ##############
                """);
        assertCaught(game, () -> game.world().grid().tile(new Cell(4, 1)) == Tile.OPEN_DOOR ? INTERACT : Command.WAIT);
    }

    /** The runner watches it, and keeps to the far side. */
    @ParameterizedTest
    @ValueSource(strings = {"oo", "##"})
    void sprintingRoundSomething(String middle) {
        Game game = Scenario.of(Difficulty.HARD, """
                ############
                #..........#
                #..........#
                #....@.....#
                #....%s....#
                #..........#
                #..........#
                #C.........#
                ############
                """.formatted(middle));
        Point centre = new Point(6, 4.5);
        assertCaught(game, () -> {
            Pose pose = game.world().player().pose();
            double here = centre.headingTo(pose.at());
            double round = Angles.turn(here, game.world().creature().pose().at().headingTo(centre));
            Point next = centre.moved(here + Numbers.clamp(round, -20, 20), 1.6);
            return new Command(Math.abs(round) > 3 ? 1 : 0, 0, pose.turnTo(next), 0, Set.of(Action.SPRINT));
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"office", "ward", "baths"})
    void stayingInCover(String theme) {
        Game game = Scenario.of(
                Difficulty.HARD,
                theme,
                "#\n#C" + ".".repeat(40) + "\n" + "#".repeat(36) + ".....\n" + "#".repeat(36) + "...@h");
        Plays.repeat(game, new Command(1, 0, 0, 0, Set.of()), 1);
        assertThat(game.world().playerHidden()).isTrue();
        assertCaught(game, () -> Command.WAIT);
    }

    @Test
    void stayingInCoverThatIsWalledInByFurniture() {
        Game room = Scenario.of(Difficulty.HARD, "#\n#C" + ".".repeat(30) + "@...ppt\n#" + ".".repeat(35) + "pp.");
        Game game =
                Plays.placed(room, new Pose(room.world().player().pose().at().moved(0, 6), 0));
        game = Plays.with(game, "player", Copies.with(game.world().player(), "posture", Posture.still(0.45)));
        assertThat(game.world().playerHidden()).isTrue();
        assertCaught(game, () -> Command.WAIT);
    }

    @Test
    void creepingToAndFroInTheWard() {
        Game game = Scenario.of(
                Difficulty.HARD,
                "ward",
                "#\n#C" + ".".repeat(20) + "\n#..............@......" + "\n#.....................".repeat(4));
        assertCaught(game, () -> new Command(1, 0, 1.2, 0, Set.of(Action.CROUCH)));
    }

    @Test
    void sprintingInACircle() {
        Game game = Scenario.of(Difficulty.HARD, "#\n#C.........\n#....@.....\n" + "#..........\n".repeat(7));
        assertCaught(game, () -> new Command(1, 0, 2.2, 0, Set.of(Action.SPRINT)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 1500})
    void ridingTheLift(int everyTicks) {
        Game start = afterOpening(1, 3);
        Game game = Plays.placed(start, new Pose(start.world().lift().button().orElseThrow(), 0));
        assertCaught(
                game,
                () -> game.world().tick() % everyTicks == 0
                                || game.world().creature().mood().afterPlayer()
                        ? INTERACT
                        : Command.WAIT);
    }
}
