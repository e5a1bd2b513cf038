package roguemind.desktop.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.junit.jupiter.api.Test;
import roguemind.core.OperatingSystem;

class SoundLineFeederTest {
    private static final long MILLI = 1_000_000;
    private static final int BYTES_A_MILLI = 88;

    private int size;
    private int queued;
    private boolean confused;

    /** A line as the JDK's source for DirectSound has it: once it has run dry it claims to be full, until it is flushed. */
    private final SourceDataLine line = (SourceDataLine) Proxy.newProxyInstance(
            getClass().getClassLoader(), new Class<?>[] {SourceDataLine.class}, (self, method, values) -> {
                switch (method.getName()) {
                    case "open" -> size = (int) values[1];
                    case "flush" -> {
                        confused = false;
                        queued = 0;
                    }
                    case "write" -> {
                        queued += (int) values[2];
                        return values[2];
                    }
                    default -> {}
                }
                return method.getName().equals("available") ? (Object) (confused ? 0 : size - queued) : null;
            });

    @Test
    void onWindowsALateWakeIsRiddenOutAndAnUnderrunIsOverWithinOneBuffer() throws LineUnavailableException {
        SoundLineFeeder feeder = new SoundLineFeeder(line, OperatingSystem.WINDOWS, 0);
        List<Integer> silentAt = new ArrayList<>();
        feeder.feed(chunk -> {}, 0);
        for (int millis = 1; millis < 3000; millis++) {
            queued = Math.max(0, queued - BYTES_A_MILLI);
            confused |= queued == 0;
            boolean stalled = (millis > 500 && millis < 570) || (millis > 1000 && millis < 1200);
            if (millis % 16 == 0 && !stalled) {
                assertThat(feeder.feed(chunk -> {}, millis * MILLI)).isTrue();
            }
            if (queued == 0) {
                silentAt.add(millis);
            }
        }

        assertThat(silentAt).isNotEmpty().allMatch(millis -> millis > 1000 && millis < 1200 + size / BYTES_A_MILLI);
    }
}
