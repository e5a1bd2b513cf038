package roguemind.front;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShortestPauseTest {
    private final List<Runnable> timers = new ArrayList<>();
    private final ShortestPause pause = new ShortestPause((millis, work) -> timers.add(work));
    private int resumes;

    @Test
    void tapsDuringAShortPauseResumeOnceAndLater() {
        pause.begin();
        for (int tap = 0; tap < 5; tap++) {
            pause.end(() -> resumes++);
        }
        assertThat(resumes).isZero();
        timers.forEach(Runnable::run);
        assertThat(resumes).isOne();
    }

    @Test
    void withNoRecentPauseItResumesAtOnce() {
        pause.end(() -> resumes++);
        assertThat(resumes).isOne();
    }
}
