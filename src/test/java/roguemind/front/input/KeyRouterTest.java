package roguemind.front.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import roguemind.save.settings.InputKey;
import roguemind.save.settings.PadButton;
import roguemind.save.settings.Setting;
import roguemind.save.settings.Setting.Control;
import roguemind.save.settings.Settings;
import roguemind.testing.Plays;
import roguemind.world.Action;
import roguemind.world.Command;

class KeyRouterTest implements KeyboardHost {
    private final Controls controls = new Controls();
    private final KeyRouter keyboard = new KeyRouter(this, controls);
    private final List<String> asked = new ArrayList<>();
    private Settings settings = Settings.USUAL;
    private boolean playing;
    private boolean typing;

    @Override
    public boolean playing() {
        return playing;
    }

    @Override
    public boolean typing() {
        return typing;
    }

    @Override
    public Bindings bindings() {
        return new Bindings(settings, LayoutGuess.UNKNOWN, Plays.CONTENT.words());
    }

    @Override
    public void keyboardUsed() {}

    @Override
    public void switchScreen() {
        asked.add("screen");
    }

    @Override
    public void screenshot() {
        asked.add("screenshot");
    }

    @Override
    public void toggleFrameTimes() {
        asked.add("times");
    }

    @Override
    public void pause() {
        asked.add("pause");
    }

    @Override
    public void menuKey(KeyPress press) {
        asked.add(press.name());
    }

    private void tap(String name) {
        keyboard.press(KeyPress.of(InputKey.parse(name)));
        keyboard.release(InputKey.parse(name));
    }

    @Test
    void shortcutsWorkInAMenuButLeaveItItsOwnKeysAndTheLettersOfASeed() {
        settings = settings.with(Control.PAUSE, InputKey.parse("p")).with(Control.SCREENSHOT, InputKey.parse("space"));
        tap("P");
        tap("SPACE");
        typing = true;
        tap("P");
        tap("F3");

        assertThat(asked).containsExactly("Escape", "Space", "P", "times");
    }

    @Test
    void aKeyThatGoesDownInAMenuIsHeldInTheGameButPressesNothing() {
        keyboard.press(KeyPress.of(InputKey.parse("W")));
        keyboard.press(KeyPress.of(InputKey.parse("E")));
        playing = true;
        assertThat(controls.next()).isEqualTo(new Command(1, 0, 0, 0, Set.of()));

        keyboard.release(InputKey.parse("W"));
        assertThat(controls.next()).isEqualTo(Command.WAIT);
    }

    @Test
    void losingTheFocusLetsGoOfTheKeysButNotOfAToggleOrAPadsButton() {
        controls.use(settings.with(Setting.Switch.TOGGLE_CROUCH, true));
        playing = true;
        tap("C");
        keyboard.press(KeyPress.of(InputKey.parse("W")));
        controls.press(PadButton.RIGHT_TRIGGER, List.of(Control.SPRINT));

        keyboard.releaseAll();
        controls.dropPending();

        assertThat(controls.next()).isEqualTo(new Command(0, 0, 0, 0, Set.of(Action.CROUCH, Action.SPRINT)));
    }

    @Test
    void fullScreenHasAShortcutThatMacOsLeavesAlone() {
        InputKey key = InputKey.typing('f');
        assertThat(keyboard.switchesScreen(KeyPress.of(key, KeyPress.Modifier.COMMAND, KeyPress.Modifier.CONTROL)))
                .isTrue();
        assertThat(keyboard.switchesScreen(KeyPress.of(key, KeyPress.Modifier.CONTROL)))
                .isFalse();
    }

    @Test
    void aHeldKeyRepeatsInAMenuUnlessItChoosesOrHasJustBeenBound() {
        keyboard.listen(key -> asked.add("bound"));
        keyboard.press(KeyPress.of(InputKey.parse("up")));
        Stream.of("up", "enter", "escape", "kp down")
                .map(InputKey::parse)
                .forEach(key -> keyboard.press(new KeyPress(key, key, Set.of(), true)));
        assertThat(asked).containsExactly("bound", "Down");
    }
}
