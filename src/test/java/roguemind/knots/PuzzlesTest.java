package roguemind.knots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import roguemind.content.KnotKind;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.game.Game;
import roguemind.maze.Feet;
import roguemind.maze.KnotSite;
import roguemind.maze.Placement;
import roguemind.maze.Room;
import roguemind.maze.Sight;
import roguemind.maze.Tile;
import roguemind.render.Renderer;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;
import roguemind.testing.Knots;
import roguemind.testing.Plays;
import roguemind.testing.Views;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.stage.KnotScene;
import roguemind.world.state.Player;

/** What each kind does to someone who has not seen its idea. */
class PuzzlesTest {
    private static final Command WALK = new Command(1, 0, 0, 0, Set.of());
    private static final Command BACK = new Command(-1, 0, 0, 0, Set.of());
    private static final Command TURN_ROUND = new Command(0, 0, 180, 0, Set.of());

    private static KnotScene scene(Game game) {
        return game.world().knotScenes().get(1);
    }

    private static List<Placement> pieces(Game game, String prop) {
        return Lists.without(scene(game).pieces(), piece -> !piece.prop().id().equals(prop));
    }

    private static Placement door(Game game) {
        return pieces(game, "knot-door").get(0);
    }

    private static Game before(KnotKind kind, double metres) {
        Game game = Knots.at(kind, 1);
        KnotSite site = Knots.last(game).site();
        return Plays.placed(game, new Pose(site.at(0, metres), site.forward().heading()));
    }

    @ParameterizedTest
    @EnumSource(names = {"SHY_DOOR", "CHAIRS"})
    void aPieceMovesOnlyBetweenPlacesThatAreOffTheWidestScreen(KnotKind kind) {
        Game game = before(kind, 9);
        Dice dice = new Dice(1);
        Command command = Command.WAIT;
        int moves = 0;
        for (int tick = 0; tick < Ticks.of(14.9); tick++) {
            command = tick % 40 == 0
                    ? new Command(dice.range(-0.3, 0.3), dice.range(-0.3, 0.3), dice.range(-5, 5), 0, Set.of())
                    : command;
            List<Placement> was = scene(game).pieces();
            game.tick(command);
            Pose eye = game.world().player().eye();
            for (int i = 0; i < was.size(); i++) {
                Point from = was.get(i).at();
                Point to = scene(game).pieces().get(i).at();
                if (!from.equals(to) && scene(game).darkness() < 1 && from.distanceTo(eye.at()) > 0.7) {
                    moves++;
                    assertThat(Views.fan(game.world().grid(), eye.at(), eye.heading(), 55, 30)
                                            .containsAll(Feet.under(from).cells())
                                    && Math.abs(eye.turnTo(from)) < 55)
                            .isFalse();
                    assertThat(Math.abs(eye.turnTo(to)) > 55
                                    || !Sight.clear(game.world().grid(), eye.at(), to))
                            .isTrue();
                }
            }
        }
        assertThat(moves).isGreaterThanOrEqualTo(3);
    }

    @Test
    void theCorridorsEndComesNoNearerWithEyesOpenOrShutAndBeingPutBackShowsNoMoreThanAStep() {
        Game game = Knots.inside(KnotKind.LONG_CORRIDOR, 1);
        Renderer renderer = new Renderer(new Picture(160, 90), Plays.CONTENT);
        Plays.repeat(game, WALK, 5);
        int[] last = null;
        double stepping = 0;
        List<Double> jumping = new ArrayList<>();
        for (int tick = 0; tick < Ticks.of(4); tick++) {
            Point was = game.world().player().pose().at();
            game.tick(WALK);
            renderer.drawBuilding(game.world(), ViewOptions.DEFAULT, 0);
            int[] now = renderer.picture().pixels().clone();
            int[] before = last == null ? now : last;
            double change = IntStream.range(0, now.length)
                    .map(i -> RgbMath.apart(now[i], before[i]))
                    .sum();
            last = now;
            if (was.distanceTo(game.world().player().pose().at()) > 1) {
                jumping.add(change);
            } else {
                stepping = Math.max(stepping, change);
            }
        }
        assertThat(jumping).hasSizeGreaterThanOrEqualTo(2);
        assertThat(Collections.max(jumping)).isLessThan(1.1 * stepping);
        Plays.repeat(game, new Command(1, 0, 0, 0, Set.of(Action.CLOSE_EYES, Action.SPRINT)), 10);
        assertThat(door(game).at().distanceTo(game.world().player().pose().at()))
                .isCloseTo(9.5, within(0.1));
    }

