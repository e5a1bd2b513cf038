package roguemind.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import roguemind.autoplay.Explorer;
import roguemind.autoplay.Style;
import roguemind.content.Difficulty;
import roguemind.core.Cell;
import roguemind.core.Dice;
import roguemind.core.Flood;
import roguemind.core.Ticks;
import roguemind.maze.Door;
import roguemind.maze.Tile;
import roguemind.testing.Plays;

class OpeningTest {
    @Test
    void walkingStraightAheadAndPressingInteractOpensTheFirstLockAndTheLoneDoor() {
        Game game = new Game(Plays.setup("first"), Plays.CONTENT);
        Door lone = game.floor().doorsOf(game.keys().doorstep()).get(0);
        assertThat(game.grid().tile(lone.doorway().cells().corner())).isEqualTo(Tile.SEALED);

        Plays.repeat(game, new Command(1, 0, 0, 0, Set.of(Action.INTERACT)), 3);

        assertThat(game.keys().locksOpen()).isEqualTo(1);
        assertThat(game.grid().tile(lone.doorway().cells().corner())).isEqualTo(Tile.OPEN_DOOR);
        assertThat(game.outcome()).isEqualTo(Outcome.PLAYING);
    }

    @Property(tries = 30, seed = "1")
    void whereverThePlayerTurnsBackTheOpeningEndsAndTheyGetOut(@ForAll int seed) {
        Dice dice = new Dice(seed);
        Game game = Plays.until(
                Plays.setup(seed, Difficulty.CALM, 1, 64),
                playing -> playing.keys().locksOpen() == 1);
        List<Cell> sealedIn = Flood.from(
                game.grid().bounds(),
                List.of(game.player().pose().cell()),
                cell -> game.grid().tile(cell).free());
        assertThat(sealedIn).allMatch(game.snapshot().opening().wing().area()::contains);
        for (int turns = 0; turns < 2 && !game.opening().over(); turns++) {
            Cell turnBack = dice.pick(sealedIn);
            while (!game.opening().over() && !game.player().pose().cell().equals(turnBack)) {
                game.tick(Plays.toward(game, turnBack));
            }
            Plays.walkTo(game, game.keys().doorstep().cell());
        }

        Explorer explorer = new Explorer(game, Style.EXPLORER, false);
        int deadline = game.tick() + Ticks.of(120);
        while (game.snapshot()
                        .opening()
                        .wing()
                        .area()
                        .contains(game.player().pose().cell())
                && game.tick() < deadline) {
            game.tick(explorer.next());
        }

        assertThat(game.opening().over()).isTrue();
        assertThat(game.tick()).isLessThan(deadline);
    }

    @Property(tries = 10, seed = "2")
    void theFirstRoomComesBackAsAHallWithTheOnlyRedChairAndThenTheCreatureWatchesAndForgets(@ForAll int seed) {
        Game before = Plays.until(Plays.setup(seed), game -> game.opening().stage() == Opening.Stage.VISITED);
        Game after = Plays.until(Plays.setup(seed), game -> Plays.happened(game, Event.Type.CHANGE_MET));
        Game met = Plays.until(Plays.setup(seed), game -> game.narrator().hasSaid("opening.forgotten"));

        assertThat(after.room().cells()).isGreaterThan(4 * before.room().cells());
        assertThat(List.of(before, after))
                .allMatch(game -> game.grid().leaf(game.player().pose().cell()).props().stream()
                                .filter(prop -> prop.prop().id().equals("red-chair"))
                                .count()
                        == 1);
        assertThat(met.keepsakes().firstSighting()).isPresent();
        assertThat(met.tally().hunts()).isZero();
        assertThat(met.tick()).isLessThan(Ticks.of(90));
    }

    @Test
    void shuttingTheEyesDuringTheOpeningForgetsNothing() {
        Game game =
                Plays.until(Plays.setup("eyes"), playing -> playing.opening().stage() == Opening.Stage.VISITED);

        assertThat(Plays.forgotten(Plays.repeat(game, Command.of(Action.CLOSE_EYES), 5), 0))
                .isEmpty();
    }
}
