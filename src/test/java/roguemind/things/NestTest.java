package roguemind.things;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.autoplay.Pays;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Difficulty;
import roguemind.content.Thing;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.creature.Creature;
import roguemind.creature.Roaming;
import roguemind.game.Game;
import roguemind.maze.Distances;
import roguemind.maze.LeafSector;
import roguemind.rules.Hidden;
import roguemind.scenes.EasyChance;
import roguemind.testing.Plays;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Forgettable;
import roguemind.world.Guidance;
import roguemind.world.WorldView;
import roguemind.world.setup.Setup;
import roguemind.world.state.Capture;
import roguemind.world.state.Memories;
import roguemind.world.state.Outcome;

/** Robbing the creature, and forgetting it. */
class NestTest {
    private static final Command SHUT = Command.of(Action.CLOSE_EYES);
    private static final Command TAKE = Command.of(Action.INTERACT);

    private static Game opened(int seed, Thing... gone) {
        return Plays.longUnseen(Plays.until(
                Plays.setup(seed, Difficulty.NORMAL, 1, 96)
                        .withOpening(Setup.Opening.SHORT)
                        .withForgotten(List.of(gone)),
                game -> game.world().opening().over()));
    }

    private static Game atTheNest(Game game) {
        return Plays.placed(
                game, new Pose(game.world().memories().lost().get(0).place().at(), 0));
    }

    /** A pose from which shut eyes would forget the creature. */
    private static Optional<Game> behindItsWall(Game game) {
        WorldView world = game.world();
        Point creature = world.creature().pose().at();
        return Rect.around(creature, 9).cells().stream()
                .filter(world.grid()::bareFloor)
                .map(Cell::centre)
                .flatMap(at -> Side.ALL.stream().map(side -> new Pose(at, side.heading())))
                .filter(pose -> !Objects.equals(
                                world.grid().room(pose.cell()), world.grid().room(creature.cell()))
                        && Forgettable.behind(world, pose, 1).isPresent())
                .findFirst()
                .map(pose -> Plays.placed(game, pose));
    }

