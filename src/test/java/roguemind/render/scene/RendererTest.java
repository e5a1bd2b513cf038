package roguemind.render.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Difficulty;
import roguemind.core.Cores;
import roguemind.core.ThreadedCores;
import roguemind.core.geometry.Cell;
import roguemind.creature.Chasing;
import roguemind.creature.Roaming;
import roguemind.creature.Temper;
import roguemind.game.Game;
import roguemind.maze.Door;
import roguemind.render.Renderer;
import roguemind.render.figure.CreaturePainter;
import roguemind.render.frame.Frame;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;
import roguemind.render.text.Font;
import roguemind.render.text.TextLayout;
import roguemind.render.texture.Textures;
import roguemind.testing.Copies;
import roguemind.testing.Monkey;
import roguemind.testing.Plays;
import roguemind.testing.Scenario;
import roguemind.world.Command;
import roguemind.world.state.Player;

class RendererTest {
    private static final Textures TEXTURES = new Textures(Plays.CONTENT);

    private static long creaturePixels(String drawing) {
        Game game = Scenario.of(drawing);
        Frame frame = new Frame(new Picture(240, 135), Plays.CONTENT, TEXTURES);
        frame.set(game.world(), ViewOptions.DEFAULT, 0);
        Raycaster raycaster = new Raycaster(frame, 0, 240);
        raycaster.paint();
        View view = raycaster.views().beginPass(0);
        new PropPainter(frame).paint(game.world(), view);
        int[] without = frame.picture.pixels.clone();
        new CreaturePainter(frame).paint(game.world().creature(), game.world().tick(), frame.camera, 0, 240);
        return IntStream.range(0, without.length)
                .filter(i -> without[i] != frame.picture.pixels[i])
                .count();
    }

    @Test
    void wallsDoorsAndPropsHideTheCreature() {
        String scene = "##########\n#..%1$s.....#\n#@.%1$s..C..#\n#..%2$s.....#\n##########\n";
        long open = creaturePixels(scene.formatted('.', '.'));

        assertThat(open).isGreaterThan(100);
        assertThat(creaturePixels(scene.formatted('#', '#'))).isZero();
        assertThat(creaturePixels(scene.formatted('+', '#'))).isZero();
        assertThat(creaturePixels(scene.formatted('.', '.').replace("..C", ".oC")))
                .isBetween(open / 3, open - 20);
    }

    @Property(tries = 3, seed = "1")
    void everyPixelIsPaintedAndSeveralThreadsPaintMuchTheSamePicture(@ForAll int seed) {
        Monkey monkey = new Monkey(seed);
        ViewOptions wide = Copies.with(Copies.with(ViewOptions.DEFAULT, "fieldOfView", 110.0), "headBob", true);
        try (Renderer one = new Renderer(new Picture(161, 90), Plays.CONTENT, TEXTURES, Font.OWN, Cores.ONE);
                Renderer three =
                        new Renderer(new Picture(161, 90), Plays.CONTENT, TEXTURES, Font.OWN, new ThreadedCores(3))) {
            while (monkey.playing(400)) {
                monkey.step();
                if (monkey.game().world().tick() % 37 == 0) {
                    for (Renderer renderer : List.of(one, three)) {
                        Arrays.fill(renderer.picture().pixels(), -1);
                        renderer.draw(monkey.game().world(), monkey.game().story(), wide);
                        assertThat(Arrays.stream(renderer.picture().pixels())
                                        .filter(pixel -> pixel >>> 24 != 0)
                                        .count())
                                .as(
                                        "unpainted at tick %d",
                                        monkey.game().world().tick())
                                .isZero();
                    }
                    assertThat(IntStream.range(0, 161 * 90)
                                    .filter(i ->
                                            Math.abs(RgbMath.green(one.picture().pixels()[i])
                                                            - RgbMath.green(three.picture()
                                                                    .pixels()[i]))
                                                    > 40)
                                    .count())
                            .as("at tick %d", monkey.game().world().tick())
                            .isLessThan(161 * 90 / 50);
                }
            }
        }
    }

