package roguemind.render.hud;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Difficulty;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.creature.Chasing;
import roguemind.creature.Roaming;
import roguemind.game.Game;
import roguemind.render.Renderer;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.story.CaptionStyle;
import roguemind.testing.Plays;
import roguemind.testing.Scenario;
import roguemind.world.state.Outcome;

class MarksTest {
    private static final int WIDTH = 480;
    private static final int HEIGHT = 270;

    /** The pixels that marks change, each in a renderer that has drawn nothing before. */
    private static List<Cell> marked(Game game, CaptionStyle style) {
        List<int[]> pictures = Stream.of(style, CaptionStyle.OFF)
                .map(each -> {
                    Renderer renderer = new Renderer(new Picture(WIDTH, HEIGHT), Plays.CONTENT);
                    renderer.draw(game.world(), game.story(), ViewOptions.DEFAULT.withCaptions(each));
                    return renderer.picture().pixels();
                })
                .toList();
        return IntStream.range(0, WIDTH * HEIGHT)
                .filter(at -> pictures.get(0)[at] != pictures.get(1)[at])
                .mapToObj(at -> new Cell(at % WIDTH, at / WIDTH))
                .toList();
    }

    private static Point middleOf(List<Cell> pixels) {
        return new Point(
                pixels.stream().mapToInt(Cell::x).average().orElseThrow(),
                pixels.stream().mapToInt(Cell::y).average().orElseThrow());
    }

    /** It is ten steps to the east, with its back turned. */
    private static Game withTheCreatureAbout() {
        return Plays.inMood(
                Scenario.of("#\n#@.........C....\n"),
                new Roaming.Lurking(new Point(20, 1.5), new Cell(14, 1), Ticks.of(60)));
    }

    @Test
    void dangerFraysInFromTheSideThatItIsOnAndFartherInAHunt() {
        Game game = withTheCreatureAbout();
        List<Point> places = new ArrayList<>();
        for (int quarter = 0; quarter < 4; quarter++) {
            places.add(middleOf(marked(game, CaptionStyle.MARKS)));
            game = Plays.placed(game, new Pose(game.world().player().pose().at(), 90.0 * (quarter + 1)));
        }
        assertThat(places.get(0).y()).as("ahead").isLessThan(30);
        assertThat(places.get(1).x()).as("on the left").isLessThan(50);
        assertThat(places.get(2).y()).as("behind").isGreaterThan(240);
        assertThat(places.get(3).x()).as("on the right").isGreaterThan(430);
        game = Plays.placed(game, new Pose(game.world().player().pose().at(), 180));
        assertThat(marked(Plays.inMood(game, new Chasing.Hunting(new Cell(1, 1), 0)), CaptionStyle.MARKS))
                .hasSizeGreaterThan(2 * marked(game, CaptionStyle.MARKS).size());
    }

    @Test
    void noOtherSoundIsMarkedButWordsCaptionIt() {
        Game game = Scenario.of("#########\n#@...!..#\n#########\n");
        assertThat(marked(game, CaptionStyle.MARKS)).isEmpty();
        assertThat(marked(game, CaptionStyle.WORDS)).isNotEmpty();
    }

    @Test
    void homeIsOneMarkThatHangsWhereItsSoundComesFrom() {
        Game game = Plays.until(
                Plays.setup(1, Difficulty.CALM, 1, 64),
                run -> run.story().marks().home() != null
                        && run.story().marks().danger() == null
                        && run.world().eyes().closure() == 0);
        double heading = game.story().marks().home().heading();
        Point at = game.world().player().pose().at();
        List<List<Cell>> seen = Stream.of(0, 90, -90)
                .map(turn -> marked(Plays.placed(game, new Pose(at, Angles.wrap(heading + turn))), CaptionStyle.MARKS))
                .toList();

        assertThat(seen).allMatch(pixels -> pixels.size() < 200);
        assertThat(middleOf(seen.get(0)).x()).isCloseTo(WIDTH / 2.0, within(3.0));
        assertThat(middleOf(seen.get(1)).x()).as("on the left").isLessThan(30);
        assertThat(middleOf(seen.get(2)).x()).as("on the right").isGreaterThan(WIDTH - 30);
    }

    @Test
    void theExplorerWinsWithOnlyWhatIsDrawn() {
        assertThat(IntStream.range(0, 2)
                        .mapToObj(seed -> new Playthrough(Plays.CONTENT, Plays.setup(seed), Style.MUTED, true)
                                .finish()
                                .world()
                                .outcome()))
                .containsOnly(Outcome.ESCAPED);
    }
}
