package roguemind.workshop;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.content.Content;
import roguemind.content.syntax.ContentSection;
import roguemind.content.syntax.Mistakes;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Side;
import roguemind.packs.Packs;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;
import roguemind.render.scene.GridPainter;
import roguemind.render.texture.Textures;
import roguemind.testing.PackFiles;
import roguemind.testing.Plays;

/** A material that brightens in three steps has one steep drop, which shows which way round it has been laid. */
class ExhibitTest {
    private static final String TO_THE_RIGHT = "fill 303030\npatch 0.66 0 1.33 4 909090\npatch 1.33 0 2 4 f0f0f0";
    private static final String UPWARD = "fill 303030\nband 0.66 1.33 909090\nband 1.33 2 f0f0f0";

    @TempDir
    Path folder;

    private final Picture picture = new Picture(160, 160);

    private void look(String coats, double heading, double pitch) {
        String text = "[material steps]\n" + coats;
        Content content =
                new Packs(Plays.CONTENT, List.of(PackFiles.write(folder.resolve("mine"), text))).content(List.of());
        Entry entry =
                new Entry(ContentSection.parse("a.txt", text, new Mistakes()).get(0), true);
        Exhibit room = Exhibit.of(entry, content, 0).orElseThrow();
        new GridPainter(picture, content, new Textures(content), room.grid(), room.theme())
                .paint(new Pose(room.grid().bounds().centre(), heading), pitch, 0);
    }

    /** The largest change in brightness along some pixels, from one to the third after it. */
    private int steepest(int first, int stride, int count) {
        return IntStream.range(0, count - 3)
                .map(i -> first + i * stride)
                .mapToObj(at ->
                        RgbMath.brightness(picture.pixels[at + 3 * stride]) - RgbMath.brightness(picture.pixels[at]))
                .max(Comparator.comparingInt(Math::abs))
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 90, 180, 270})
    void aWallIsNeverMirrored(int heading) {
        look(TO_THE_RIGHT, heading, 0);
        assertThat(steepest(70 * 160 + 20, 1, 120)).isNegative();
    }

    @Test
    void aFloorIsTheRightWayUpForSomeoneWhoFacesNorth() {
        look(TO_THE_RIGHT, Side.NORTH.heading(), -30);
        assertThat(steepest(110 * 160, 1, 160)).isNegative();
        look(UPWARD, Side.NORTH.heading(), -30);
        assertThat(steepest(159 * 160 + 80, -160, 75)).isNegative();
    }
}
