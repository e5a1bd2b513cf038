package roguemind.render.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.content.Difficulty;
import roguemind.core.Ticks;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.creature.Creature;
import roguemind.creature.Roaming;
import roguemind.game.Game;
import roguemind.maze.Placement;
import roguemind.maze.Portal;
import roguemind.render.Renderer;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;
import roguemind.testing.Plays;
import roguemind.testing.Scenario;
import roguemind.world.Command;
import roguemind.world.setup.ThemeChoice;
import roguemind.world.state.Player;
import roguemind.world.state.Traces;

/** Crossing a link changes the picture no more than an ordinary step does. */
class LinkPictureTest {
    private static final double STEP = Player.WALKING_SPEED / Ticks.PER_SECOND;
    private static final String ROOMS = """
        ########################
        #....o.#################
        #..@...1########22######
        #......1######o.....####
        #.h....#######......####
        ##############...t..####
        ##############......####
        """;

    private static int[] picture(Game game, Pose pose) {
        Renderer renderer = new Renderer(new Picture(240, 135), Plays.CONTENT);
        renderer.drawBuilding(Plays.placed(game, pose).world(), ViewOptions.DEFAULT, 0);
        return renderer.picture().pixels();
    }

    private static double change(int[] one, int[] other) {
        return IntStream.range(0, one.length)
                .map(i -> RgbMath.apart(one[i], other[i]))
                .average()
                .orElseThrow();
    }

    private static void assertSeamless(Game game, Portal portal, double aside, double turn) {
        double through = portal.in().through().heading();
        Point onFace = portal.in().middle().moved(through + 90, aside);
        List<int[]> pictures = DoubleStream.of(-1.5, -0.5, 0.5, 1.5)
                .mapToObj(steps -> {
                    Pose pose = new Pose(onFace.moved(through, steps * STEP), through + turn);
                    return picture(game, steps < 0 ? pose : portal.apply(pose));
                })
                .toList();
        assertThat(change(pictures.get(1), pictures.get(2)))
                .as("looking %s degrees aside", turn)
                .isLessThanOrEqualTo(1.25
                        * Math.max(change(pictures.get(0), pictures.get(1)), change(pictures.get(2), pictures.get(3))));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 35, -70, 90, 140, 180})
    void withAPropAndTheCreatureAstrideIt(double turn) {
        Game bare = Plays.with(
                Scenario.of(Difficulty.CALM, ROOMS),
                "creature",
                Creature.State.at(0, new Pose(new Point(6.85, 3.7), 20), new Roaming.Sleeping()));
        Game game = Plays.with(
                bare,
                "traces",
                new Traces(
                        List.of(new Traces.Trace(
                                0,
                                new Placement(Plays.CONTENT.props().get("trolley"), new Point(17.6, 3.2), 0),
                                Traces.UNTIL_FORGOTTEN)),
                        List.of()));
        Plays.repeat(game, Command.WAIT, 0.2);
        game.world().grid().portals().forEach(portal -> assertSeamless(game, portal, 0.1, turn));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void inTheClosetAndTheEndlessOffice(int seed) {
        Game game = new Game(Plays.setup(seed).withThemes(ThemeChoice.RELEASED), Plays.CONTENT);
        assertThat(game.world().grid().portals())
                .isNotEmpty()
                .allSatisfy(portal ->
                        DoubleStream.of(0, 60, -110, 180).forEach(turn -> assertSeamless(game, portal, -0.4, turn)));
    }

    @Test
    void whatReachesThroughIsSeenOnTheOtherSide() {
        Game game = Scenario.of(Difficulty.CALM, ROOMS);
        Pose beside = new Pose(new Point(19.5, 3.9), 180);
        Game reaching = Plays.with(
                game,
                "traces",
                new Traces(
                        List.of(new Traces.Trace(
                                0,
                                new Placement(Plays.CONTENT.props().get("trolley"), new Point(6.95, 3), 90),
                                Traces.UNTIL_FORGOTTEN)),
                        List.of()));
        int[] without = picture(game, beside);
        int[] with = picture(reaching, beside);
        assertThat(IntStream.range(0, with.length)
                        .filter(i -> with[i] != without[i] && i % 240 < 150)
                        .count())
                .isGreaterThan(100);
    }
}
