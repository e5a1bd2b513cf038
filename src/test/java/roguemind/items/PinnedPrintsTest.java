package roguemind.items;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.content.Difficulty;
import roguemind.core.Lists;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Side;
import roguemind.game.Game;
import roguemind.maze.Link;
import roguemind.maze.Tile;
import roguemind.maze.WallFace;
import roguemind.save.SaveText;
import roguemind.testing.Plays;
import roguemind.testing.Views;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.WorldView;
import roguemind.world.state.Print;

class PinnedPrintsTest {
    private static final Command CAMERA = new Command(0, 0, 0, 0, Set.of(Action.ITEM_2, Action.USE));

    private static List<Link> prints(Game game) {
        return Lists.without(
                game.world().floor().maze().layout().links(),
                link -> !link.kind().print());
    }

    /** A photograph of a plain room, pinned up in a key's room. */
    private static Game pinned(int seed) {
        Game shot = Plays.equipped(Plays.until(
                Plays.setup(seed, Difficulty.CALM, 1, 96),
                game -> game.world().opening().over()
                        && game.world().room() != null
                        && !game.world().room().kind().landmark()
                        && game.world()
                                .room()
                                .bounds()
                                .grown(-2)
                                .contains(game.world().player().pose().cell())));
        shot.tick(CAMERA);
        Plays.repeat(shot, Command.WAIT, 1);
        for (Cell cell : shot.world()
                .grid()
                .leaf(shot.world().keys().left().get(0).stance().cell())
                .area()
                .cells()) {
            for (Side side : Side.ALL) {
                if (shot.world().grid().bareFloor(cell) && shot.world().grid().tile(cell.step(side)) == Tile.WALL) {
                    Game game = Plays.placed(shot, new Pose(cell.centre(), side.heading()));
                    game.tick(Command.of(Action.ITEM_2));
                    if (game.world().perceived().canPin()) {
                        assertThat(game.tick(CAMERA)).contains(new Event.PrintPinned());
                        return game;
                    }
                }
            }
        }
        throw new AssertionError("no wall of the key's room takes a print");
    }

    private static Game steppedThrough(Game pinned) {
        WallFace near = prints(pinned).get(0).near();
        Game game = Plays.placed(
                pinned, new Pose(near.front().centre(), near.through().heading()));
        assertThat(Plays.repeat(game, new Command(1, 0, 0, 0, Set.of()), 0.35))
                .containsOnlyOnce(new Event.LinkCrossed());
        return game;
    }

    @Property(tries = 6, seed = "1")
    void itLeadsToWhereItWasTakenOutlastsForgettingAndASaveAndCanBeTornDown(@ForAll int seed) {
        Game start = pinned(seed);
        Point taken = start.world()
                .prints()
                .get(start.world().prints().size() - 1)
                .place()
                .at();
        start.tick(new Command(0, 0, 180, 0, Set.of()));
        Plays.repeat(start, Command.of(Action.CLOSE_EYES), 2);
        Game game = steppedThrough(SaveText.open(SaveText.of(start)));
        WallFace far = prints(game).get(0).far();
        boolean slab = prints(game).get(0).kind() == Link.Kind.PRINT_ON_A_SLAB;
        assertThat(game.world().player().pose().at().distanceTo(taken)).isLessThan(7);
        assertThat(Views.cutOff(
                        game.world(),
                        game.world().floor(),
                        game.world().player().pose().cell()))
                .isEmpty();

        game.tick(new Command(0, 0, 180, 0, Set.of()));
        game.tick(Command.of(Action.INTERACT));
        assertThat(prints(game)).isEmpty();
        assertThat(game.world().traces().all()).isEmpty();
        assertThat(far.cells().all(game.world().grid()::bareFloor)).isEqualTo(slab);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void withTheThirdKeyItRunsAndLeadsToAGreatRoomOfTheBathsFarFromHome(int seed) {
        Game running = Plays.withKeys(pinned(seed), 3);
        running.tick(Command.WAIT);
        assertThat(prints(running)).isEmpty();
        Plays.repeat(running, Command.WAIT, 10);

        WorldView world = steppedThrough(running).world();
        assertThat(world.room().great()).get().isIn("drained-pool", "cistern");
        assertThat(world.player().pose().at().distanceTo(world.keys().doorstep()))
                .isGreaterThan(43);
    }

    @Test
    void oneOfARoomWithWallsOfBrickIsBlank() {
        Game start = Plays.equipped(Plays.inTheme(1, 1));
        Game game = Plays.placed(start, start.world().keys().last().stance());
        game.tick(CAMERA);
        assertThat(game.world().prints()).singleElement().matches(Print::blank);
    }
}
