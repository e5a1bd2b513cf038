package roguemind.render.hud;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import roguemind.content.Mark;
import roguemind.core.geometry.Point;
import roguemind.game.Game;
import roguemind.render.Renderer;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.story.Caption;
import roguemind.story.CaptionStyle;
import roguemind.testing.Plays;
import roguemind.testing.Scenario;
import roguemind.world.Action;
import roguemind.world.Command;

class SoundMarksTest {
    private final Renderer renderer = new Renderer(new Picture(480, 270), Plays.CONTENT);

    /** The middle of all the pixels of a mark's colour. */
    private Optional<Point> find(Game game, Mark mark, CaptionStyle style) {
        renderer.draw(game.world(), game.story(), ViewOptions.DEFAULT.withCaptions(style));
        int[] at = IntStream.range(0, 480 * 270)
                .filter(i -> renderer.picture().pixels()[i] == SoundMarks.colourOf(mark))
                .toArray();
        return IntStream.of(at).mapToDouble(i -> i % 480).average().stream()
                .mapToObj(x -> new Point(
                        x, IntStream.of(at).map(i -> i / 480).average().orElseThrow()))
                .findFirst();
    }

    @Test
    void aMarkFollowsItsSourceAsThePlayerTurnsAndCanBeTurnedOff() {
        Game game = Scenario.of("#########\n#@...!..#\n#########\n");
        List<Point> places = new ArrayList<>();
        for (int quarter = 0; quarter < 4; quarter++) {
            places.add(find(game, Mark.HAZARD, CaptionStyle.MARKS).orElseThrow());
            game.tick(new Command(0, 0, 90, 0, Set.of()));
        }

        assertThat(places.get(0).y()).as("ahead").isLessThan(30);
        assertThat(places.get(1).x()).as("on the left").isLessThan(70);
        assertThat(places.get(2).y()).as("behind").isGreaterThan(240);
        assertThat(places.get(3).x()).as("on the right").isGreaterThan(410);
        assertThat(find(game, Mark.HAZARD, CaptionStyle.OFF)).isEmpty();
    }

    @Test
    void dangerIsShownOnTopOfWhateverElseLiesThatWay() {
        Game game = Scenario.of("############\n#@...!...C.#\n############\n");
        Plays.repeat(game, Command.WAIT, 1.5);
        assertThat(game.story().captions()).map(Caption::mark).containsExactly(Mark.ALARM, Mark.HAZARD);
        assertThat(find(game, Mark.ALARM, CaptionStyle.MARKS).orElseThrow().y())
                .isLessThan(find(game, Mark.HAZARD, CaptionStyle.MARKS)
                                .orElseThrow()
                                .y()
                        - 15);
    }

    @Test
    void onShutEyesASoundIsRipplesWhateverTheSetting() {
        List<Long> lit = Stream.of("#@......#", "#@...!..#")
                .map(row -> {
                    Game game = Scenario.of("#########\n" + row + "\n#########\n");
                    Plays.repeat(game, Command.of(Action.CLOSE_EYES), 1);
                    renderer.draw(game.world(), game.story(), ViewOptions.DEFAULT.withCaptions(CaptionStyle.OFF));
                    return IntStream.of(renderer.picture().pixels())
                            .filter(pixel -> pixel != ScreenEffects.LID)
                            .count();
                })
                .toList();

        assertThat(lit.get(1) - lit.get(0)).isGreaterThan(200);
    }
}
