package roguemind.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import roguemind.desktop.HeapRule.Trim;

class HeapRuleTest {
    private static final long MB = 1 << 20;

    private final HeapRule rule = new HeapRule();

    @Test
    void aHeapWithinItsShareIsLeftAlone() {
        assertThat(rule.at(100, 32 * MB, 20 * MB, false)).isEqualTo(Trim.NONE);
    }

    @Test
    void aBalloonedHeapIsShrunkBesideTheGameAndCollectedOnlyIfThatFails() {
        rule.at(10, 32 * MB, 20 * MB, false);

        assertThat(rule.at(10.1, 208 * MB, 17 * MB, false)).isEqualTo(Trim.BESIDE_THE_GAME);
        assertThat(rule.at(11, 36 * MB, 17 * MB, false)).isEqualTo(Trim.NONE);
        assertThat(rule.at(12.1, 36 * MB, 17 * MB, false)).isEqualTo(Trim.FULL);
    }

    @Test
    void aHeapThatIsFillingFastIsCollectedAtOnce() {
        rule.at(0, 32 * MB, 20 * MB, false);

        assertThat(rule.at(0.1, 208 * MB, 40 * MB, false)).isEqualTo(Trim.FULL);
    }

    @Test
    void eachSpellOfDarknessHidesOneCollection() {
        List<Trim> trims = Stream.of(false, true, true, false, true)
                .map(dark -> rule.at(1, 28 * MB, 17 * MB, dark))
                .toList();

        assertThat(trims).containsExactly(Trim.NONE, Trim.FULL, Trim.NONE, Trim.NONE, Trim.FULL);
    }

    @Test
    void aSlowMachineIsGivenMoreMemoryRatherThanAStutter() {
        for (int second = 10; second <= 50; second += 10) {
            assertThat(rule.at(second, 36 * MB, 17 * MB, false)).isEqualTo(Trim.FULL);
            rule.collected(0.05, 28 * MB);
        }

        assertThat(rule.at(60, 36 * MB, 17 * MB, false)).isEqualTo(Trim.NONE);
        assertThat(rule.givenUp()).isFalse();
    }

    @Test
    void aBuildingTooLargeToTrimIsLeftToJava() {
        for (int i = 0; i < 10; i++) {
            assertThat(rule.givenUp()).isFalse();
            rule.collected(0.01, 200 * MB);
        }

        assertThat(rule.givenUp()).isTrue();
    }
}
