package roguemind.desktop.input;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import roguemind.core.Background;
import roguemind.core.OperatingSystem;
import roguemind.front.input.KeyboardLayout;
import roguemind.front.input.LayoutGuess;
import roguemind.save.settings.InputKey;

/** Keeps the guess at the keyboard's layout up to date. It lives on Swing's thread. */
public final class LayoutWatch {
    private final Consumer<LayoutGuess> changed;
    private LayoutGuess guess = LayoutGuess.UNKNOWN;
    private boolean asking;

    public LayoutWatch(Consumer<LayoutGuess> changed) {
        this.changed = changed;
    }

    public LayoutGuess guess() {
        return guess;
    }

    /** Layouts are mostly changed in another window, so it asks whenever the game comes to the front. */
    public void askSystem() {
        if (!asking) {
            asking = true;
            Background.start("layouts", () -> {
                List<KeyboardLayout> installed = SystemLayouts.find();
                SwingUtilities.invokeLater(() -> {
                    asking = false;
                    use(installed.equals(guess.installed()) ? guess : LayoutGuess.of(installed));
                });
            });
        }
    }

    void pressed(InputKey key, KeysDown.Stroke stroke) {
        boolean types = stroke.character() > ' ' && stroke.character() != KeyEvent.CHAR_UNDEFINED && !stroke.modified();
        if (types) {
            if (!guess.current().has(key)) {
                askSystem();
            }
            use(guess.after(
                    key,
                    OperatingSystem.CURRENT == OperatingSystem.X11
                            ? Optional.of(AwtKeys.of(stroke.code()))
                            : Optional.empty()));
        }
    }

    private void use(LayoutGuess next) {
        if (!next.equals(guess)) {
            guess = next;
            changed.accept(next);
        }
    }
}
