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
import roguemind.core.Dice;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.FloodFill;
import roguemind.maze.Door;
import roguemind.maze.Tile;
import roguemind.testing.Plays;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.state.OpeningProgress;
import roguemind.world.state.Outcome;

class OpeningTest {
    @Test
    void walkingStraightAheadAndPressingInteractOpensTheFirstLockAndTheLoneDoor() {
        Game game = new Game(Plays.setup("first"), Plays.CONTENT);
        Door lone = game.world().floor().doorsOf(game.world().keys().doorstep()).get(0);
        assertThat(game.world().grid().tile(lone.doorway().cells().corner())).isEqualTo(Tile.SEALED);

        Plays.repeat(game, new Command(1, 0, 0, 0, Set.of(Action.INTERACT)), 3);

        assertThat(game.world().keys().locksOpen()).isEqualTo(1);
        assertThat(game.world().grid().tile(lone.doorway().cells().corner())).isEqualTo(Tile.OPEN_DOOR);
        assertThat(game.world().outcome()).isEqualTo(Outcome.PLAYING);
    }

    @Property(tries = 30, seed = "1")
    void whereverThePlayerTurnsBackTheOpeningEndsAndTheyGetOut(@ForAll int seed) {
        Dice dice = new Dice(seed);
        Game game = Plays.until(
                Plays.setup(seed, Difficulty.CALM, 1, 64),
                playing -> playing.world().keys().locksOpen() == 1);
        List<Cell> sealedIn = FloodFill.from(
                game.world().grid().bounds(),
                List.of(game.world().player().pose().cell()),
                cell -> game.world().grid().tile(cell).free());
        assertThat(sealedIn).allMatch(game.world().opening().wing().area()::contains);
        for (int turns = 0; turns < 2 && !game.world().opening().over(); turns++) {
            Cell turnBack = dice.pick(sealedIn);
            while (!game.world().opening().over()
                    && !game.world().player().pose().cell().equals(turnBack)) {
                game.tick(Plays.toward(game, turnBack));
            }
            Plays.walkTo(game, game.world().keys().doorstep().cell());
        }

        Explorer explorer = new Explorer(game.world(), game.story(), Style.EXPLORER, false);
        int deadline = game.world().tick() + Ticks.of(120);
        while (game.world()
                        .opening()
                        .wing()
                        .area()
                        .contains(game.world().player().pose().cell())
                && game.world().tick() < deadline) {
            game.tick(explorer.next());
        }

        assertThat(game.world().opening().over()).isTrue();
        assertThat(game.world().tick()).isLessThan(deadline);
    }

    @Property(tries = 10, seed = "2")
    void theFirstRoomComesBackAsAHallWithTheOnlyRedChairAndThenTheCreatureWatchesAndForgets(@ForAll int seed) {
        Game before =
                Plays.until(Plays.setup(seed), game -> game.world().opening().stage() == OpeningProgress.Step.VISITED);
        Game after = Plays.until(Plays.setup(seed), game -> Plays.happened(game, Event.ChangeMet.class));
        Game met = Plays.until(Plays.setup(seed), game -> game.story().hasSaid("opening.forgotten"));

        assertThat(after.world().room().cells())
                .isGreaterThan(4 * before.world().room().cells());
        assertThat(List.of(before, after))
                .allMatch(game ->
                        game.world().grid().leaf(game.world().player().pose().cell()).props().stream()
                                        .filter(prop -> prop.prop().id().equals("red-chair"))
                                        .count()
                                == 1);
        assertThat(met.world().keepsakes().firstSighting()).isPresent();
        assertThat(met.story().tally().hunts()).isZero();
        assertThat(met.world().tick()).isLessThan(Ticks.of(90));
    }

    @Test
    void shuttingTheEyesDuringTheOpeningForgetsNothing() {
        Game game = Plays.until(
                Plays.setup("eyes"), playing -> playing.world().opening().stage() == OpeningProgress.Step.VISITED);

        assertThat(Plays.forgotten(Plays.repeat(game, Command.of(Action.CLOSE_EYES), 5), 0))
                .isEmpty();
    }
}
