package roguemind.render.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Difficulty;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.creature.Diverted;
import roguemind.game.Game;
import roguemind.maze.KnotSite;
import roguemind.memory.RememberedRoom;
import roguemind.render.Renderer;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;
import roguemind.testing.Copies;
import roguemind.testing.Plays;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.state.Capture;

/** Judged by the pixels. */
class AfterimageTest {
    private static final int PIXELS = 160 * 90;

    private final Renderer renderer = new Renderer(new Picture(160, 90), Plays.CONTENT);

    private int[] picture(Game game, ViewOptions options) {
        renderer.drawBuilding(game.world(), options, 0);
        return renderer.picture().pixels().clone();
    }

    private int[] without(Game game) {
        return picture(Plays.with(game, "afterimage", Optional.empty()), ViewOptions.DEFAULT);
    }

    private static IntStream differences(int[] one, int[] other) {
        return IntStream.range(0, PIXELS).map(i -> RgbMath.apart(one[i], other[i]));
    }

    @Test
    void oneThatCountsIsLinesWithNoWashBetweenThem() {
        Playthrough run =
                new Playthrough(Plays.CONTENT, Plays.setup("drawing", Difficulty.CALM, 1, 96), Style.EXPLORER, true);
        while (!run.over()) {
            run.step();
            if (Plays.happened(run.game(), Event.Afterimage.class)) {
                assertThat(differences(
                                        picture(new Game(run.game().snapshot(), Plays.CONTENT), ViewOptions.DEFAULT),
                                        without(run.game()))
                                .filter(apart -> apart > 0)
                                .count())
                        .as("at tick %d", run.game().world().tick())
                        .isBetween(60L, PIXELS * 3L / 10);
            }
        }

        assertThat(run.figures().count(Event.Afterimage.class)).isGreaterThanOrEqualTo(5);
    }

    @Test
    void itBurnsToRedLinesAndLeavesTheRealRoomAndASettingMakesItGentler() {
        Game game = Plays.until(Plays.setup(1), playing -> Plays.happened(playing, Event.Afterimage.class));
        int[] real = without(game);
        int[] whole = picture(game, ViewOptions.DEFAULT);
        ViewOptions gentle = Copies.with(ViewOptions.DEFAULT, "gentleAfterimage", true);

        assertThat(differences(picture(game, gentle), real).sum())
                .isPositive()
                .isLessThan(differences(whole, real).sum() / 2);

        Plays.repeat(game, Command.WAIT, 1.8);
        assertThat(redPixels(picture(game, ViewOptions.DEFAULT)) - redPixels(real))
                .isGreaterThan(50);
        assertThat(redPixels(picture(game, gentle))).isEqualTo(redPixels(without(game)));
        Plays.repeat(game, Command.WAIT, 0.6);
        assertThat(game.world().afterimage()).isEmpty();
    }

    private static long redPixels(int[] pixels) {
        return IntStream.of(pixels)
                .filter(pixel -> RgbMath.red(pixel) > 220 && RgbMath.green(pixel) < 90)
                .count();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void oneIsStagedOutsideAKeysKnot(int seed) {
        Game game = Plays.until(
                Plays.setup(seed, Difficulty.CALM, 1, 64),
                playing -> playing.world().keys().found() == 2);
        // The room that an item waits in is spared, and none is drawn while the creature is in sight.
        game = Plays.with(game, "pickups", List.of());
        game = Plays.inMood(
                game,
                new Diverted.Forgotten(
                        game.world().creature().pose(), game.world().tick()));
        Plays.repeat(game, Command.WAIT, 10);
        KnotSite knot =
                game.world().knotRound(game.world().keys().last()).orElseThrow().site();
        Cell outside = knot.porch().corner();
        game = Plays.placed(
                game,
                new Pose(
                        knot.porch().centre().moved(knot.forward().heading(), 3),
                        knot.forward().opposite().heading()));
        List<Event> events = new ArrayList<>();
        while (!game.world().player().pose().cell().equals(outside)) {
            events.addAll(game.tick(Plays.toward(game, outside)));
        }
        events.addAll(Plays.repeat(game, Command.WAIT, 1));

        assertThat(events).contains(new Event.Afterimage());
    }

    @Test
    void aCaptureWipesTheMapButNotTheRoomsThatItDrawsOn() {
        Game game = Plays.until(Plays.setup(1), playing -> playing.world().tick() > Ticks.of(70));
        int capturedAt = game.world().tick();
        Game caught = Plays.with(game, "capture", new Capture(1, capturedAt, false, Capture.Kind.IN_THE_OPEN));
        List<Rect> remembered = caught.world().floor().rooms().all().stream()
                .filter(room -> !room.gone())
                .map(RememberedRoom::area)
                .toList();

        assertThat(Plays.repeat(caught, Command.WAIT, 3.1)).contains(new Event.Woke());
        assertThat(caught.world().floor().rooms().all())
                .map(RememberedRoom::area)
                .containsAll(remembered)
                .hasSizeGreaterThan(3);
    }
}
