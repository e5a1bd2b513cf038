package roguemind.desktop;

import java.util.concurrent.CompletableFuture;
import javax.swing.SwingUtilities;
import roguemind.game.Game;
import roguemind.save.Settings;

/** A window that shows a run being played back, at its own speed. Closing it ends the program. */
public final class Cinema implements AutoCloseable {
    private final Game game;
    private final GameWindow window = CompletableFuture.supplyAsync(
                    () -> new GameWindow(null, false), SwingUtilities::invokeLater)
            .join();
    private final Projector projector = new Projector();
    private final Speaker speaker = new Speaker(false);
    private final Metronome metronome = new Metronome(System.nanoTime());
    private int owed;

    Cinema(Game game) {
        this.game = game;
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
