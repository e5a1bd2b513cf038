package roguemind.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Side;
import roguemind.game.Game;
import roguemind.maze.Grid;
import roguemind.testing.Plays;
import roguemind.testing.Scenario;
import roguemind.world.Action;
import roguemind.world.Command;

class WayFinderTest {
    /** Draws the scene again, as it is once the player has shut their eyes. */
    private static String afterwards(String drawing) {
        Game game = Scenario.of("#\n#\n#\n" + drawing);
        Plays.repeat(game, Command.of(Action.CLOSE_EYES), 2);
        List<String> rows = drawing.lines().toList();
        return IntStream.range(0, rows.size())
                .mapToObj(y -> IntStream.range(0, rows.get(y).length())
                                .mapToObj(x -> String.valueOf(game.world()
                                        .grid()
                                        .tile(new Cell(x, y + 3))
                                        .symbol()))
                                .collect(Collectors.joining())
                        + "\n")
                .collect(Collectors.joining());
    }

    @Test
    void aPassageGoesThroughSolidGroundAndWhateverStandsAtEitherEnd() {
        assertThat(afterwards("""
                #.@o####oo.#
                #..o####o..#
                """)).isEqualTo("""
                #..........#
                #..........#
                """);
    }

    @Test
    void itEndsWhereItMeetsHalfOfARoom() {
        assertThat(afterwards("""
                #.@###...#
                #..#######
                """)).isEqualTo("""
                #........#
                #......###
                """);
    }

    @Test
    void itTurnsAsideFromTheOuterWall() {
        Game game = Scenario.of("#\n#\n#\n####@.#\n####..#\n#\n#\n#..#\n");
        game.tick(new Command(0, 0, 180, 0, Set.of()));
        Plays.repeat(game, Command.of(Action.CLOSE_EYES), 2);

        assertThat(game.world().distances().to(new Cell(1, 7))).isLessThan(10);
    }

    @Test
    void groundTooThinToTurnInShowsBrick() {
        Grid grid = Scenario.of("#\n###@\n####.\n").world().grid();

        assertThat(grid.brick(new Cell(2, 1), Side.WEST)).isTrue();
        assertThat(grid.brick(new Cell(3, 2), Side.WEST)).isFalse();
    }
}
