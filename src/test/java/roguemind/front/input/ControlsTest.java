package roguemind.front.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import roguemind.game.Game;
import roguemind.save.settings.InputKey;
import roguemind.save.settings.Setting;
import roguemind.save.settings.Settings;
import roguemind.testing.Plays;
import roguemind.testing.Scenario;
import roguemind.world.Action;

class ControlsTest {

    private final Controls controls = new Controls();

    private void press(String name) {
        InputKey key = InputKey.parse(name);
        controls.press(key, new Bindings(Settings.USUAL, LayoutGuess.UNKNOWN, Plays.CONTENT.words()).meaning(key));
    }

    @Test
    void aHeldKeyThatRepeatsIsOnePress() {
        long presses = IntStream.range(0, 23)
                .filter(repeat -> {
                    press("e");
                    return controls.next().has(Action.INTERACT);
                })
                .count();

        assertThat(presses).isEqualTo(1);
    }

    @Test
    void aTapBetweenTwoTicksStillCounts() {
        press("w");
        controls.release(InputKey.parse("w"));

        assertThat(List.of(controls.next().forward(), controls.next().forward()))
                .containsExactly(1.0, 0.0);
    }

    @Test
    void sprintCanBeAToggle() {
        controls.use(Settings.USUAL.with(Setting.Switch.TOGGLE_SPRINT, true));
        List<Boolean> sprinting = new ArrayList<>();
        for (int press = 0; press < 2; press++) {
            press("shift");
            controls.release(InputKey.parse("shift"));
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

        assertThat(game.world().player().pose().heading()).isCloseTo(2.4, within(1e-6));
        assertThat(game.world().player().pitch()).isCloseTo(2.4, within(1e-6));
    }

    @Test
    void pressesOfAKeyThatIsHeldDoNotCountOnceItIsMadeAToggle() {
        press("c");
        controls.release(InputKey.parse("c"));
        controls.next();
        controls.use(Settings.USUAL.with(Setting.Switch.TOGGLE_CROUCH, true));

        assertThat(controls.next().actions()).isEmpty();
    }
}
