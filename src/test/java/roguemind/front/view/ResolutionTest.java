package roguemind.front.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roguemind.core.Size;
import roguemind.core.geometry.Rect;
import roguemind.render.pixel.Picture;

class ResolutionTest {
    /** Plays for a while on a machine where a full-size frame takes some time, and returns the widths that it went through. */
    private static List<Integer> widths(AutoResolution automatic, int frames, IntToDoubleFunction fullFrameMillis) {
        List<Integer> widths = new ArrayList<>(List.of(automatic.size().width()));
        for (int frame = 0; frame < frames; frame++) {
            double draw = fullFrameMillis.applyAsDouble(frame)
                    * automatic.size().width()
                    * automatic.size().height()
                    / (480 * 270);
            automatic.frame(draw, draw + 2);
            if (automatic.size().width() != widths.get(widths.size() - 1)) {
                widths.add(automatic.size().width());
            }
        }
        return widths;
    }

    @Test
    void resolutionStepsDownWhenFramesAreLateAndBackUpWhenThereIsRoom() {
        AutoResolution automatic = new AutoResolution();

        assertThat(widths(automatic, 6000, frame -> 28)).containsExactly(480, 384, 320);
        assertThat(widths(automatic, 6000, frame -> 1)).containsExactly(320, 384, 480);
    }

    @Test
    void itDoesNotHuntToAndFroOnAMachineThatIsSometimesBusy() {
        assertThat(widths(new AutoResolution(), 36_000, frame -> frame / 400 % 2 == 0 ? 20 : 5))
                .hasSizeLessThanOrEqualTo(6);
    }

    @ParameterizedTest
    @CsvSource({
        "1920, 1080, 480x270",
        "1366, 768, 480x270",
        "800, 600, 480x360",
        "2560, 1080, 640x270",
        "633, 786, 480x596"
    })
    void thePictureTakesTheWindowsShapeAndFillsIt(int width, int height, String size) {
        Size window = new Size(width, height);
        Size shaped = Shapes.shaped(Picture.USUAL, window);

        assertThat(shaped).hasToString(size);
        assertThat(Shapes.fit(shaped.width(), shaped.height(), window)).isEqualTo(new Rect(0, 0, width, height));
    }
}
