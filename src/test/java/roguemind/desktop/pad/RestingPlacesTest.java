package roguemind.desktop.pad;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import roguemind.core.geometry.Point;
import roguemind.front.input.PadState;
import roguemind.front.input.PadStyle;
import roguemind.save.settings.PadButton;

class RestingPlacesTest {
    private final RestingPlaces resting = new RestingPlaces(0);
    private long millis;

    private PadState read(double pedal, double stick, PadButton... down) {
        return resting.filter(
                new PadState(1, PadStyle.XBOX, Set.of(down), new Point(stick, pedal), new Point(pedal, stick)),
                millis += 150);
    }

    @Test
    void anAxisCountsOnlyOnceItHasMovedEvenIfItsFirstReportIsLate() {
        read(0, 0);
        assertThat(read(-1, 0).touched()).isFalse();
        assertThat(read(-0.97, 0).touched()).isFalse();
        assertThat(read(-1, 1).left()).isEqualTo(new Point(1, 0));
        assertThat(read(-0.5, 0).right()).isEqualTo(new Point(-0.5, 0));
        assertThat(read(-1, 0).left()).isEqualTo(new Point(0, -1));
    }

    @Test
    void aButtonThatWasLeftOnCountsOnlyOnceItHasBeenOff() {
        read(0, 0);
        read(0, 0, PadButton.LEFT_TRIGGER);
        assertThat(read(0, 0, PadButton.LEFT_TRIGGER, PadButton.SOUTH).down()).containsExactly(PadButton.SOUTH);
        read(0, 0);
        assertThat(read(0, 0, PadButton.LEFT_TRIGGER).down()).containsExactly(PadButton.LEFT_TRIGGER);
    }
}
