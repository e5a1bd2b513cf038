package roguemind.front.input;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import roguemind.core.geometry.Point;
import roguemind.front.platform.Timers;
import roguemind.save.settings.PadButton;
import roguemind.save.settings.Setting.Control;
import roguemind.save.settings.Settings;

/** Sends what is done with a gamepad to the game or the menu. */
public final class PadInput {
    private static final int FIRST_REPEAT_MILLIS = 400;
    private static final int REPEAT_MILLIS = 90;

    /** How far a stick goes before it moves in a menu. */
    private static final double PUSHED = 0.5;

    private static final Set<PadButton> DIRECTIONS =
            Set.of(PadButton.UP, PadButton.DOWN, PadButton.LEFT, PadButton.RIGHT);

    private final PadHost app;
    private final Controls controls;
    private final Timers timers;
    /** Counts the changes of direction, so that an earlier one stops repeating. */
    private int pushes;

    private Settings settings = Settings.USUAL;
    private PadState state = PadState.NONE;
    private PadStyle style = PadStyle.XBOX;
    private List<String> unmapped = List.of();
    private boolean inUse;
    private @Nullable Consumer<PadButton> listener;

    public PadInput(PadHost app, Controls controls, Timers timers) {
        this.app = app;
        this.controls = controls;
        this.timers = timers;
    }

    public void use(Settings chosen) {
        settings = chosen;
    }

    /** Hands the next button to a listener instead, for rebinding. Null stops listening. */
    public void listen(@Nullable Consumer<PadButton> forNextButton) {
        listener = forNextButton;
    }

    public boolean listening() {
        return listener != null;
    }

    public boolean pluggedIn() {
        return state.pads() > 0;
    }

    /** The names of what is plugged in but cannot be used, because nothing says which of its buttons is which. */
    public List<String> unmapped() {
        return unmapped;
    }

    public void takeUnmapped(List<String> names) {
        unmapped = names;
        app.padChanged();
    }

    /** Whether it has been touched since the keyboard was. */
    public boolean inUse() {
        return inUse;
    }

    public PadStyle style() {
        return style;
    }

    public void putDown() {
        if (inUse) {
            inUse = false;
            app.padChanged();
        }
    }

    public void take(PadState now) {
        PadState was = state;
        state = now;
        boolean taken = now.touched() && (!inUse || style != now.style());
        if (taken || now.pads() != was.pads()) {
            inUse = taken || (inUse && now.pads() > 0);
            style = now.style();
            app.padChanged();
        }
        if (now.pads() < was.pads()) {
            app.pause();
        }
        controls.sticks(now.left(), now.right());
        was.down().stream().filter(button -> !now.down().contains(button)).forEach(controls::release);
        if (!direction(now).equals(direction(was))) {
            repeat(++pushes, FIRST_REPEAT_MILLIS);
        }
        now.down().stream()
                .filter(button -> !was.down().contains(button))
                .sorted()
                .forEach(this::pressed);
    }

    private void repeat(int push, int millis) {
        Optional<MenuMove> move = direction(state);
        if (push == pushes && move.isPresent() && !app.playing() && listener == null) {
            app.move(move.get());
            timers.later(millis, () -> repeat(push, REPEAT_MILLIS));
        }
    }

    private static Optional<MenuMove> direction(PadState pad) {
        Point stick = pad.left();
        if (pad.down().contains(PadButton.UP) || stick.y() < -PUSHED) {
            return Optional.of(MenuMove.UP);
        }
        if (pad.down().contains(PadButton.DOWN) || stick.y() > PUSHED) {
            return Optional.of(MenuMove.DOWN);
        }
        if (pad.down().contains(PadButton.LEFT) || stick.x() < -PUSHED) {
            return Optional.of(MenuMove.LEFT);
        }
        return pad.down().contains(PadButton.RIGHT) || stick.x() > PUSHED
                ? Optional.of(MenuMove.RIGHT)
                : Optional.empty();
    }

    private void pressed(PadButton button) {
        Consumer<PadButton> waiting = listener;
        List<Control> meaning = PadBindings.meaning(button, settings);
        if (waiting != null) {
            listener = null;
            waiting.accept(button);
        } else if (!app.playing()) {
            if (button == style.confirm()) {
                app.move(MenuMove.CHOOSE);
            } else if (button == style.cancel()
                    || button == PadButton.START
                    || (meaning.contains(Control.PAUSE) && !DIRECTIONS.contains(button))) {
                app.move(MenuMove.BACK);
            } else {
                controls.hold(button, meaning);
            }
        } else if (meaning.contains(Control.PAUSE) || (button == PadButton.START && meaning.isEmpty())) {
            app.pause();
        } else {
            controls.press(button, meaning);
        }
    }
}