    /** The rules spare rooms; this shows that light and linings do not give a rebuild away either. */
    @Property(tries = 5, seed = "2")
    void aRebuildChangesNoPixelWhicheverWayThePlayerFaces(@ForAll int seed) {
        Playthrough run =
                new Playthrough(Plays.CONTENT, Plays.setup(seed, Difficulty.CALM, 1, 64), Style.EXPLORER, false);
        Game game = run.game();
        Frame frame = new Frame(new Picture(96, 54), Plays.CONTENT, TEXTURES);
        int compared = 0;
        while (!run.over()) {
            if (game.world().tick() % 120 != 119
                    || game.world().eyes().closure() > 0
                    || game.world().floor().maze().doors().stream().anyMatch(Door::moving)) {
                run.step();
                continue;
            }
            frame.set(game.world(), ViewOptions.DEFAULT, 0);
            // The first look bakes the light of rooms that are new, and the doorways between them.
            allRound(frame, game);
            int[] before = allRound(frame, game);
            if (!Plays.forgotten(game.tick(Command.WAIT), 0).isEmpty()
                    && game.world().floor().maze().doors().stream().noneMatch(Door::moving)) {
                compared++;
                assertThat(Arrays.mismatch(allRound(frame, game), before))
                        .as("the first pixel to differ at tick %d", game.world().tick())
                        .isEqualTo(-1);
            }
        }
        assertThat(compared).isGreaterThan(5);
    }

    private static int[] allRound(Frame frame, Game game) {
        return IntStream.range(0, 4)
                .mapToObj(quarter -> {
                    frame.camera.place(game.world().player().pose().at(), 90 * quarter + 7, Player.EYE_HEIGHT, 0, 100);
                    new Raycaster(frame, 0, frame.picture.width).paint();
                    return frame.picture.pixels.clone();
                })
                .flatMapToInt(Arrays::stream)
                .toArray();
    }

    @Test
    void brickIsInThePictureWhereverItWouldRefuse() {
        Game game = Scenario.of("#\n#....#\n#.@..#\n#....#\n");
        Renderer renderer = new Renderer(new Picture(160, 90), Plays.CONTENT, TEXTURES, Font.OWN, Cores.ONE);
        assertThat(Stream.of(0, 180).map(turn -> {
                    renderer.drawBuilding(game.world(), ViewOptions.DEFAULT, turn);
                    int pixel = renderer.picture().pixels()[70 * 160 + 80];
                    return RgbMath.red(pixel) > 1.4 * RgbMath.green(pixel);
                }))
                .containsExactly(false, true);
    }

    @Test
    void drawingChangesNothingInTheRun() {
        Playthrough drawn =
                new Playthrough(Plays.CONTENT, Plays.setup("drawn", Difficulty.NORMAL, 1, 64), Style.SPRINTER, true);
        Renderer renderer = new Renderer(new Picture(64, 36), Plays.CONTENT, TEXTURES, Font.OWN, Cores.ONE);
        while (!drawn.over()) {
            drawn.step();
            renderer.draw(drawn.game().world(), drawn.game().story(), ViewOptions.DEFAULT);
        }

        assertThat(drawn.game().snapshot().parts().get("tally"))
                .isEqualTo(new Playthrough(Plays.CONTENT, drawn.game().world().setup(), Style.SPRINTER, true)
                        .finish()
                        .snapshot()
                        .parts()
                        .get("tally"));
    }

