package roguemind.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Difficulty;
import roguemind.game.Game;
import roguemind.testing.Plays;
import roguemind.testing.Scenario;
import roguemind.world.Act;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.WorldView;
import roguemind.world.setup.ThemeChoice;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.Flood;
import roguemind.world.state.Outcome;
import roguemind.world.state.Player;

class RisingWaterTest {
    /** With every key, where no creature will come: it is walled in, and never moved out. */
    private static Game flooded(Difficulty difficulty) {
        Game game = Plays.withKeys(Scenario.of(difficulty, "#\n#@" + ".".repeat(12)), DoorKeys.COUNT);
        return Plays.with(game, "flood", new Flood(Flood.RISES_TICKS, 0));
    }

    @Test
    void itWarnsAndThenDrownsSomeoneWhoHasStoppedWhichCountsAsACaptureAndLowersIt() {
        Game game = flooded(Difficulty.NORMAL);
        assertThat(Plays.repeat(game, Command.WAIT, 15))
                .contains(new Event.Cue("flood.move", false))
                .doesNotContain(new Event.Caught());
        assertThat(Plays.repeat(game, Command.WAIT, 31)).contains(new Event.Caught());
        assertThat(game.world().capture()).matches(capture -> capture.drowned() && capture.count() == 1);
        assertThat(Plays.repeat(game, Command.WAIT, 3)).contains(new Event.Woke());
        assertThat(game.world().flood().metres()).isLessThan(0.1);
    }

    @Test
    void onCalmItStopsBelowTheEyes() {
        Game game = flooded(Difficulty.CALM);
        assertThat(Plays.repeat(game, Command.WAIT, 90)).doesNotContain(new Event.Caught());
        assertThat(game.world().flood().metres()).isBetween(1.2, Player.EYE_HEIGHT);
    }

    @Test
    void itNeverDrownsSomeoneWhoKeepsMovingEvenAtACreepAndEvenTheWrongWay() {
        Game game = flooded(Difficulty.NORMAL);
        for (int lengths = 0; lengths < 24; lengths++) {
            Plays.repeat(game, new Command(lengths % 2 == 0 ? 1 : -1, 0, 0, 0, Set.of(Action.CROUCH)), 6);
        }
        assertThat(game.world().capture().count()).isZero();
        assertThat(game.world().flood().drowning()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void itRisesAllTheWayHomeOnFootOrByTheLift(int floors) {
        Playthrough run =
                new Playthrough(Plays.CONTENT, Plays.setup("water", Difficulty.CALM, floors, 64), Style.EXPLORER, true);
        WorldView world = run.game().world();
        boolean rode = false;
        for (double was = 0; !run.over(); was = world.flood().metres()) {
            boolean atTheDoor = world.act() == Act.DOOR;
            run.step();
            if (world.keys().found() < DoorKeys.COUNT) {
                assertThat(world.flood()).isEqualTo(Flood.NONE);
            } else if (atTheDoor) {
                assertThat(world.flood().metres()).as("at the door").isEqualTo(was);
            } else if (world.act() == Act.FLOOD && world.flood().risen() < Flood.RISES_TICKS) {
                assertThat(world.flood().metres()).isGreaterThan(was);
            }
            rode |= world.flood().risen() > 0 && world.lift().riding();
        }
        assertThat(world.outcome()).isEqualTo(Outcome.ESCAPED);
        assertThat(world.flood().metres()).isGreaterThan(0.5);
        assertThat(rode).isEqualTo(floors > 1);
    }

    @Test
    void theThemeFollowsDepthAsWellAsKeys() {
        WorldView world = new Game(
                        Plays.setup(1, Difficulty.CALM, 5, 64).withThemes(ThemeChoice.RELEASED), Plays.CONTENT)
                .world();
        assertThat(world.floors())
                .extracting(floor -> floor.maze().leaves().stream()
                        .map(leaf -> leaf.theme().id())
                        .distinct()
                        .toList())
                .containsExactly(
                        List.of("office"), List.of("ward"), List.of("ward"), List.of("baths"), List.of("baths"));
    }
}
