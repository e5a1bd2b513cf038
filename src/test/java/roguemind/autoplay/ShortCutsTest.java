package roguemind.autoplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import roguemind.content.Condition;
import roguemind.content.Content;
import roguemind.content.Difficulty;
import roguemind.core.Seed;
import roguemind.core.Ticks;
import roguemind.world.WorldView;
import roguemind.world.setup.Setup;

class ShortCutsTest {
    @Test
    void aRunnerThatHasInkedNoWallStopsToFindOne() {
        Setup setup = new Setup(new Seed("soak2551-1"), Difficulty.CALM, 1, Setup.SMALLEST_FLOOR)
                .withOpening(Setup.Opening.FULL)
                .withConditions(List.of(Condition.STATUE, Condition.SPENT));
        Playthrough run = new Playthrough(Content.standard(), setup, Style.SPRINTER, true);
        WorldView world = run.game().world();

        while (!world.opening().over() && world.tick() < Ticks.of(120)) {
            run.step();
        }

        assertThat(world.opening().over()).isTrue();
    }
}