    @Test
    void chairsThatAreLeftUnwatchedAreInTheWayAgainAndNeverBoxThePlayerIn() {
        Game game = before(KnotKind.CHAIRS, 10);
        List<Placement> jam = pieces(game, "grey-chair");
        game.tick(TURN_ROUND);
        Plays.repeat(game, Command.WAIT, 6);
        assertThat(pieces(game, "grey-chair"))
                .allMatch(chair ->
                        chair.at().distanceTo(game.world().player().pose().at()) < 4);
        game.tick(TURN_ROUND);
        Plays.repeat(game, WALK, 4);
        assertThat(pieces(game, "grey-chair")).isEqualTo(jam);
        assertThat(Knots.last(game).solved()).isFalse();
    }

    @Test
    void theSmallDoorKeepsItsSizeOnTheScreenOnlyWhileItIsWatched() {
        Game game = before(KnotKind.SMALL_DOOR, 2);
        game.tick(Command.WAIT);
        double book = width(door(game));
        Plays.repeat(game, BACK, 2 / Player.WALKING_SPEED);
        assertThat(width(door(game)) / book).isCloseTo(2, within(0.05));
        game.tick(TURN_ROUND);
        Plays.repeat(game, WALK, 2);
        game.tick(TURN_ROUND);
        assertThat(width(door(game)) / book).isCloseTo(2, within(0.05));
    }

    private static double width(Placement door) {
        return door.prop().boxes().get(0).x1();
    }

    @Test
    void theMapsDoorIsInPaleInkAndStandingBeforeItShowsNoRefusal() {
        Game game = before(KnotKind.MAP_DOOR, 1);
        Cell gate = Knots.last(game).site().gate().cells().corner();
        Plays.repeat(game, Command.of(Action.CLOSE_EYES), 2.2);
        assertThat(game.world().floor().map().shown(gate)).isEqualTo(Tile.FLOOR);
        assertThat(game.world().floor().map().dark(gate)).isFalse();
        assertThat(game.world().aim()).isNull();
        assertThat(game.world().knotScenes().get(1).warmth()).isPositive();
    }

    @Test
    void theSameRoomHasOneThingChangedEachTimeAndAWrongExitBeginsItAgain() {
        Game game = Knots.inside(KnotKind.SAME_ROOM, 1);
        Rect hall = Knots.last(game).site().hall();
        Side first = Knots.last(game).site().forward();
        List<Placement> whole = game.world().grid().leaf(hall.corner()).props();
        game = leave(game, first);
        game = leave(game, scene(game).ghosts().get(0).front().opposite());
        game = leave(game, scene(game).ghosts().get(0).front());
        assertThat(Lists.without(whole, game.world().grid().leaf(hall.corner()).props()::contains))
                .isEqualTo(scene(game).ghosts());
        game = leave(game, scene(game).ghosts().get(0).front().opposite());
        assertThat(Knots.last(game).beatsDone()).isZero();
        game = leave(game, scene(game).ghosts().get(0).front().opposite());
        for (int round = 0; round < 2; round++) {
            assertThat(Knots.last(game).beatsDone()).isOne();
            List<Side> drawn =
                    Lists.map(scene(game).ghosts(), ghost -> ghost.front().opposite());
            assertThat(Set.copyOf(drawn)).hasSize(3);
            game = leave(game, Lists.without(Side.ALL, drawn::contains).get(0));
        }
        assertThat(game.world().playerIn(Room.Kind.KEY)).isTrue();
    }

    /** From the middle of the room, having looked all round it. */
    private static Game leave(Game start, Side exit) {
        Rect hall = Knots.last(start).site().hall();
        Game game = Plays.placed(start, new Pose(hall.centre(), exit.heading()));
        Plays.repeat(game, new Command(0, 0, 6, 0, Set.of()), 1);
        Plays.repeat(game, WALK, 6 / Player.WALKING_SPEED);
        Side along =
                game.world().grid().tile(game.world().player().pose().cell().step(exit.right(), 5)) == Tile.FLOOR
                        ? exit.right()
                        : exit.right().opposite();
        game.tick(new Command(0, 0, Angles.turn(exit.heading(), along.heading()), 0, Set.of()));
        assertThat(Plays.repeat(game, WALK, 2.2)).contains(new Event.LinkCrossed());
        return game;
    }
}
