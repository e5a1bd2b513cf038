package roguemind.creature;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import roguemind.content.Difficulty;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.game.Game;
import roguemind.maze.Tile;
import roguemind.testing.Plays;
import roguemind.testing.Scenario;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;

class ErasureTest {
    private static int level(Game game, int x, int y) {
        return game.world().erasure().level(game.world().grid().index(x, y));
    }

    @Test
    void itComesRoundACornerFirstNeverThroughAWallAndRecoversInHalfAMinute() {
        Game start = Scenario.of("#\n#C.........#@\n##########.#\n##########" + ".".repeat(60));
        Game game = Plays.inMood(start, new Diverted.Pouncing(new Cell(65, 3), Ticks.of(40)));
        List<Tile> tiles = game.world().grid().bounds().cells().stream()
                .map(game.world().grid()::tile)
                .toList();
        while (level(game, 10, 3) < Erasure.WHITE) {
            assertThat(game.world().creature().pose().cell().y()).isEqualTo(1);
            game.tick(Command.WAIT);
        }
        Plays.repeat(game, Command.WAIT, 15);
        assertThat(level(game, 12, 1)).isZero();
        assertThat(level(game, 10, 1)).isGreaterThan(Erasure.WHITE);
        Plays.repeat(game, Command.WAIT, 20);
        assertThat(level(game, 10, 1)).isLessThan(Erasure.WHITE);
        assertThat(game.world().grid().bounds().cells())
                .map(game.world().grid()::tile)
                .isEqualTo(tiles);
    }

    @Test
    void whatItCrossesIsWipedFromTheMap() {
        Game game = Scenario.of(Difficulty.CALM, "#\n#" + ".".repeat(20) + "@" + ".".repeat(14) + "C");
        game.tick(Command.WAIT);
        Game away = Plays.inMood(
                Plays.placed(game, new Pose(new Point(1.5, 1.5), 180)),
                new Diverted.Pouncing(new Cell(26, 1), Ticks.of(9)));
        assertThat(away.world().floor().map().shown(new Cell(30, 1))).isEqualTo(Tile.FLOOR);
        Plays.repeat(away, Command.WAIT, 3);
        assertThat(away.world().floor().map().shown(new Cell(30, 1))).isNull();
        assertThat(away.world().floor().map().shown(new Cell(22, 1))).isEqualTo(Tile.FLOOR);
    }

    @Test
    void coverThatItLingersByHidesNothing() {
        Game game = Scenario.of(Difficulty.CALM, "#\n#" + ".".repeat(30) + "@h\n#C");
        Plays.repeat(game, new Command(1, 0, 0, 0, Set.of()), 1);
        Game found = Plays.with(
                game,
                "creature",
                Creature.State.at(
                        0,
                        new Pose(new Point(31.5, 1.5), 0),
                        new Roaming.Lurking(new Point(32.5, 1.5), new Cell(1, 1), Ticks.of(20))));
        Plays.repeat(found, Command.WAIT, 2);
        assertThat(found.world().playerHidden()).isTrue();
        assertThat(found.world().creature().mood()).isInstanceOf(Roaming.Lurking.class);
        assertThat(Plays.repeat(found, Command.WAIT, 2)).contains(new Event.CreatureNoticed());
        assertThat(found.world().playerHidden()).isFalse();
    }

    @Test
    void anErasedPropStopsOnlyThePlayer() {
        Game game = Plays.inMood(
                Scenario.of("#\n#@...pC#"), new Roaming.Lurking(new Point(1.5, 1.5), new Cell(6, 1), Ticks.of(4)));
        Plays.repeat(game, new Command(1, 0, 0, 0, Set.of()), 0.4);
        Plays.repeat(game, Command.WAIT, 3);
        Game pushing = Plays.inMood(game, new Roaming.Sleeping());
        Plays.repeat(pushing, new Command(1, 0, 0, 0, Set.of()), 1);
        assertThat(pushing.world().player().pose().at().x()).isLessThan(5.5);
        Game crossing = Plays.inMood(game, new Diverted.Pouncing(new Cell(1, 1), Ticks.of(20)));
        Plays.repeat(crossing, Command.WAIT, 0.5);
        assertThat(crossing.world().creature().pose().at().x()).isLessThan(5);
    }

    @Test
    void aDoorThatIsShutOnItTwiceIsErasedAndStandsOpen() {
        Game game = Scenario.of("#\n#..@+.......C#\n#...+........#");
        Cell door = new Cell(4, 1);
        for (int times = 1; times <= 2; times++) {
            Game shut = Plays.with(
                    Plays.inMood(game, new Roaming.Sleeping()),
                    "creature",
                    Creature.State.at(
                            0,
                            new Pose(new Point(9.5, 1.5), 180),
                            new Chasing.Hunting(new Cell(2, 1), game.world().tick())));
            if (times == 2) {
                shut.tick(Command.of(Action.INTERACT));
            }
            assertThat(shut.world().grid().tile(door)).isEqualTo(Tile.SHUT_DOOR);
            while (shut.world().grid().tile(door) == Tile.SHUT_DOOR) {
                assertThat(shut.world().tick()).isLessThan(Ticks.of(20));
                shut.tick(Command.WAIT);
            }
            assertThat(shut.world().erased(door)).isEqualTo(times == 2);
            game = shut;
        }
        Game later = Plays.with(
                game, "creature", Creature.State.at(0, new Pose(new Point(12.5, 1.5), 0), new Roaming.Sleeping()));
        Plays.repeat(later, Command.of(Action.INTERACT), 5);
        assertThat(later.world().grid().tile(door)).isEqualTo(Tile.OPEN_DOOR);
    }
}
