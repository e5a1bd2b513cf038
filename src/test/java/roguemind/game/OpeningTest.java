package roguemind.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import roguemind.autoplay.Explorer;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Difficulty;
import roguemind.content.Thing;
import roguemind.core.Dice;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.FloodFill;
import roguemind.core.geometry.Pose;
import roguemind.maze.Door;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.Placement;
import roguemind.maze.Room;
import roguemind.maze.Tile;
import roguemind.memory.RememberedRoom;
import roguemind.testing.Plays;
import roguemind.testing.Views;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.WorldView;
import roguemind.world.setup.Setup;
import roguemind.world.state.Outcome;

class OpeningTest {
    private static final Command SHUT = Command.of(Action.CLOSE_EYES);

    @Test
    void walkingStraightAheadAndPressingInteractOpensTheFirstLockAndTheLoneDoor() {
        Game game = new Game(Plays.setup("first"), Plays.CONTENT);
        Door lone = game.world().floor().doorsOf(game.world().keys().doorstep()).get(0);
        assertThat(game.world().grid().tile(lone.doorway().cells().corner())).isEqualTo(Tile.SEALED);

        Plays.repeat(game, new Command(1, 0, 0, 0, Set.of(Action.INTERACT)), 3);

        assertThat(game.world().keys().locksOpen()).isEqualTo(1);
        assertThat(game.world().grid().tile(lone.doorway().cells().corner())).isEqualTo(Tile.OPEN_DOOR);
        assertThat(game.world().outcome()).isEqualTo(Outcome.PLAYING);
    }

    private static Game unlocked(Object seed, Setup.Opening opening) {
        Game game = new Game(Plays.setup(seed, Difficulty.CALM, 1, 64).withOpening(opening), Plays.CONTENT);
        Explorer explorer = new Explorer(game.world(), game.story(), Style.EXPLORER, false);
        while (game.world().keys().locksOpen() == 0) {
            assertThat(game.world().tick()).isLessThan(Ticks.of(30));
            game.tick(explorer.next());
        }
        return game;
    }

    private static List<Cell> reachable(Game game) {
        Grid grid = game.world().grid();
        return FloodFill.from(
                grid.bounds(),
                List.of(game.world().player().pose().cell()),
                cell -> grid.tile(cell).free());
    }

    @Property(tries = 20, seed = "1")
    void itIsSealedUntilAWayIsMadeAndWhereverThatIsItCostsOneMemoryAtMostAndNothingIsLeftCutOff(@ForAll int seed) {
        Dice dice = new Dice(seed);
        Game game = unlocked(seed, Setup.Opening.FULL);
        assertThat(reachable(game)).allMatch(game.world().opening().wing()::holds);

        for (int tries = 0; !game.world().opening().over(); tries++) {
            assertThat(tries).isLessThan(40);
            game = Plays.placed(
                    game,
                    new Pose(
                            dice.pick(reachable(game).stream()
                                            .filter(game.world().grid()::bareFloor)
                                            .toList())
                                    .centre(),
                            dice.range(0, 360)));
            Plays.repeat(game, SHUT, 2);
            game.tick(Command.WAIT);
        }

        assertThat(game.world().memories().forgotten()).isSubsetOf(Thing.FURNITURE);
        assertThat(Views.cutOff(
                        game.world(),
                        game.world().floor(),
                        game.world().player().pose().cell()))
                .isEmpty();
    }

    @Property(tries = 12, seed = "2")
    void theCreatureCannotBeMissedAndTheFirstRoomHangsInTheHallThatHasTakenItsPlace(@ForAll int seed) {
        Game game = Plays.until(Plays.setup(seed), playing -> Plays.happened(playing, Event.Afterimage.class));
        RememberedRoom drawn = game.world().afterimage().orElseThrow().room();
        Room there =
                game.world().grid().leaf(drawn.area().centre().cell()).rooms().get(0);

        assertThat(there.bounds()).isEqualTo(game.world().opening().wing().hall());
        assertThat(there.cells()).isGreaterThan(3 * drawn.area().grown(-1).area());
        assertThat(drawn.props()).anyMatch(Placement::takesFloor);
        assertThat(game.world().keepsakes().firstSighting()).isPresent();
        assertThat(game.story().tally().hunts()).isZero();
        assertThat(game.world().tick()).isLessThan(Ticks.of(75));
    }