    @Test
    void everyLineHasItsLettersAndFitsOnTheScreenEvenWhenLarge() {
        List<String> texts = new ArrayList<>(Plays.CONTENT.words().names().stream()
                .map(name -> Plays.CONTENT.words().get(name).replaceAll("\\{[1-9]}", "9"))
                .toList());
        Plays.CONTENT.notes().all().forEach(note -> texts.addAll(List.of(note.first(), note.again())));
        TextLayout layout = new TextLayout(new Picture(480, 270), Font.OWN);
        layout.useKeyNames(ViewOptions.DEFAULT.keyNames());

        assertThat(texts).allSatisfy(text -> {
            assertThat(text).matches(Font::hasOwn);
            assertThat(ViewOptions.DEFAULT.keyNames().stream()
                            .reduce(text, (left, name) -> left.replace("{" + name.action() + "}", ""), String::concat))
                    .doesNotContain("{");
            layout.clear().words(text).set(2, 440);
            assertThat(layout.width()).isLessThanOrEqualTo(440);
            assertThat(layout.height()).isLessThanOrEqualTo(200);
        });
    }

    @Test
    void theCreaturesWhiteHasPencilEdgesAndStopsAtAWall() {
        assertThat(Stream.of('.', '#').map(middle -> {
                    Game game = Plays.inMood(
                            Scenario.of(
                                    Difficulty.CALM,
                                    "ward",
                                    "#\n#.....%1$s....\n#@....%1$s.C..\n#.....%1$s..o.".formatted(middle)),
                            new Roaming.Sleeping());
                    Plays.repeat(game, Command.WAIT, 3);
                    Renderer renderer =
                            new Renderer(new Picture(240, 135), Plays.CONTENT, TEXTURES, Font.OWN, Cores.ONE);
                    renderer.drawBuilding(game.world(), ViewOptions.DEFAULT, 0);
                    int[] pixels = renderer.picture().pixels();
                    return List.of(
                            IntStream.of(pixels)
                                            .filter(pixel -> RgbMath.red(pixel) > 200)
                                            .count()
                                    > 500,
                            IntStream.of(pixels)
                                            .filter(pixel -> pixel == RgbMath.mix(0xDCD4BC, 0x1C1E38, 225))
                                            .count()
                                    > 50);
                }))
                .containsExactly(List.of(true, true), List.of(false, false));
    }

    private static Game facingTheCreature(String drawing) {
        return Plays.inMood(Scenario.of(Difficulty.CALM, "office", drawing), new Roaming.Sleeping());
    }

    /** The creature alone, on green. */
    private static int[] creature(Game game) {
        Frame frame = new Frame(new Picture(240, 135), Plays.CONTENT, TEXTURES);
        frame.set(game.world(), ViewOptions.DEFAULT, 0);
        frame.picture.fill(0, 0, 240, 135, 0x00FF00);
        new CreaturePainter(frame).paint(game.world().creature(), 0, frame.camera, 0, 240);
        return frame.picture.pixels;
    }

    @Test
    void nearTheCreatureStoopsSoThatItsFaceIsInThePicture() {
        assertThat(List.of("#@C...", "#@.C..")).allSatisfy(row -> {
            int[] pixels = creature(facingTheCreature("#\n#.....\n" + row + "\n#.....\n"));
            int[] faceRows = IntStream.range(0, pixels.length)
                    .filter(i -> RgbMath.red(pixels[i]) > 120)
                    .map(i -> i / 240)
                    .toArray();
            assertThat(faceRows).hasSizeGreaterThan(100);
            assertThat(Arrays.stream(faceRows).average().orElseThrow()).isBetween(35.0, 90.0);
        });
    }

    @Test
    void itsArmsStopAtWalls() {
        Game game = Scenario.of("#\n#\n#@...C.\n#\n");
        int[] pixels = creature(Plays.inMood(game, new Chasing.Noticing(new Cell(1, 2), -Temper.WARNING_TICKS / 2)));
        // The passage is a metre wide, which is 32 columns there. Its arms would spread over 70.
        IntSummaryStatistics columns = IntStream.range(0, pixels.length)
                .filter(i -> RgbMath.green(pixels[i]) < 40)
                .map(i -> i % 240)
                .summaryStatistics();
        assertThat(columns.getMax() - columns.getMin()).isBetween(20, 44);
    }
}
