package roguemind.front.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roguemind.core.geometry.Point;
import roguemind.render.text.KeyLabel;
import roguemind.save.settings.PadButton;
import roguemind.save.settings.Setting;
import roguemind.save.settings.Settings;
import roguemind.testing.Plays;
import roguemind.world.Action;
import roguemind.world.Command;

class PadInputTest implements PadHost {
    private final Controls controls = new Controls();
    private final PadInput input = new PadInput(this, controls, (millis, work) -> {});
    private final List<Object> asked = new ArrayList<>();
    private boolean playing = true;

    @Override
    public boolean playing() {
        return playing;
    }

    @Override
    public void pause() {
        asked.add("pause");
    }

    @Override
    public void move(MenuMove move) {
        asked.add(move);
    }

    @Override
    public void padChanged() {}

    private void hold(PadStyle style, PadButton... buttons) {
        input.take(new PadState(1, style, Set.of(buttons), PadState.CENTRED, PadState.CENTRED));
    }

    private Command pushed(double x, double y) {
        input.take(new PadState(1, PadStyle.XBOX, Set.of(), new Point(x, y), new Point(x, y)).shaped(0.2));
        return controls.next();
    }

    @Test
    void aStickThatDriftsDoesNothingAndOutsideTheDeadZoneItHasItsWholeRange() {
        assertThat(pushed(0.12, -0.12)).isEqualTo(Command.WAIT);
        assertThat(input.inUse()).isFalse();
        assertThat(pushed(0, -0.25).forward()).isBetween(0.01, 0.1);
        assertThat(pushed(0, -0.97).forward()).isEqualTo(1);
        assertThat(pushed(0, -1).pitch()).isPositive();
        double full = pushed(1, 0).turn();
        assertThat(pushed(0.6, 0).turn()).isBetween(0.2 * full, 0.45 * full);
        controls.use(Settings.USUAL.with(Setting.Dial.PAD_LOOK_SPEED, 2.0).with(Setting.Switch.INVERT_PAD, true));
        assertThat(pushed(1, 0).turn()).isEqualTo(2 * full);
        assertThat(pushed(0, -1).pitch()).isNegative();
    }

    @Test
    void unpluggingPausesAndLetsGoOfEverything() {
        pushed(0, -1);
        hold(PadStyle.XBOX, PadButton.LEFT_TRIGGER);
        assertThat(controls.next().actions()).containsExactly(Action.CLOSE_EYES);
        input.take(PadState.NONE);
        assertThat(asked).containsExactly("pause");
        assertThat(controls.next()).isEqualTo(Command.WAIT);
        assertThat(input.inUse()).isFalse();
    }

    @Test
    void theButtonThatLeavesAMenuDoesNothingInTheGame() {
        playing = false;
        hold(PadStyle.XBOX, PadButton.EAST);
        playing = true;
        hold(PadStyle.XBOX, PadButton.EAST, PadButton.NORTH);
        assertThat(asked).containsExactly(MenuMove.BACK);
        assertThat(controls.next().actions()).containsExactly(Action.MAP);
    }

    @ParameterizedTest
    @CsvSource({"XBOX, SOUTH, A, LT", "PLAYSTATION, SOUTH, Cross, L2", "NINTENDO, EAST, B, ZL"})
    void promptsNameWhatIsPrintedOnThePad(PadStyle style, PadButton confirms, String interact, String eyes) {
        playing = false;
        hold(style, confirms);
        assertThat(asked).containsExactly(MenuMove.CHOOSE);
        assertThat(new PadBindings(Settings.USUAL, input.style(), Plays.CONTENT.words()).keyNames())
                .contains(
                        new KeyLabel("interact", interact),
                        new KeyLabel("close-eyes", eyes),
                        new KeyLabel("move", "Left stick"));
    }

    @Test
    void aTriggerPulledInAMenuIsHeldInTheGame() {
        playing = false;
        hold(PadStyle.XBOX, PadButton.RIGHT_TRIGGER, PadButton.NORTH);
        playing = true;
        assertThat(controls.next().actions()).containsExactly(Action.SPRINT);
    }

    @Test
    void theButtonThatPausesAlsoGoesBack() {
        input.use(Settings.USUAL.with(Setting.PadControl.PAUSE, PadButton.BACK));
        playing = false;
        hold(PadStyle.XBOX, PadButton.BACK);
        assertThat(asked).containsExactly(MenuMove.BACK);
    }
}
