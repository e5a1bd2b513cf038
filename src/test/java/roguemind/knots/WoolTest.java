package roguemind.knots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.content.Difficulty;
import roguemind.content.KnotKind;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.game.Game;
import roguemind.maze.Distances;
import roguemind.maze.Grid;
import roguemind.maze.Placement;
import roguemind.save.SaveText;
import roguemind.testing.Knots;
import roguemind.testing.Plays;
import roguemind.world.Command;

class WoolTest {
    /** The run, with the player on bare floor just outside a knot's wall, and as many steps from its door as can be. */
    private static Game behindAKnot(int seed) {
        Game game = Knots.at(KnotKind.CHAIRS, Plays.setup("walk-" + seed, Difficulty.CALM, 1, 96));
        Grid grid = game.world().grid();
        Cell far = Knots.last(game).site().hall().grown(5).cells().stream()
                .filter(cell -> grid.bounds().contains(cell) && grid.bareFloor(cell) && !grid.unyielding(cell))
                .max(Comparator.comparingInt(cell -> game.world().distances().to(cell) % Distances.FAR))
                .orElseThrow();
        return Plays.placed(game, new Pose(far.centre(), 0));
    }

    private static Optional<Point> ball(Game game) {
        return game.world().knotScenes().stream()
                .flatMap(scene -> scene.pieces().stream())
                .filter(piece -> piece.prop().id().equals("knot-wool-ball"))
                .map(Placement::at)
                .findFirst();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void afterHalfAMinuteOutsideAKnotABallRollsToItsDoorAndFollowingItGetsThere(int seed) {
        Game waiting = behindAKnot(seed);
        Plays.repeat(waiting, Command.WAIT, 28);
        assertThat(ball(waiting)).isEmpty();
        Plays.repeat(waiting, new Command(0, 0, 2, 0, Set.of()), 6);
        Game game = SaveText.open(SaveText.of(waiting));
        for (int seconds = 0; game.world().knotHere().isEmpty(); seconds++) {
            assertThat(seconds).isLessThan(120);
            // Its way may lead through links, so the player is put where it is.
            game = Plays.placed(
                    game,
                    new Pose(
                            game.world()
                                    .grid()
                                    .foothold(ball(game).orElseThrow())
                                    .centre(),
                            0));
            Plays.repeat(game, Command.WAIT, 1);
        }
        game.tick(Command.WAIT);
        assertThat(ball(game)).isEmpty();
    }
}
