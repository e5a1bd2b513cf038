package roguemind.save.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import org.junit.jupiter.api.Test;

class RetryTest {
    private int tries;

    private void heldFor(int failures) throws IOException {
        if (tries++ < failures) {
            throw new AccessDeniedException("save.json");
        }
    }

    @Test
    void aFileThatIsHeldForAMomentIsWaitedFor() throws IOException {
        Retry.briefly(() -> heldFor(3));
        assertThat(tries).isEqualTo(4);
    }

    @Test
    void oneThatStaysHeldIsReported() {
        assertThatThrownBy(() -> Retry.briefly(() -> heldFor(1000))).isInstanceOf(AccessDeniedException.class);
    }
}
