package roguemind.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import roguemind.autoplay.Explorer;
import roguemind.autoplay.Pays;
import roguemind.autoplay.Style;
import roguemind.content.Difficulty;
import roguemind.content.Thing;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.creature.Chasing;
import roguemind.creature.Creature;
import roguemind.creature.Diverted;
import roguemind.creature.Roaming;
import roguemind.game.Game;
import roguemind.items.MusicBox;
import roguemind.maze.Feet;
import roguemind.maze.Grid;
import roguemind.maze.Room;
import roguemind.render.Renderer;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.rules.Hidden;
import roguemind.save.SaveText;
import roguemind.testing.Copies;
import roguemind.testing.Moments;
import roguemind.testing.Plays;
import roguemind.world.Act;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Forgettable;
import roguemind.world.Target;
import roguemind.world.setup.KnotChoice;
import roguemind.world.setup.Setup;
import roguemind.world.state.DoorKey;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.Flood;
import roguemind.world.state.Outcome;

/** The last locks, with the creature waiting. */
class DoorGuardTest {
    private static final Command TURN_KEY = Command.of(Action.INTERACT);
    private static final Moments<Setup> SHOWN = new Moments<>(setup -> {
        Game game = withEveryKey(setup);
        game = Plays.placed(game, game.world().keys().last().stance());
        for (int ticks = 0; game.world().act() == Act.FLOOD; ticks++) {
            assertThat(ticks).isLessThan(Ticks.of(120));
            game.tick(Plays.toward(game, game.world().keys().doorstep().cell()));
        }
        return game;
    });

    static IntStream seeds() {
        return IntStream.rangeClosed(1, Integer.getInteger("seeds", 6));
    }

    private static Setup setup(int seed, Difficulty difficulty, int floors) {
        return Plays.setup(seed, difficulty, floors, 64)
                .withKnots(KnotChoice.NONE)
                .withOpening(Setup.Opening.SHORT);
    }

    /** With one lock open, and no item. */
    private static Game withEveryKey(Setup setup) {
        Game game = Plays.with(Plays.afterOpening(setup), "pickups", List.of());
        for (DoorKey key : game.world().keys().left()) {
            game = Plays.with(
                    game, "keys", game.world().keys().taken(key, game.world().tick()));
        }
        return Plays.longUnseen(
                Plays.with(game, "inventory", Copies.with(game.world().inventory(), "slots", List.of())));
    }

    private static Game shown(int seed, Difficulty difficulty) {
        return SHOWN.get(setup(seed, difficulty, 1));
    }

    /** The explorer plays until something is true, or the run is over. */
    private static void play(Game game, Predicate<Game> done) {
        Explorer explorer = new Explorer(game.world(), game.story(), Style.EXPLORER, false, Pays.NEVER);
        for (int ticks = 0; !done.test(game) && game.world().outcome() == Outcome.PLAYING; ticks++) {
            assertThat(ticks)
                    .as(
                            "ticks, with the player at %s and the creature %s",
                            game.world().player().pose(),
                            game.world().creature().mood())
                    .isLessThan(Ticks.of(400));
            game.tick(explorer.next());
        }
    }

    private static Game atTheLocks(Game game) {
        DoorKeys keys = game.world().keys();
        Game there = Plays.placed(
                game,
                new Pose(keys.doorstep(), keys.doorstep().headingTo(keys.door().at())));
        there.tick(Command.WAIT);
        return there;
    }

