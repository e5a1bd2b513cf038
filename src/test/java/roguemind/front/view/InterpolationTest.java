package roguemind.front.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Difficulty;
import roguemind.core.geometry.Point;
import roguemind.game.Game;
import roguemind.maze.Tile;
import roguemind.render.Renderer;
import roguemind.render.frame.Shift;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;
import roguemind.testing.Plays;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.WorldView;
import roguemind.world.setup.KnotChoice;

class InterpolationTest {
    private final Renderer renderer = new Renderer(new Picture(160, 90), Plays.CONTENT);
    private final Interpolation between = new Interpolation();

    private int[] drawn(Game game, Shift shift) {
        renderer.draw(game.world(), game.story(), ViewOptions.DEFAULT, shift);
        return renderer.picture().pixels().clone();
    }

    private static long differing(int[] one, int[] other) {
        return IntStream.range(0, one.length)
                .filter(i -> RgbMath.apart(one[i], other[i]) > 24)
                .count();
    }

    @Test
    void theFrameJustAfterATickIsTheOneJustBeforeItAndThoseBetweenMoveOn() {
        Game game = new Game(Plays.setup(1), Plays.CONTENT);
        Command command = new Command(0.3, 1, 2.4, 0.5, Set.of(Action.SPRINT));
        between.follow(game.world(), command, () -> game.tick(command));
        int[] before = drawn(game, between.at(game.world(), 1, command));
        between.follow(game.world(), command, () -> game.tick(command));
        int[] after = drawn(game, between.at(game.world(), 0, Command.WAIT));
        int[] later = drawn(game, between.at(game.world(), 0.5, new Command(0, 0, 1.2, 0.25, Set.of())));
        assertThat(differing(before, after)).isLessThan(differing(after, later) / 10);
    }

    @Test
    void aWholeRunIsNeverDrawnFromInsideAWallEvenThroughLinks() {
        Playthrough run = new Playthrough(
                Plays.CONTENT,
                Plays.setup(1, Difficulty.CALM, 1, 64).withKnots(KnotChoice.parse("same-room")),
                Style.SPRINTER,
                true);
        WorldView world = run.game().world();
        while (!run.over() && run.figures().count(Event.LinkCrossed.class) < 2) {
            run.step(command -> between.follow(world, command, () -> run.game().tick(command)));
            Shift shift = between.at(world, 0, Command.WAIT);
            Point at = world.player().pose().at();
            assertThat(world.grid().tile(new Point(at.x() + shift.x(), at.y() + shift.y()).cell()))
                    .isNotEqualTo(Tile.WALL);
        }
        assertThat(run.figures().count(Event.LinkCrossed.class)).isEqualTo(2);
    }
}
