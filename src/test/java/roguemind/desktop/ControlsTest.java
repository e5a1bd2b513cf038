package roguemind.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Dimension;
import java.awt.event.KeyEvent;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.game.Action;
import roguemind.game.Game;
import roguemind.save.Key;
import roguemind.save.Setting;
import roguemind.save.Setting.Control;
import roguemind.save.Settings;
import roguemind.testing.Scenario;

class ControlsTest {
    private static final Dimension WINDOW = new Dimension(800, 600);

    private final Controls controls = new Controls();

    @Test
    void aHeldKeyThatRepeatsIsOnePress() {
        long presses = IntStream.range(0, 23)
                .filter(repeat -> {
                    controls.press(Key.parse("e"));
                    return controls.next().has(Action.INTERACT);
                })
                .count();

        assertThat(presses).isEqualTo(1);
    }

    @Test
    void aTapBetweenTwoTicksStillCounts() {
        controls.press(Key.parse("w"));
        controls.release(Key.parse("w"));

        assertThat(List.of(controls.next().forward(), controls.next().forward()))
                .containsExactly(1.0, 0.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wasd", "zqsd", "\u0446\u0444\u044b\u0432"})
    void theFourKeysWorkOnQwertyAzertyAndRussianLayouts(String keys) {
        assertThat(keys.chars()
                        .mapToObj(letter -> controls.meaning(new Key(KeyEvent.getExtendedKeyCodeForChar(letter)))
                                .get(0)))
                .containsExactly(Control.FORWARD, Control.LEFT, Control.BACK, Control.RIGHT);
    }

    @Test
    void sprintCanBeAToggle() {
        controls.use(Settings.USUAL.with(Setting.Switch.TOGGLE_SPRINT, true));
        List<Boolean> sprinting = new ArrayList<>();
        for (int press = 0; press < 2; press++) {
            controls.press(Key.parse("shift"));
            controls.release(Key.parse("shift"));
            controls.next();
            sprinting.add(controls.next().has(Action.SPRINT));
        }

        assertThat(sprinting).containsExactly(true, false);
    }

    @Test
    void theSlowestMotionAtTheLowestSensitivityIsNotRoundedAway() {
        controls.use(Settings.USUAL
                .with(Setting.Dial.SENSITIVITY, Setting.Dial.SENSITIVITY.least())
                .with(Setting.Switch.INVERT_MOUSE, true));
        Game game = Scenario.of("###\n#@#\n###\n");
        for (int tick = 0; tick < 1000; tick++) {
            controls.look(1, 1);
            game.tick(controls.next());
        }

        assertThat(game.player().pose().heading()).isCloseTo(2.4, within(1e-6));
        assertThat(game.player().pitch()).isCloseTo(2.4, within(1e-6));
    }

    @Test
    void recentringLosesNoMotionEvenWhenItsEventComesLate() {
        Deque<Integer> events = new ArrayDeque<>();
        int[] pointer = {0};
        MouseLook look = new MouseLook(
                controls,
                () -> {
                    pointer[0] = 0;
                    events.add(0);
                },
                () -> events.add(9999));
        look.moved(0, 0, WINDOW, 0);
        for (int move = 1; move <= 300; move++) {
            pointer[0] += 10;
            events.add(pointer[0]);
            while (move % 3 == 0 && !events.isEmpty()) {
                look.moved(events.remove(), 0, WINDOW, move);
            }
        }

        assertThat(controls.next().turn()).isCloseTo(3000 * 0.12, within(1e-6));
    }

    @Test
    void aFirstRecentringThatIsSlowIsNotTakenForOneThatCannotWork() {
        List<String> said = new ArrayList<>();
        MouseLook look = new MouseLook(controls, () -> {}, () -> said.add("stuck"));
        // These queued up for 400 ms behind the request.
        IntStream.rangeClosed(0, 30).forEach(move -> look.moved(13 * move, 0, WINDOW, 25L * move));
        look.moved(0, 0, WINDOW, 760);

        assertThat(said).isEmpty();
        assertThat(controls.next().turn()).isCloseTo(390 * 0.12, within(1e-6));
        assertThat(controls.next().turn()).isZero();
    }

    @Test
    void whereThePointerCannotBeMovedItSaysSoOnceAndTurnsAtTheEdge() {
        List<String> said = new ArrayList<>();
        MouseLook look = new MouseLook(controls, () -> {}, () -> said.add("stuck"));
        IntStream.range(0, 40).forEach(move -> look.moved(10 * move, 0, WINDOW, 60L * move));
        controls.next();

        assertThat(said).hasSize(1);
        assertThat(controls.next().turn()).isPositive();
    }
}
