package roguemind.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import roguemind.core.Dice;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Side;
import roguemind.game.Game;
import roguemind.maze.Feet;
import roguemind.maze.Grid;
import roguemind.maze.Maze;
import roguemind.save.SaveText;
import roguemind.testing.Plays;
import roguemind.testing.Scenario;
import roguemind.testing.Views;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.WorldView;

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

    /** Ways that cross, meet and take each other's jambs. */
    @Property(tries = 9, seed = "1")
    void aFloorRiddledWithWaysIsStillOneThatASaveAccepts(@ForAll int seed) {
        Dice dice = new Dice(seed);
        Game game = Plays.inTheme(seed, dice.between(1, 3));
        Maze maze = game.world().floor().maze();
        int made = 0;
        while (made < Integer.getInteger("ways", 150)) {
            Pose pose = new Pose(new Point(dice.range(2, 94), dice.range(2, 94)), dice.range(0, 360));
            Optional<Way> way = Feet.fits(maze.grid(), pose.at())
                    ? new WayFinder(maze.grid()).ahead(pose, 4, face -> true).flatMap(Aim::way)
                    : Optional.empty();
            if (way.isPresent()) {
                made++;
                maze.install(Digger.dig(maze, way.get(), Plays.CONTENT));
            }
        }
        WorldView saved = SaveText.open(SaveText.of(game)).world();
        assertThat(Views.cutOff(
                        saved, saved.floor(), game.world().keys().doorstep().cell()))
                .isEmpty();
        assertThat(Plays.forgotten(Plays.repeat(game, Command.of(Action.CLOSE_EYES), 2), 0))
                .isNotEmpty();
    }
}