    private static double metresFromTheLocks(Game game) {
        return game.world()
                .creature()
                .pose()
                .at()
                .distanceTo(game.world().keys().doorstep());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aPlayerWhoWalksHomeSeesItAtTheLocksBeforeItTurns(int seed) {
        Game game = shown(seed, Difficulty.NORMAL);
        assertThat(game.world()
                        .grid()
                        .room(game.world().creature().pose().cell())
                        .kind())
                .isEqualTo(Room.Kind.START);
        assertThat(game.story().hasSaid("door.guarded")).isTrue();
        assertThat(Plays.repeat(game, Command.WAIT, 2.9)).doesNotContain(new Event.CreatureNoticed());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aPlayerWhoComesUpByTheLiftFindsItThereToo(int seed) {
        Game start = withEveryKey(setup(seed, Difficulty.NORMAL, 2));
        Pose button = new Pose(start.world().lift().button().orElseThrow(), 0);
        Game game = Plays.with(start, "player", start.world().player().movedTo(1, button));
        play(game, run -> run.world().act() == Act.DOOR);
        assertItComesBeforeTheDoorCanOpen(game);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aPlayerWhoGetsHomeFirstAsByALinkIsFollowedInTime(int seed) {
        Game start = withEveryKey(setup(seed, Difficulty.NORMAL, 1));
        Game game = Plays.placed(start, new Pose(start.world().keys().doorstep(), 0));
        game.tick(Command.WAIT);
        assertItComesBeforeTheDoorCanOpen(game);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void whoeverOutrunsItIsToldThatTheDoorIsClear(int seed) {
        Game game = shown(seed, Difficulty.NORMAL);
        assertThat(game.story().hasSaid("door.clear")).isFalse();
        play(game, run -> run.world().events().contains(new Event.HuntEnded()));
        assertThat(game.story().hasSaid("door.clear")).isEqualTo(!game.world().playerCaught());
    }

    @Test
    void aRunnerIsToldWhenTheyAreFarEnoughAndNoSooner() {
        List<Game> told =
                seeds().mapToObj(seed -> shown(seed, Difficulty.NORMAL)).toList();
        told.forEach(game -> play(game, run -> run.story().hasSaid("door.far-enough")));
        assertThat(told)
                .filteredOn(game -> game.story().hasSaid("door.far-enough"))
                .isNotEmpty()
                .allSatisfy(game -> assertThat(game.world()
                                .player()
                                .pose()
                                .at()
                                .distanceTo(game.world().keys().doorstep()))
                        .isGreaterThanOrEqualTo(20));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void whileItIsBeingForgottenEvenAHunterCoversOnlyAThirdOfTheGround(int seed) {
        Game facing = facingItNextDoor(Plays.holding(shown(seed, Difficulty.NORMAL), 2));
        Pose start = facing.world().creature().pose();
        Game game = Plays.with(
                facing,
                "creature",
                Creature.State.at(
                        0,
                        start,
                        new Chasing.Hunting(
                                facing.world().player().pose().cell(),
                                facing.world().tick())));
        Plays.repeat(game, Command.of(Action.CLOSE_EYES), 1.5);
        assertThat(game.world().creature().pose().at().distanceTo(start.at())).isLessThan(2.5);
        assertThat(Plays.repeat(game, Command.of(Action.CLOSE_EYES), 1))
                .anyMatch(Event.CreatureForgotten.class::isInstance);
    }

    @Test
    void aMusicBoxHoldsItOnlyUntilTheDoorBeginsToOpen() {
        // Under water it would hear nothing.
        Game shown = Plays.without(shown(1, Difficulty.NORMAL), Thing.WATER);
        Point far = Hidden.cells(shown.world(), 25, 40).get(0).centre();
        Game lured = Plays.with(
                shown, "creature", Creature.State.at(0, new Pose(far, 0), Roaming.Wandering.from(far.cell())));
        Game game = atTheLocks(Plays.withPart(
                lured,
                MusicBox.NAME,
                new MusicBox.State(Optional.of(
                        new MusicBox.Tune(new Place(0, far), lured.world().tick() + Ticks.of(60), true)))));
        game.tick(TURN_KEY);
        Plays.repeat(game, Command.WAIT, 7);

        assertThat(game.world().creature().mood()).isInstanceOf(Diverted.Charmed.class);
        Plays.repeat(game, Command.WAIT, 4);
        assertThat(game.world().creature().mood()).isInstanceOf(Diverted.Pounding.class);
    }

    /** Two locks and the door take 13 s. */
    private static void assertItComesBeforeTheDoorCanOpen(Game game) {
        assertThat(game.world().act()).isEqualTo(Act.DOOR);
        for (int ticks = 0;
                metresFromTheLocks(game) > 6 && !game.world().creature().mood().afterPlayer();
                ticks++) {
            assertThat(ticks)
                    .as("ticks before it came, from %.0f m", metresFromTheLocks(game))
                    .isLessThan(Ticks.of(13));
            game.tick(Command.WAIT);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"NORMAL", "HARD"})
    void luringWinsItWithOneMemoryAndNoItem(Difficulty difficulty) {
        List<Game> runs = seeds().mapToObj(seed -> Plays.holding(shown(seed, Difficulty.NORMAL), 1))
                .map(game -> Plays.with(game, "setup", Copies.with(game.world().setup(), "difficulty", difficulty)))
                .toList();
        runs.forEach(game -> play(game, run -> false));
        // With one memory a capture ends the run, and none can be paid.
        assertThat(runs)
                .filteredOn(game -> game.world().outcome() == Outcome.ESCAPED)
                .hasSizeGreaterThanOrEqualTo(runs.size() / 2);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void thereIsARoomNextDoorInWhichForgettingItWinsWithTwoMemories(int seed) {
        Game game = facingItNextDoor(Plays.holding(shown(seed, Difficulty.NORMAL), 2));
        assertThat(Plays.repeat(game, Command.of(Action.CLOSE_EYES), 2.5))
                .anyMatch(Event.CreatureForgotten.class::isInstance);
        Plays.repeat(game, Command.WAIT, 0.5);
        assertThat(game.world().memories().held()).hasSize(1);
        Game waiting = new Game(game.snapshot(), Plays.CONTENT);
        Plays.repeat(waiting, Command.WAIT, 13);
        assertThat(waiting.world().creatureHere()).isFalse();
        Plays.repeat(waiting, Command.WAIT, 4);
        assertThat(waiting.world().creatureHere()).isTrue();
        play(game, run -> false);
        assertThat(game.world().outcome()).isEqualTo(Outcome.ESCAPED);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aDoorThatIsShutInItsFaceHoldsItLongEnoughToBeForgotten(int seed) {
        Game start = Plays.without(shown(seed, Difficulty.NORMAL));
        Point doorstep = start.world().keys().doorstep();
        Point doorway =
                start.world().floor().doorsOf(doorstep).get(0).doorway().cells().centre();
        double out = Side.nearest(start.world().keys().door().heading()).heading();
        Game game = Plays.placed(start, new Pose(doorway.moved(out, -1.6), out));
        game = Plays.with(
                game,
                "creature",
                Creature.State.at(
                        0,
                        new Pose(doorway.moved(out, 2.5), out + 180),
                        new Chasing.Hunting(doorway.cell(), game.world().tick())));
        game.tick(Command.WAIT);
        game.tick(Command.of(Action.INTERACT));
        Plays.repeat(game, Command.WAIT, 0.5);
        assertThat(Plays.repeat(game, Command.of(Action.CLOSE_EYES), 2.2))
                .anyMatch(Event.CreatureForgotten.class::isInstance);
    }

    @Test
    void whereItWasForgottenInOneRunIsNotCarriedIntoThePictureOfAnother() {
        Renderer used = new Renderer(new Picture(160, 90), Plays.CONTENT);
        Game game = facingItNextDoor(Plays.holding(shown(1, Difficulty.NORMAL), 2));
        Plays.repeat(game, Command.of(Action.CLOSE_EYES), 2.5);
        used.draw(game.world(), game.story(), ViewOptions.DEFAULT);
        Plays.repeat(game, Command.WAIT, 0.5);
        // From here its figure is off to a side, where the first run would have drawn it behind the wall.
        Pose pose = game.world().player().pose();
        Game other = Plays.placed(game, new Pose(pose.at(), Angles.wrap(pose.heading() + 35)));
        Renderer fresh = new Renderer(new Picture(160, 90), Plays.CONTENT);
        Plays.repeat(other, Command.WAIT, 0.1);

        used.drawBuilding(other.world(), ViewOptions.DEFAULT, 0);
        fresh.drawBuilding(other.world(), ViewOptions.DEFAULT, 0);

        assertThat(used.picture().pixels).isEqualTo(fresh.picture().pixels);
    }

    /** The creature stands in a room that is not kept, and the player faces it through a wall of the start room. */
    private static Game facingItNextDoor(Game start) {
        Grid grid = start.world().grid();
        Rect home = Objects.requireNonNull(
                        grid.leaf(start.world().keys().doorstep().cell()))
                .area();
        for (Cell cell : Lists.only(home.cells(), grid::bareFloor)) {
            for (Side side : Side.ALL) {
                Cell beyond = cell.step(side, 4);
                Pose pose = new Pose(cell.centre(), side.heading());
                if (grid.bounds().contains(beyond)
                        && grid.bareFloor(beyond)
                        && !home.contains(beyond)
                        && Forgettable.behind(start.world(), beyond, pose, 2).isPresent()) {
                    Game game = Plays.placed(start, pose);
                    game = Plays.with(
                            game,
                            "creature",
                            Creature.State.at(
                                    0,
                                    new Pose(beyond.centre(), side.heading()),
                                    new Diverted.Pouncing(beyond, game.world().tick() + Ticks.of(5))));
                    return game;
                }
            }
        }
        throw new AssertionError("every room next to home is kept");
    }

    @Test
    void onCalmItStepsAsideAndAtOnePressEachLockTakesFourSecondsAndTheDoorFive() {
        Game waiting = shown(1, Difficulty.CALM);
        Plays.repeat(waiting, Command.WAIT, 4);
        assertThat(metresFromTheLocks(waiting)).isGreaterThan(2.5);
        Game game = atTheLocks(waiting);
        game.tick(TURN_KEY);
        for (int lock = 2; lock <= DoorKeys.COUNT; lock++) {
            assertThat(Plays.repeat(game, Command.WAIT, 3.8)).doesNotContain(new Event.LockOpened());
            assertThat(Plays.repeat(game, Command.WAIT, 0.25)).contains(new Event.LockOpened());
        }
        assertThat(Plays.repeat(game, Command.WAIT, 4.8)).doesNotContain(new Event.Escaped());
        assertThat(Plays.repeat(game, Command.WAIT, 0.2)).contains(new Event.Escaped());
    }

    @Test
    void onCalmNobodyIsToldToLureIt() {
        Game game = shown(1, Difficulty.CALM);
        Plays.repeat(game, Command.WAIT, 80);

        assertThat(List.of("door.oblique", "door.plain", "door.too-near")).noneMatch(game.story()::hasSaid);
    }

    @Test
    void onceItIsUnlockedTheDoorOpensWithNobodyAtItAndWaits() {
        Game game = atTheLocks(shown(1, Difficulty.CALM));
        game.tick(TURN_KEY);
        Plays.repeat(game, Command.WAIT, 8.1);
        Plays.repeat(game, new Command(-1, 0, 0, 0, Set.of()), 1.5);
        assertThat(Plays.repeat(game, Command.WAIT, 20)).doesNotContain(new Event.Escaped());
        assertThat(Plays.repeat(game, new Command(1, 0, 0, 0, Set.of()), 1.2)).contains(new Event.Escaped());
    }

    @Test
    void atTheLastLocksBrickGivesNothingBack() {
        Game game = atTheLocks(Plays.without(shown(1, Difficulty.CALM), Thing.WATER));
        assertThat(game.world().playerIn(Room.Kind.START)).isTrue();
        assertThat(game.world().flood().metres()).isZero();
    }

    @Test
    void whereverALockIsOfferedAPressTurnsIt() {
        Game start = shown(1, Difficulty.CALM);
        Dice dice = new Dice(1);
        int offered = 0;
        for (int i = 0; i < 150; i++) {
            Point at = start.world().keys().doorstep().moved(dice.range(0, 360), dice.range(0, 3));
            if (Feet.fitsPlayer(start.world().grid(), at)) {
                Game game = Plays.placed(start, new Pose(at, dice.range(0, 360)));
                game.tick(Command.WAIT);
                if (game.world().perceived().target() instanceof Target.SealedDoor) {
                    offered++;
                    game.tick(TURN_KEY);
                    game.tick(Command.WAIT);
                    assertThat(game.world().keys().turningSince()).isPresent();
                }
            }
        }
        assertThat(offered).isGreaterThan(10);
    }

    @Test
    void aLockTurnsOnThroughASaveButNotForSomeoneWhoTurnsOrWalksAway() {
        Game turning = atTheLocks(shown(1, Difficulty.CALM));
        turning.tick(TURN_KEY);
        Plays.repeat(turning, Command.WAIT, 2);
        String saved = SaveText.of(turning);
        assertThat(Plays.repeat(SaveText.open(saved), Command.WAIT, 2.1)).contains(new Event.LockOpened());
        for (Command away : List.of(new Command(0, 0, 3, 0, Set.of()), new Command(-1, 0, 0, 0, Set.of()))) {
            Game game = SaveText.open(saved);
            Plays.repeat(game, away, 1.5);
            assertThat(Plays.repeat(atTheLocks(game), Command.WAIT, 5)).doesNotContain(new Event.LockOpened());
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aCaptureWakesThePlayerNearByWithTheLocksStillTurnedAndTheWaterNoHigher(int seed) {
        Game shown = shown(seed, Difficulty.NORMAL);
        Game game = atTheLocks(Plays.with(shown, "keys", shown.world().keys().unlocked()));
        Flood water = game.snapshot().world().flood();
        for (int ticks = 0; !game.tick(Command.WAIT).contains(new Event.Woke()); ticks++) {
            assertThat(ticks).isLessThan(Ticks.of(20));
        }
        assertThat(game.world().keys().locksOpen()).isEqualTo(2);
        assertThat(game.world().distances().to(game.world().keys().doorstep().cell()))
                .isBetween(15, 45);
        Plays.repeat(game, Command.WAIT, 5);
        assertThat(game.snapshot().world().flood().risen()).isEqualTo(water.risen());
    }
}