    private static Game withItAsleepInAPlainRoom(Game game) {
        WorldView world = game.world();
        Cell den = Hidden.cells(world, 40, Distances.FAR).stream()
                .filter(cell -> !world.kept().contains(world.grid().leaf(cell).area())
                        && world.grid().room(cell).cells() < 60)
                .findFirst()
                .orElseThrow();
        return Plays.with(game, "creature", Creature.State.at(0, new Pose(den.centre(), 0), new Roaming.Sleeping()));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void lostMemoriesLieInOneKeptRoomThatTheMapShowsOnceThreeAreLost(int seed) {
        Game game = opened(seed, Thing.DOORS, Thing.FEAR, Thing.SOUND);
        WorldView world = game.world();
        LeafSector nest =
                world.grid().leaf(world.keepsakes().nest().orElseThrow().at().cell());

        Plays.repeat(game, SHUT, 2.5);

        assertThat(world.grid().leaf(nest.area().corner())).isEqualTo(nest);
        assertThat(world.memories().lost())
                .hasSize(3)
                .allMatch(lost -> nest.area().contains(lost.place().at().cell()) && Guidance.onTheMap(world, lost));
        WorldView two = opened(seed, Thing.DOORS, Thing.FEAR).world();
        assertThat(two.memories().lost()).noneMatch(lost -> Guidance.onTheMap(two, lost));
    }

    @Test
    void itIsAlwaysOnThePlayersFloor() {
        Game game = Plays.until(
                Plays.setup(1, Difficulty.CALM, 2, 64),
                playing -> playing.world().player().floor() == 1);
        Plays.repeat(game, Command.WAIT, 1);
        assertThat(game.world().memories().lost())
                .isNotEmpty()
                .allMatch(lost -> lost.place().floor() == 1);
    }

    @Test
    void takingOneBackTakesASecondAndAHalfAndCallsItEvenInThePeaceAfterACapture() {
        Game robbing = atTheNest(opened(1, Thing.COLOUR, Thing.DOORS));
        Game game = Plays.with(
                robbing,
                "capture",
                new Capture(1, robbing.world().tick() - Capture.WAKE_TICKS - 1, false, Capture.Kind.IN_THE_OPEN));
        Memories.Lost first = game.world().memories().lost().get(0);

        game.tick(TAKE);
        assertThat(game.world().creature().mood().afterPlayer()).isTrue();
        assertThat(Plays.repeat(game, Command.WAIT, 89 / 60.0)).noneMatch(Event.MemoryFound.class::isInstance);
        assertThat(game.tick(Command.WAIT)).contains(new Event.MemoryFound(first.id()));
        assertThat(game.world().memories().forgotten()).hasSize(1);
        assertThat(Plays.repeat(game, Command.WAIT, 30)).contains(new Event.Caught());
    }

    @Test
    void walkingOffLeavesItLying() {
        Game game = atTheNest(opened(1, Thing.COLOUR));
        game.tick(TAKE);
        Game away = Plays.placed(game, game.world().keys().last().stance());
        assertThat(Plays.repeat(away, Command.WAIT, 3)).noneMatch(Event.MemoryFound.class::isInstance);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void shutEyesAtItsWallForgetItAndItsRoomForAMemoryAndItFormsAgainAtTheNestAMinuteLater(int seed) {
        Game game = behindItsWall(withItAsleepInAPlainRoom(opened(seed))).orElseThrow();
        WorldView world = game.world();
        Cell den = world.creature().pose().cell();

        List<Event> events = Plays.repeat(game, SHUT, 2);
        assertThat(events)
                .anyMatch(Event.CreatureForgotten.class::isInstance)
                .noneMatch(Event.WayMade.class::isInstance);
        assertThat(Plays.forgotten(events, 0)).anyMatch(area -> area.contains(den));
        assertThat(game.tick(Command.WAIT))
                .filteredOn(Event.MemoryLost.class::isInstance)
                .extracting("cause")
                .containsExactly(Memories.Cause.CREATURE);

        Game home = Plays.placed(game, world.keys().last().stance());
        Plays.repeat(home, Command.WAIT, 59);
        assertThat(home.world().creatureHere()).isFalse();
        while (!home.world().creatureHere()) {
            assertThat(home.world().tick() - world.tick()).isLessThan(Ticks.of(61));
            home.tick(Command.WAIT);
        }
        assertThat(home.world()
                        .creature()
                        .pose()
                        .at()
                        .distanceTo(
                                home.world().keepsakes().nest().orElseThrow().at()))
                .isLessThan(6);
    }

    @Test
    void itCannotBeForgottenInItsNestOrWithTheLastMemory() {
        Game game = opened(1, Thing.DOORS);
        Game atHome = Plays.with(
                game,
                "creature",
                Creature.State.at(
                        0,
                        new Pose(game.world().keepsakes().nest().orElseThrow().at(), 0),
                        new Roaming.Sleeping()));
        assertThat(behindItsWall(atHome)).isEmpty();

        Game last = Plays.holding(behindItsWall(withItAsleepInAPlainRoom(game)).orElseThrow(), 1);
        assertThat(Plays.repeat(last, SHUT, 2)).noneMatch(Event.CreatureForgotten.class::isInstance);
    }

    @Test
    void itIsTooLateOnceItHasReachedThePlayersRoomAndTheWallOpensInstead() {
        Game begun = behindItsWall(withItAsleepInAPlainRoom(opened(1))).orElseThrow();
        Plays.repeat(begun, SHUT, 1);
        Game game = Plays.with(
                begun, "creature", Creature.State.at(0, begun.world().player().pose(), new Roaming.Sleeping()));

        assertThat(Plays.repeat(game, SHUT, 3))
                .anyMatch(Event.WayMade.class::isInstance)
                .noneMatch(Event.CreatureForgotten.class::isInstance);
    }

    /** The walks between are spared, which only favours the player. */
    @Test
    void forgettingItAndRobbingItByTurnsIsNoImmunity() {
        Game game = opened(2);
        int forgotten = 0;
        for (int round = 0; round < 6; round++) {
            game = behindItsWall(withItAsleepInAPlainRoom(game)).orElseThrow();
            forgotten +=
                    Plays.repeat(game, SHUT, 2).stream().anyMatch(Event.CreatureForgotten.class::isInstance) ? 1 : 0;
            Plays.repeat(game, Command.WAIT, 0.5);
            game = atTheNest(game);
            game.tick(TAKE);

            assertThat(game.world().creatureHere())
                    .as("it is back before the memory is")
                    .isTrue();
            assertThat(game.world().creature().mood())
                    .matches(mood -> mood.afterPlayer() || mood instanceof Roaming.Drawn);
            Plays.repeat(game, Command.WAIT, 1.5);
        }
        assertThat(forgotten).isEqualTo(6);
        assertThat(Plays.repeat(game, Command.WAIT, 120)).contains(new Event.Caught());
    }

    @Test
    void mostRunsStandItBehindBarsOrAWallThatThePlayerFacesBeforeTheLastKey() {
        assertThat(IntStream.range(0, 6).mapToObj(seed -> {
                    Playthrough run =
                            new Playthrough(Plays.CONTENT, Plays.setup(seed), Style.EXPLORER, true, Pays.NEVER);
                    Game game = Plays.until(
                            run,
                            playing -> playing.world().act().hasAllKeys()
                                    || playing.world().outcome() != Outcome.PLAYING);
                    return ((EasyChance.State) game.snapshot().parts().get("easy-chance")).met();
                }))
                .filteredOn(met -> met > 0)
                .hasSizeGreaterThan(3);
    }
}
