package roguemind.desktop;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import roguemind.core.Size;
import roguemind.game.Game;
import roguemind.save.Settings;

/** A window that shows a run being played back, at its own speed. Closing it ends the program. */
public final class Cinema implements AutoCloseable {
    private final Game game;
    private final GameWindow window;
    private final Projector projector = new Projector();
    private final Speaker speaker = new Speaker(false);
    private final Metronome metronome;
    private int owed;

    Cinema(Game game, @Nullable Size size) {
        this.game = game;
        window = CompletableFuture.supplyAsync(() -> openWindow(size), SwingUtilities::invokeLater)
                .join();
        metronome = new Metronome(Metronome.SYSTEM);
        speaker.use(Settings.USUAL);
    }

    /** It plays on behind other windows, for whoever is waiting on its output, but in silence. */
    private GameWindow openWindow(@Nullable Size size) {
        GameWindow opened = new GameWindow(size, Optional.empty(), false, change -> {
            synchronized (projector) {
                change.run();
            }
        });
        opened.onAttention(() -> speaker.turn(opened.inFront()));
        return opened;
    }

    /** Call it after each tick. It waits until the next is due. */
    public void show() {
        speaker.follow(game.world(), game.story().events());
        if (--owed <= 0) {
            synchronized (projector) {
                projector.fit(window.screen.getSize());
                window.screen.present(projector.draw(game));
            }
            owed = metronome.awaitTicks();
        }
    }

    @Override
    public void close() {
        speaker.turn(false);
        SwingUtilities.invokeLater(window.frame::dispose);
    }
}
