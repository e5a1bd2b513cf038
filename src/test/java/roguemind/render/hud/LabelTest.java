package roguemind.render.hud;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roguemind.content.Difficulty;
import roguemind.core.Dice;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.game.Game;
import roguemind.render.Renderer;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.testing.Copies;
import roguemind.testing.Plays;
import roguemind.testing.Prints;
import roguemind.testing.Scenario;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.state.Player;

/** A label is only for something on the screen, judged by the pixels. */
class LabelTest {
    private static final String ROOM = """
            #########
            #.......#
            #..@.%s.#
            #....%s.#
            #########
            """;

    /** The room has no lamp. */
    private static final ViewOptions BRIGHT = Copies.with(ViewOptions.DEFAULT, "brightness", 2.0);

    private final Renderer renderer = new Renderer(new Picture(160, 90), Plays.CONTENT);

    private int[] building(Game game, ViewOptions options) {
        renderer.drawBuilding(game.world(), options, 0);
        return renderer.picture().pixels().clone();
    }

    private static Game posed(Game game, Pose pose, double pitch) {
        return Plays.with(game, "player", Copies.with(game.world().player().movedTo(0, pose), "pitch", pitch));
    }

    /** How many pixels differ by more than a change of light would make them. */
    private static long changed(int[] one, int[] other) {
        return IntStream.range(0, one.length)
                .filter(i -> Math.abs((one[i] >> 16) - (other[i] >> 16)) > 12)
                .count();
    }

    @ParameterizedTest
    @CsvSource({"x#, .#, .#, .#", "+., +., #., #."})
    void takingALabelledThingAwayChangesThePicture(String top, String bottom, String topWithout, String bottomWithout) {
        Game with = Scenario.of(ROOM.formatted(top, bottom));
        Game without = Scenario.of(ROOM.formatted(topWithout, bottomWithout));
        Dice dice = new Dice(1);
        int labelled = 0;
        for (int i = 0; i < 250; i++) {
            Pose pose = new Pose(new Point(dice.range(3.5, 4.74), dice.range(1.26, 3.74)), dice.range(-110, 110));
            double pitch = dice.range(-Player.MOST_PITCH, Player.MOST_PITCH);
            Game game = posed(with, pose, pitch);
            if (game.story().text().label() != null) {
                labelled++;
                assertThat(changed(building(game, BRIGHT), building(posed(without, pose, pitch), BRIGHT)))
                        .as("pixels of it from %s, pitch %f", pose, pitch)
                        .isGreaterThan(3);
            }
        }
        assertThat(labelled).isGreaterThan(20);
    }

    @Test
    void aKeyThatIsBehindThePlayerHasNoLabel() {
        Game start = new Game(Plays.setup(1), Plays.CONTENT);
        Plays.repeat(start, new Command(1, 0, 0, 0, Set.of()), 0.4);
        Point key = start.world().keys().left().get(0).place().at();
        double heading = start.world().player().pose().heading();
        Game game = Plays.placed(start, new Pose(key.moved(heading, 0.3), heading));
        assertThat(Plays.prompt(game)).contains("behind you");
        assertThat(game.story().text().label()).isNull();
    }

    @Test
    void withEveryKeyTheOfferToPinAPrintSaysThatItHasRun() {
        Game shot = Prints.photographed(Plays.setup(1, Difficulty.CALM, 1, 96));
        Pose atAWall = Prints.pinned(1).world().player().pose();
        for (int keys : List.of(1, 3)) {
            Game game = Plays.placed(Plays.withKeys(shot, keys), atAWall);
            game.tick(Command.of(Action.ITEM_2));
            Plays.repeat(game, Command.WAIT, 0.1);

            assertThat(game.story().text().label().name()).isEqualTo(keys == 3 ? "reach.pin-run" : "reach.pin");
        }
    }

    @Test
    void aNarrowViewDropsTheLabelOfWhatItCutsOff() {
        Game start = new Game(Plays.setup(1), Plays.CONTENT);
        double heading = start.world().player().pose().heading();
        Game game = Plays.placed(
                start, new Pose(start.world().keys().left().get(0).place().at().moved(heading, -1.45), heading + 38));
        Renderer full = new Renderer(new Picture(480, 270), Plays.CONTENT);
        assertThat(Stream.of(86.0, 60.0).map(degrees -> {
                    full.draw(game.world(), game.story(), Copies.with(ViewOptions.DEFAULT, "fieldOfView", degrees));
                    return IntStream.range(150 * 480, 170 * 480)
                            .anyMatch(i -> full.picture().pixels()[i] == Hud.CREAM);
                }))
                .containsExactly(true, false);
    }
}
