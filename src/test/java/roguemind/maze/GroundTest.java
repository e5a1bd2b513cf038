package roguemind.maze;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roguemind.content.Difficulty;
import roguemind.core.geometry.Point;
import roguemind.game.Game;
import roguemind.testing.Plays;

class GroundTest {
    @ParameterizedTest
    @CsvSource({"5, -1.5", "5, 64.5", "-1.5, 0", "64.5, 63"})
    void itIsLevelOffTheEdgeOfTheFloor(double x, double y) {
        Grid grid = new Game(Plays.setup(1, Difficulty.CALM, 1, 64), Plays.CONTENT)
                .world()
                .grid();

        assertThat(Ground.under(grid, new Point(x, y))).isZero();
    }
}