    @Test
    void itsRoomsDifferFromSeedToSeed() {
        assertThat(IntStream.range(0, 12)
                        .mapToObj(seed -> unlocked(seed, Setup.Opening.FULL))
                        .map(game -> reachable(game).size())
                        .distinct())
                .hasSizeGreaterThan(8);
    }

    @Property(tries = 5, seed = "3")
    void theShortOneEndsWithTheFirstLockAndChangesOnlyItsOwnRooms(@ForAll int seed) {
        WorldView full = unlocked(seed, Setup.Opening.FULL).world();
        Game brief = unlocked(seed, Setup.Opening.SHORT);
        WorldView fresh = new Game(brief.world().setup(), Plays.CONTENT).world();

        assertThat(brief.world().opening().over()).isTrue();
        assertThat(Views.cutOff(
                        brief.world(),
                        brief.world().floor(),
                        brief.world().player().pose().cell()))
                .isEmpty();
        assertThat(fresh.pickups()).isEqualTo(full.pickups());
        assertThat(fresh.grid().bounds().cells())
                .filteredOn(cell -> !full.opening().wing().holds(cell))
                .allMatch(cell -> fresh.grid().tile(cell) == full.grid().tile(cell));
    }

    /** Shut eyes open any wall, so a blind replay may blunder out. To play it is to go its way: past the cage, and on to its end. */
    @ParameterizedTest
    @EnumSource
    void oneSeedsKeystrokesMirroredOrNotDoNotPlayAnothers(Setup.Opening opening) {
        int seeds = Integer.getInteger("seeds", 4);
        int played = 0;
        Predicate<Game> out = game -> !game.world()
                .opening()
                .wing()
                .holds(game.world().player().pose().cell());
        for (int seed = 0; seed < seeds; seed++) {
            Playthrough run =
                    new Playthrough(Plays.CONTENT, Plays.setup(seed).withOpening(opening), Style.EXPLORER, true);
            List<Command> keys = new ArrayList<>();
            while (!out.test(run.game())) {
                keys.add(run.step());
            }
            for (int mirror : List.of(1, -1)) {
                Game other = new Game(Plays.setup(seed + 1).withOpening(opening), Plays.CONTENT);
                boolean deadEnd = opening == Setup.Opening.SHORT;
                for (Command key : keys) {
                    other.tick(new Command(
                            key.forward(), mirror * key.strafe(), mirror * key.turn(), key.pitch(), key.actions()));
                    deadEnd |= other.world()
                            .opening()
                            .wing()
                            .deadEnd()
                            .contains(other.world().player().pose().cell());
                }
                played += deadEnd && out.test(other) ? 1 : 0;
            }
        }
        assertThat(played).isZero();
    }

    @Test
    void theShortOneAlwaysHasSomethingWrongInTheFirstRoomAndNotAlwaysTheSameThing() {
        Function<Setup, List<Object>> firstRoom = setup -> {
            WorldView world = new Game(setup, Plays.CONTENT).world();
            LeafSector leaf = world.grid().leaf(world.player().pose().cell());
            return List.of(
                    leaf.rooms().get(0).decor().id(),
                    leaf.props().stream()
                            .map(thing -> thing.prop().id() + thing.upsideDown())
                            .collect(Collectors.toSet()));
        };
        assertThat(IntStream.range(0, 12)
                        .mapToObj(seed -> firstRoom.apply(
                                Plays.setup(seed, Difficulty.CALM, 1, 64).withOpening(Setup.Opening.SHORT)))
                        .distinct())
                .hasSize(4)
                .doesNotContain(firstRoom.apply(Plays.setup(0)));
    }
}
