package roguemind.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import roguemind.content.Difficulty;
import roguemind.core.Lists;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.creature.Creature;
import roguemind.creature.Roaming;
import roguemind.testing.Moments;
import roguemind.testing.Plays;
import roguemind.testing.Views;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Target;
import roguemind.world.WorldView;
import roguemind.world.setup.Setup;

class LiftTest {
    private static final Moments<Setup> AT_THE_BUTTON = new Moments<>(
            setup -> Plays.until(setup, game -> game.world().perceived().target() instanceof Target.LiftButton));

    private static Game atTheButton() {
        Game game = AT_THE_BUTTON.get(Plays.setup("lift", Difficulty.NORMAL, 3, 64));
        assertThat(game.world().perceived().target()).isInstanceOf(Target.LiftButton.class);
        return game;
    }

    @Test
    void itGoesDownAndFromTheLowestFloorBackToTheTopAndForgetsEachFloorThatItLeaves() {
        Game game = atTheButton();
        assertThat(game.world().keys().left())
                .extracting(key -> key.place().floor())
                .containsExactlyInAnyOrder(1, 2);
        List<Integer> floors = new ArrayList<>();
        for (int ride = 0; ride < 3; ride++) {
            int left = game.world().player().floor();
            List<Rect> seen = Plays.seenAndNotKept(game.world());
            game.tick(Command.of(Action.INTERACT));
            List<Rect> rebuilt = Plays.forgotten(Plays.repeat(game, Command.WAIT, 4.6), left);
            assertThat(rebuilt).isNotEmpty();
            assertThat(seen).allMatch(room -> Lists.any(rebuilt, area -> area.contains(room)));
            floors.add(game.world().player().floor());
        }

        assertThat(floors).containsExactly(1, 2, 0);
    }

    @Test
    void theCreatureFollowsInItsOwnTime() {
        Game game = atTheButton();
        game.tick(Command.of(Action.INTERACT));

        Plays.repeat(game, Command.WAIT, 20);
        assertThat(game.world().creature().floor()).isZero();
        Plays.repeat(game, Command.WAIT, 22);
        assertThat(game.world().creature().floor()).isEqualTo(1);
    }

    @Test
    void aPlayerCaughtInTheLiftWakesSomeRoomsBackAndTheLiftStillWorks() {
        Game atButton = atTheButton();
        WorldView state = atButton.world();
        Cell inside = Side.ALL.stream()
                .map(state.lift().button().orElseThrow().cell()::step)
                .filter(state.grid()::bareFloor)
                .findFirst()
                .orElseThrow();
        Game game = Plays.with(
                atButton,
                "creature",
                Creature.State.at(0, new Pose(inside.centre(), 0), Roaming.Wandering.from(inside)));

        game.tick(Command.of(Action.INTERACT));
        assertThat(game.world().lift().riding()).isFalse();
        Plays.repeat(game, Command.WAIT, 6);

        assertThat(game.world().capture().count()).isEqualTo(state.capture().count() + 1);
        assertThat(game.world().distances().to(inside)).isBetween(15, 35);
        assertThat(Views.cutOff(
                        game.world().grid(), game.world().player().pose().cell()))
                .isEmpty();
    }
}
