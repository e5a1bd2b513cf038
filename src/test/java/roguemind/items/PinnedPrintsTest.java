package roguemind.items;

import static org.assertj.core.api.Assertions.assertThat;
import static roguemind.testing.Prints.CAMERA;
import static roguemind.testing.Prints.photographed;
import static roguemind.testing.Prints.pinned;
import static roguemind.testing.Prints.pinnedBy;
import static roguemind.testing.Prints.pinnedIn;

import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.content.Difficulty;
import roguemind.core.Lists;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Side;
import roguemind.game.Game;
import roguemind.maze.Door;
import roguemind.maze.Feet;
import roguemind.maze.Link;
import roguemind.maze.WallFace;
import roguemind.save.SaveText;
import roguemind.testing.Plays;
import roguemind.testing.Views;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.WorldView;
import roguemind.world.setup.KnotChoice;
import roguemind.world.state.Player;
import roguemind.world.state.Print;

class PinnedPrintsTest {
    private static List<Link> prints(Game game) {
        return Lists.without(
                game.world().floor().maze().layout().links(),
                link -> !link.kind().print());
    }

    @ParameterizedTest
    @EnumSource(Side.class)
    void aRunCanBeSavedAtAnyDepthInAPrintOnTheOuterWall(Side side) {
        Game shot = photographed(Plays.setup(1, Difficulty.CALM, 1, 64));
        Game game = pinnedIn(shot, shot.world().grid().bounds().grown(-2).beside(side), List.of(side));
        WallFace face = prints(game).get(0).near();
        for (double metres : List.of(0.2, 0.005, 1e-6)) {
            Pose pose = new Pose(face.middle().moved(side.heading(), -metres), 0);
            assertThat(SaveText.open(SaveText.of(Plays.placed(game, pose)))
                            .world()
                            .player()
                            .pose())
                    .isEqualTo(pose);
        }
    }

    @ParameterizedTest
    @CsvSource({"0.9, 0", "0.4, 1"})
    void theLiftLeavesBehindSomeoneWhoHasGoneThroughAPrintAndTakesInSomeoneAstrideOne(double metres, int floor) {
        Game shot = photographed(Plays.setup(1, Difficulty.CALM, 2, 64));
        Point button = shot.world().lift().button().orElseThrow();
        Game pinned = pinnedBy(shot, button);
        WallFace face = prints(pinned).get(0).near();
        Game pressed = Plays.placed(pinned, new Pose(button, 0));
        pressed.tick(Command.of(Action.INTERACT));
        assertThat(pressed.world().lift().riding()).isTrue();

        Game game = Plays.placed(
                pressed, new Pose(face.front().centre(), face.through().heading()));
        Plays.repeat(game, new Command(1, 0, 0, 0, Set.of()), metres / Player.WALKING_SPEED);
        Plays.repeat(game, Command.WAIT, 5);

        assertThat(game.world().player().floor()).isEqualTo(floor);
        assertThat(Feet.fits(game.world().grid(), game.world().player().pose().at()))
                .isTrue();
        assertThat(game.world().floor().doorsOf(button)).allMatch(Door::open);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void printsThatHaveRunAreNoShortCutHome(int seed) {
        Game shot = photographed(Plays.setup(seed, Difficulty.CALM, 1, 96).withKnots(KnotChoice.NONE));
        Pose plainRoom = shot.world().player().pose();
        Point home = shot.world().keys().doorstep();
        Point key = shot.world().keys().left().get(1).stance().at();
        Game again = Plays.placed(shot, new Pose(plainRoom.at(), plainRoom.heading() + 180));
        again.tick(CAMERA);
        Plays.repeat(again, Command.WAIT, 1);
        Game both = pinnedBy(pinnedBy(again, home), key);
        assertThat(prints(both)).hasSize(2);

        Game game = Plays.withKeys(both, 3);
        Plays.repeat(game, Command.WAIT, 10);

        assertThat(prints(game)).hasSize(1);
        assertThat(game.world().distances().to(home.cell())).isGreaterThan(43);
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
        assertThat(world.room().great()).get().isIn("drained-pool", "cistern", "street.last-bus", "street.your-street");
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
