package roguemind.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roguemind.content.Difficulty;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Pose;
import roguemind.creature.Chasing;
import roguemind.creature.Erasure;
import roguemind.game.Game;
import roguemind.testing.Plays;
import roguemind.testing.Scenario;
import roguemind.world.Command;
import roguemind.world.state.Capture;

class CaptureKindTest {
    private static Game caught(Game game) {
        Game hunted = Plays.inMood(
                game,
                new Chasing.Noticing(
                        game.world().player().pose().cell(), game.world().tick()));
        for (int tick = 0; tick < Ticks.of(20) && !hunted.world().playerCaught(); tick++) {
            hunted.tick(Command.WAIT);
        }
        return hunted;
    }

    @ParameterizedTest
    @CsvSource({"office, 0, IN_THE_OPEN", "office, 180, FROM_BEHIND", "baths, 0, FROM_THE_WATER"})
    void aCaptureIsStagedForWhereItHappensAndNobodyIsSpunRound(String theme, double heading, Capture.Kind kind) {
        Game scene = Scenario.of(Difficulty.NORMAL, theme, "#\n#......\n#.@..C.\n#......\n");
        Game game = caught(
                Plays.placed(scene, new Pose(scene.world().player().pose().at(), heading)));
        assertThat(game.world().playerCaught()).isTrue();
        assertThat(game.world().capture().kind()).isEqualTo(kind);
        Plays.repeat(game, Command.WAIT, 1);
        assertThat(Math.abs(Angles.turn(heading, game.world().player().gaze()))).isLessThan(20);
    }

    @Test
    void someoneWhoseCoverIsRubbedOutIsDraggedFromIt() {
        Game game = Scenario.of("#\n#.......\n#@h...C.\n#.......\n");
        Plays.repeat(game, new Command(1, 0, 0, 0, Set.of()), 1);
        assertThat(game.world().playerHidden()).isTrue();
        Cell cupboard = game.world().player().pose().cell();
        Game found = caught(Plays.with(
                game, "erasure", new Erasure.State(List.of(new Erasure.Stain(cupboard, Erasure.MOST, 0)), List.of())));
        assertThat(found.world().capture().kind()).isEqualTo(Capture.Kind.FROM_COVER);
    }
}
