package roguemind.desktop;

import java.awt.image.BufferedImage;
import javax.swing.SwingUtilities;
import roguemind.world.Action;
import roguemind.world.Command;

/** The thread that ticks and draws a run. It lives from one menu to the next, so a paused game costs nothing. */
final class GameLoop {
    private final Thread thread;
    private volatile boolean running = true;

    GameLoop(
            Session session,
            Controls controls,
            Projector projector,
            Screen screen,
            Speaker speaker,
            Runnable anotherRun) {
        thread = Background.start("game", () -> {
            Metronome metronome = new Metronome(Metronome.SYSTEM);
            while (running) {
                int ticks = metronome.awaitTicks();
                long start = System.nanoTime();
                BufferedImage image;
                synchronized (session) {
                    for (int i = 0; i < ticks && running; i++) {
                        Command command = controls.next();
                        if (session.game().story().epilogue().finished() && command.has(Action.INTERACT)) {
                            running = false;
                            SwingUtilities.invokeLater(anotherRun);
                        }
                        session.tick(command);
                        speaker.follow(
                                session.game().world(), session.game().story().events());
                    }
                    image = projector.draw(session.game());
                }
                screen.present(image);
                projector.timed((System.nanoTime() - start) / 1e6);
            }
        });
    }

    /** Returns once the last frame is on the screen, so that it cannot land on top of a menu. */
    void stop() {
        running = false;
        try {
            thread.join(1000);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
