package roguemind.render.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import roguemind.content.Difficulty;
import roguemind.core.Ticks;
import roguemind.game.Game;
import roguemind.render.texture.Textures;
import roguemind.save.SaveText;
import roguemind.testing.Plays;
import roguemind.testing.Scenario;
import roguemind.world.Action;
import roguemind.world.Command;

class PrintTest {
    private static final Command SHOOT = new Command(0, 0, 0, 0, Set.of(Action.ITEM_2, Action.USE));

    private static int[] developed(Game game) {
        Darkroom darkroom = new Darkroom(Plays.CONTENT, new Textures(Plays.CONTENT));
        darkroom.develop(game.world());
        return darkroom.at(game.world().keepsakes().photographs().get(0)).pixels;
    }

    @Test
    void itShowsWhatTheCameraSawTheCreatureToo() {
        String scene = "##########\n#........#\n#@..%s.%s..#\n#........#\n##########\n";
        assertThat(Stream.of(scene.formatted('.', '.'), scene.formatted('o', '.'), scene.formatted('.', 'C'))
                        .map(drawing -> {
                            Game game = Plays.equipped(Scenario.of(drawing));
                            game.tick(SHOOT);
                            return Arrays.hashCode(developed(game));
                        }))
                .doesNotHaveDuplicates();
    }

    @Property(tries = 4, seed = "1")
    void itIsTheSamePictureAfterTheFloorIsForgottenAndTheRunIsSaved(@ForAll int seed) {
        Game game = Plays.equipped(Plays.until(
                Plays.setup(seed, Difficulty.CALM, 1, 64),
                playing -> playing.world().tick() > Ticks.of(45)
                        && playing.world().eyes().closure() == 0));
        game = Plays.with(game, "prints", List.of());
        game.tick(SHOOT);
        int[] fresh = developed(game);
        Plays.repeat(game, Command.of(Action.CLOSE_EYES), 3);

        assertThat(IntStream.of(fresh).distinct().count()).isGreaterThan(100);
        assertThat(developed(SaveText.open(SaveText.of(game)))).isEqualTo(fresh);
    }
}
