package roguemind.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.core.Cores;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.maze.LeafSector;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;
import roguemind.render.text.Font;
import roguemind.render.texture.Textures;
import roguemind.testing.Plays;
import roguemind.world.WorldView;
import roguemind.world.state.Law;

/** What real runs look like. {@code -Dviews=24} prints the figures in the docs, from seeds that nothing was tuned on. */
class ViewsTest {
    private static final Textures TEXTURES = new Textures(Plays.CONTENT);
    private static final int BLOCK = 10;
    private static final int WANTED = Integer.getInteger("views", 12);

    private final Renderer renderer = new Renderer(new Picture(480, 270), Plays.CONTENT, TEXTURES, Font.OWN, Cores.ONE);

    private static double luma(int colour) {
        return 0.2126 * RgbMath.red(colour) + 0.7152 * RgbMath.green(colour) + 0.0722 * RgbMath.blue(colour);
    }

    private static Playthrough run(int number) {
        return new Playthrough(
                Plays.CONTENT,
                Plays.setup(System.getProperty("views") == null ? number : "view-" + number),
                Style.EXPLORER,
                true);
    }

    private int[] look(WorldView world) {
        renderer.drawBuilding(world, ViewOptions.DEFAULT, 0);
        return renderer.picture().pixels();
    }

    /** The range is the brightness at the 95th centile of a view's pixels, over that at the 5th. Without shadows the light is flat on purpose. */
    @Test
    void aViewHasDimPartsAndBrightOnesAndIsNeverBlack() {
        List<List<Double>> ranges = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (int number = 0; Lists.any(ranges, theme -> theme.size() < WANTED); number++) {
            Playthrough run = run(number);
            WorldView world = run.game().world();
            while (!run.over()) {
                run.step();
                LeafSector leaf = world.grid().leaf(world.player().pose().cell());
                if (world.tick() % Ticks.of(7) == 0
                        && leaf != null
                        && !leaf.landmark()
                        && leaf.great().isEmpty()
                        && world.player().posture().moving()
                        && world.perceived().dread() == 0
                        && world.law(Law.SHADOWS)
                        && ranges.get(leaf.theme().keys() - 1).size() < WANTED) {
                    double[] lumas = Arrays.stream(look(world))
                            .mapToDouble(ViewsTest::luma)
                            .sorted()
                            .toArray();
                    assertThat(lumas[lumas.length / 2]).as("the middle pixel").isGreaterThan(12);
                    ranges.get(leaf.theme().keys() - 1)
                            .add(lumas[lumas.length * 95 / 100] / lumas[lumas.length * 5 / 100]);
                }
            }
        }
        assertThat(ranges).allSatisfy(theme -> {
            double median = theme.stream().sorted().toList().get(WANTED / 2);
            System.out.printf("median range %.2f%n", median);
            // The baths are seen mostly under the flood, which evens out their floor.
            assertThat(median).isGreaterThan(theme.equals(ranges.get(2)) ? 3.2 : 3.5);
        });
    }

    @Test
    void paperIsADrawingAndNeverABlank() {
        List<Double> shares = new ArrayList<>();
        for (int number = 0; shares.size() < Math.max(200, 50 * Integer.getInteger("views", 0)); number++) {
            Playthrough run = run(number);
            WorldView world = run.game().world();
            while (!run.over()) {
                run.step();
                if (world.tick() % 20 == 0 && world.perceived().dread() > 0) {
                    shares.add(blankShare(look(world)));
                }
            }
        }
        Collections.sort(shares);
        System.out.printf(
                "blank paper in %d frames with the creature near: p99 %.3f, most %.3f%n",
                shares.size(), shares.get(shares.size() * 99 / 100), shares.get(shares.size() - 1));
        assertThat(shares.get(shares.size() * 99 / 100)).isLessThan(0.25);
    }

    /** The share of the picture's squares that are pale all over, with no mark in them. */
    private static double blankShare(int[] pixels) {
        return IntStream.range(0, pixels.length / (BLOCK * BLOCK))
                .map(block -> {
                    int corner = block / (480 / BLOCK) * BLOCK * 480 + block % (480 / BLOCK) * BLOCK;
                    DoubleSummaryStatistics lumas = IntStream.range(0, BLOCK * BLOCK)
                            .mapToDouble(i -> luma(pixels[corner + i / BLOCK * 480 + i % BLOCK]))
                            .summaryStatistics();
                    return lumas.getMin() > 170 && lumas.getMax() - lumas.getMin() < 16 ? 1 : 0;
                })
                .average()
                .orElseThrow();
    }
}
