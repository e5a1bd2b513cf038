package roguemind.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import roguemind.content.Difficulty;
import roguemind.core.Cell;
import roguemind.core.Pose;
import roguemind.core.Rect;
import roguemind.core.Side;
import roguemind.creature.Creature;
import roguemind.creature.Mood;
import roguemind.testing.Copies;
import roguemind.testing.Plays;
import roguemind.testing.Views;

class LiftTest {
    private static Game atTheButton() {
        return Plays.until(
                Plays.setup("lift", Difficulty.NORMAL, 3, 64), game -> game.target() instanceof Target.LiftButton);
    }

    @Test
    void itGoesDownAndFromTheLowestFloorBackToTheTopAndForgetsEachFloorThatItLeaves() {
        Game game = atTheButton();
        assertThat(game.keys().left()).extracting(key -> key.place().floor()).containsExactlyInAnyOrder(1, 2);
        List<Integer> floors = new ArrayList<>();
        for (int ride = 0; ride < 3; ride++) {
            int left = game.player().floor();
            game.tick(Command.of(Action.INTERACT));
            assertThat(Plays.forgotten(Plays.repeat(game, Command.WAIT, 4.6), left).stream()
                            .mapToInt(Rect::area)
                            .sum())
                    .isGreaterThan(64 * 64 / 2);
            floors.add(game.player().floor());
        }

        assertThat(floors).containsExactly(1, 2, 0);
    }

    @Test
    void theCreatureFollowsInItsOwnTime() {
        Game game = atTheButton();
        game.tick(Command.of(Action.INTERACT));

        Plays.repeat(game, Command.WAIT, 20);
        assertThat(game.creature().floor()).isZero();
        Plays.repeat(game, Command.WAIT, 22);
        assertThat(game.creature().floor()).isEqualTo(1);
    }

    @Test
    void aPlayerCaughtInTheLiftWakesAtTheirLastKeyAndTheLiftStillWorks() {
        Snapshot state = atTheButton().snapshot();
        Cell inside = Side.ALL.stream()
                .map(state.lift().button().orElseThrow().cell()::step)
                .filter(new Game(state, Plays.CONTENT).grid()::bareFloor)
                .findFirst()
                .orElseThrow();
        Game game = new Game(
                Copies.with(
                        state,
                        "creature",
                        Creature.State.at(0, new Pose(inside.centre(), 0), Mood.Wandering.from(inside))),
                Plays.CONTENT);

        game.tick(Command.of(Action.INTERACT));
        assertThat(game.lift().riding()).isFalse();
        Plays.repeat(game, Command.WAIT, 6);

        assertThat(game.capture().count()).isEqualTo(state.capture().count() + 1);
        assertThat(game.player().pose()).isEqualTo(game.keys().last().stance());
        assertThat(Views.cutOff(game.grid(), game.player().pose().cell())).isEmpty();
    }
}
