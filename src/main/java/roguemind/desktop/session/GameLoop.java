package roguemind.desktop.session;

import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import roguemind.content.words.Phrase;
import roguemind.core.Background;
import roguemind.desktop.display.GameView;
import roguemind.desktop.display.ScreenPanel;
import roguemind.desktop.display.TickClock;
import roguemind.desktop.input.Controls;
import roguemind.desktop.sound.Speaker;
import roguemind.story.EndingProgress;
import roguemind.world.Action;
import roguemind.world.Command;

/** The thread that ticks and draws a run. It lives from one menu to the next, so a paused game costs nothing. */
public final class GameLoop {
    private final Thread thread;
    private volatile boolean running = true;

    public GameLoop(
            Session session,
            Controls controls,
            GameView view,
            ScreenPanel screen,
            Speaker speaker,
            Runnable anotherRun,
            Consumer<Phrase> copy) {
        thread = Background.start("game", () -> {
            TickClock tickClock = new TickClock(TickClock.SYSTEM);
            while (running) {
                int ticks = tickClock.awaitTicks();
                long start = System.nanoTime();
                BufferedImage image;
                synchronized (session) {
                    for (int i = 0; i < ticks && running; i++) {
                        Command command = controls.next();
                        Optional<Phrase> summary = session.game()
                                .story()
                                .ending()
                                .filter(EndingProgress::finished)
                                .flatMap(EndingProgress::line);
                        if (summary.isPresent() && command.has(Action.INTERACT)) {
                            running = false;
                            SwingUtilities.invokeLater(anotherRun);
                        } else if (summary.isPresent() && command.has(Action.USE)) {
                            SwingUtilities.invokeLater(() -> copy.accept(summary.get()));
                        }
                        session.tick(command);
                        speaker.follow(session.game().world(), session.game().story());
                    }
                    image = view.draw(session.game());
                }
                screen.present(image);
                view.timed((System.nanoTime() - start) / 1e6);
            }
        });
    }

    /** Returns once the last frame is on the screen, so that it cannot land on top of a menu. */
    public void stop() {
        running = false;
        try {
            thread.join(1000);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
