package roguemind.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Difficulty;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.creature.Chasing;
import roguemind.creature.Creature;
import roguemind.creature.Diverted;
import roguemind.creature.Roaming;
import roguemind.game.Game;
import roguemind.game.Snapshot;
import roguemind.items.MusicBox;
import roguemind.maze.Distances;
import roguemind.maze.Door;
import roguemind.maze.Feet;
import roguemind.maze.LeafSector;
import roguemind.maze.Room;
import roguemind.maze.Sight;
import roguemind.rules.creature.Director;
import roguemind.story.Caption;
import roguemind.testing.Copies;
import roguemind.testing.Plays;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Guidance;
import roguemind.world.WorldView;
import roguemind.world.setup.KnotChoice;
import roguemind.world.state.DoorKeys;

class ScenesTest {
    private static final Map<Integer, Trip> TRIPS = new HashMap<>();

    /** Three moments of the explorer's way home. The last is the tick before it steps in, with the command that takes it there. */
    private record Trip(Snapshot withEveryKey, Snapshot nearHome, Snapshot onTheThreshold, Command stepIn) {}

    private static Trip trip(int seed) {
        return TRIPS.computeIfAbsent(seed, ScenesTest::play);
    }

    private static Trip play(int seed) {
        Playthrough run =
                new Playthrough(Plays.CONTENT, Plays.setup(seed, Difficulty.CALM, 1, 64), Style.EXPLORER, true);
        WorldView world = run.game().world();
        Snapshot withEveryKey =
                Plays.until(run, game -> world.keys().found() == DoorKeys.COUNT).snapshot();
        Snapshot nearHome = Plays.until(
                        run,
                        game -> !world.playerIn(Room.Kind.KEY)
                                && world.knotHere().isEmpty()
                                && playerAt(game).distanceTo(world.keys().doorstep()) < 20)
                .snapshot();
        Rect home = home(run.game());
        while (true) {
            Snapshot before = Plays.until(run, game -> home.distanceTo(playerAt(game)) < 0.2)
                    .snapshot();
            Command command = run.step();
            if (world.playerIn(Room.Kind.START)) {
                return new Trip(withEveryKey, nearHome, before, command);
            }
        }
    }

    private static Rect home(Game game) {
        return game.world().grid().leaf(game.world().keys().doorstep().cell()).area();
    }

    private static Point creatureAt(Game game) {
        return game.world().creature().pose().at();
    }

    /** The same run, with the creature idle at some point. */
    private static Game withCreatureAt(Game game, Point at) {
        return Plays.longUnseen(Plays.with(
                game,
                "creature",
                Creature.State.at(
                        game.world().creature().floor(), new Pose(at, 0), Roaming.Wandering.from(at.cell()))));
    }

