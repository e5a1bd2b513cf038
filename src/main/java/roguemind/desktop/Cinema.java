package roguemind.desktop;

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
        window = CompletableFuture.supplyAsync(() -> new GameWindow(size, false), SwingUtilities::invokeLater)
                .join();
        metronome = new Metronome(System.nanoTime());
        speaker.use(Settings.USUAL);
        speaker.turn(true);
    }

    /** Call it after each tick. It waits until the next is due. */
    public void show() {
        speaker.follow(game);
        if (--owed <= 0) {
            window.screen.present(projector.draw(game));
            owed = metronome.awaitTicks();
        }
    }

    @Override
    public void close() {
        speaker.turn(false);
        SwingUtilities.invokeLater(window.frame::dispose);
    }
}