    private static Point playerAt(Game game) {
        return game.world().player().pose().at();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void aFarKeyShutsItsDoorAndTheRoomOutsideIsAnotherByTheTimeThePlayerTurnsBack(int seed) {
        Game game = Plays.until(
                Plays.setup(seed, Difficulty.CALM, 1, 64).withKnots(KnotChoice.NONE),
                playing -> playing.world().keys().found() == 2);
        LeafSector keyRoom = game.world().grid().leaf(playerAt(game).cell());
        Door door = game.world().floor().doorsOf(playerAt(game)).get(0);
        Cell outside = door.doorway().thresholds().stream()
                .map(Rect::corner)
                .filter(cell -> !keyRoom.area().contains(cell))
                .findFirst()
                .orElseThrow();
        LeafSector before = game.world().grid().leaf(outside);
        assertThat(door.open()).isFalse();

        Plays.repeat(game, Command.WAIT, 3);

        assertThat(game.world().grid().leaf(outside)).isNotSameAs(before);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void homeWithEveryKeyTheDoorSlamsAndTheCreatureIsLeftToPoundOnIt(int seed) {
        Game arriving = new Game(trip(seed).onTheThreshold(), Plays.CONTENT);
        Game game =
                withCreatureAt(arriving, arriving.world().keys().last().stance().at());
        List<Door> doors = game.world().floor().doorsOf(game.world().keys().doorstep());

        List<Event> events = new ArrayList<>(game.tick(trip(seed).stepIn()));
        while (doors.stream().anyMatch(door -> door.doorway().cells().overlaps(Feet.under(playerAt(game))))) {
            assertThat(events).as("with the player in the doorway").doesNotContain(new Event.DoorSlammed());
            events = game.tick(Plays.toward(game, game.world().keys().doorstep().cell()));
        }

        assertThat(events).containsOnlyOnce(new Event.DoorSlammed());
        assertThat(game.world().playerIn(Room.Kind.START)).isTrue();
        assertThat(doors).isNotEmpty().noneMatch(Door::open);
        assertThat(game.world().creature().mood()).isInstanceOf(Diverted.Pounding.class);
        assertThat(Plays.repeat(game, Command.WAIT, 20)).doesNotContain(new Event.DoorSlammed(), new Event.Caught());
        assertThat(game.story().captions()).extracting(Caption::name).contains("pounding");
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theDoorStaysOpenWhileTheCreatureIsInTheRoomOrTheDoorway(int seed) {
        Game arriving = new Game(trip(seed).onTheThreshold(), Plays.CONTENT);
        Point doorstep = arriving.world().keys().doorstep();
        Game inside = Plays.placed(arriving, new Pose(doorstep, 0));
        Point doorway = arriving.world()
                .floor()
                .doorsOf(doorstep)
                .get(0)
                .doorway()
                .cells()
                .centre();

        for (Point at : List.of(playerAt(arriving).moved(playerAt(arriving).headingTo(doorstep), 1), doorway)) {
            Game game = withCreatureAt(inside, at);
            assertThat(game.tick(Command.WAIT)).as("with it at %s", at).doesNotContain(new Event.DoorSlammed());
            assertThat(game.world().floor().doorsOf(doorstep)).anyMatch(Door::open);
        }
    }

    /** Only this scene makes it cry out with no sight of the player. It waits for 15 s of quiet, and acts on the second. */
    @ParameterizedTest
    @MethodSource("seeds")
    void nearHomeWithEveryKeyTheCreatureComesOutBehindThePlayerAndCriesOutUnseeing(int seed) {
        Game near = huntedNearHome(seed);
        Point home = near.world().keys().doorstep();
        Game farOff = withCreatureAt(
                near,
                hiddenCells(near.world(), 17, Distances.FAR)
                        .max(Comparator.comparingInt(near.world().distances()::to))
                        .orElseThrow()
                        .centre());

        Game tooSoon = onTheSecondAfterQuiet(farOff, Ticks.of(15));
        assertThat(tooSoon.world().creature().mood().afterPlayer()).isFalse();

        Game game = onTheSecondAfterQuiet(farOff, Ticks.of(15) + 1);
        if (hiddenCells(game.world(), 8, 16)
                .noneMatch(
                        cell -> cell.centre().distanceTo(home) > playerAt(game).distanceTo(home))) {
            assertThat(game.world().creature().mood())
                    .as("with nowhere to come out")
                    .isEqualTo(new Roaming.Drawn(playerAt(game).cell()));
            return;
        }
        assertThat(game.world().creature().mood()).isInstanceOf(Chasing.Noticing.class);
        assertThat(Sight.clear(game.world().grid(), playerAt(game), creatureAt(game)))
                .isFalse();
        assertThat(game.world().stepsToCreature()).isBetween(8, 16);
        assertThat(creatureAt(game).distanceTo(home))
                .isGreaterThan(playerAt(game).distanceTo(home));
    }

    private static Stream<Cell> hiddenCells(WorldView world, int leastSteps, int mostSteps) {
        return world.distances().between(leastSteps, mostSteps).stream()
                .filter(cell -> world.grid().bareFloor(cell)
                        && !world.grid().leaf(cell).landmark()
                        && Rect.of(cell)
                                .grown(1)
                                .all(each -> !world.potentiallyVisible().reaches(each)));
    }

    /** Plays the first tick of the next second, as if the last hunt had ended so long before it and no music box were playing. */
    private static Game onTheSecondAfterQuiet(Game game, int quietTicks) {
        int second = (game.world().tick() / Ticks.PER_SECOND + 1) * Ticks.PER_SECOND;
        Snapshot state = game.snapshot();
        Map<String, Object> parts = new HashMap<>(state.parts());
        parts.remove(MusicBox.NAME);
        Director.State director = Copies.with((Director.State) parts.get("director"), "hunting", false);
        director = Copies.with(director, "anchoredAt", second);
        parts.put("director", Copies.with(director, "quietSince", second - quietTicks));
        Game quiet = new Game(new Snapshot(Copies.with(state.world(), "tick", second - 1), parts), Plays.CONTENT);
        quiet.tick(Command.WAIT);
        return quiet;
    }

    /** Nobody waits there for a minute without that. By then it has shown its new sense. */
    private static Game huntedNearHome(int seed) {
        Game game = new Game(trip(seed).nearHome(), Plays.CONTENT);
        int deadline = game.world().tick() + Ticks.of(60);
        while (!game.world().creature().mood().afterPlayer() && game.world().tick() < deadline) {
            game.tick(Command.WAIT);
        }
        assertThat(game.world().creature().mood().afterPlayer()).isTrue();
        return game;
    }

    static IntStream seeds() {
        return IntStream.rangeClosed(1, Integer.getInteger("seeds", 10));
    }

    @Test
    void theNeedlePointsStraightHomeAndAfterALongSearchAlongTheWay() {
        Game game = new Game(trip(1).withEveryKey(), Plays.CONTENT);
        Point home = game.world().keys().doorstep();
        assertThat(Guidance.needle(game.world())).isEqualTo(playerAt(game).headingTo(home));

        Game lost = Plays.with(game, "tick", game.world().tick() + Ticks.of(600));
        lost.tick(Command.WAIT);
        double needle = Guidance.needle(lost.world());

        assertThat(needle).isNotEqualTo(playerAt(lost).headingTo(home));
        assertThat(lost.world().distances().wayBack(home.cell()))
                .anyMatch(cell -> playerAt(lost).headingTo(cell.centre()) == needle
                        && Sight.clear(lost.world().grid(), playerAt(lost), cell.centre()));
    }
}
