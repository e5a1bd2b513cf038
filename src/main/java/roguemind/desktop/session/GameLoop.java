package roguemind.desktop.session;

import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import roguemind.content.words.Phrase;
import roguemind.core.Background;
import roguemind.core.Ticks;
import roguemind.desktop.display.FrameRate;
import roguemind.desktop.display.GameView;
import roguemind.desktop.display.Interpolation;
import roguemind.desktop.display.ScreenPanel;
import roguemind.desktop.display.TickClock;
import roguemind.desktop.input.Controls;
import roguemind.desktop.sound.Speaker;
import roguemind.game.Game;
import roguemind.render.frame.Shift;
import roguemind.story.EndingProgress;
import roguemind.world.Action;
import roguemind.world.Command;

/** The thread that ticks and draws a run. It lives from one menu to the next, so a paused game costs nothing. */
public final class GameLoop {
    /** What the keys do on a run's last screen. Both are called on Swing's thread. */
    public record LastScreen(Runnable anotherRun, Consumer<Phrase> copy) {}

    private final Session session;
    private final Controls controls;
    private final GameView view;
    private final ScreenPanel screen;
    private final Speaker speaker;
    private final LastScreen lastScreen;
    private final Interpolation between = new Interpolation();
    private final Thread thread;
    private volatile boolean running = true;

    public GameLoop(
            Session session,
            Controls controls,
            GameView view,
            ScreenPanel screen,
            Speaker speaker,
            LastScreen lastScreen) {
        this.session = session;
        this.controls = controls;
        this.view = view;
        this.screen = screen;
        this.speaker = speaker;
        this.lastScreen = lastScreen;
        thread = Background.start("game", this::run);
    }

    private void run() {
        FrameRate rate = new FrameRate(screen.hertz(), view.mostFrames());
        TickClock clock = new TickClock(TickClock.SYSTEM);
        while (running) {
            int ticks = clock.awaitFrame(rate.hertz());
            long start = System.nanoTime();
            BufferedImage image;
            synchronized (session) {
                for (int i = 0; i < ticks && running; i++) {
                    tick(controls.next());
                }
                // With a frame for each tick, there is nothing between them, and no reason to be a tick behind.
                image = view.draw(
                        session.game(),
                        rate.hertz() == Ticks.PER_SECOND
                                ? Shift.NONE
                                : between.at(session.game().world(), clock.share(), controls.looking(clock.share())));
            }
            screen.present(image);
            double millis = (System.nanoTime() - start) / 1e6;
            view.timed(millis);
            rate.frame(millis);
        }
    }

    private void tick(Command command) {
        Game game = session.game();
        Optional<Phrase> summary =
                game.story().ending().filter(EndingProgress::finished).flatMap(EndingProgress::line);
        if (summary.isPresent() && command.has(Action.INTERACT)) {
            running = false;
            SwingUtilities.invokeLater(lastScreen.anotherRun());
        } else if (summary.isPresent() && command.has(Action.USE)) {
            SwingUtilities.invokeLater(() -> lastScreen.copy().accept(summary.get()));
        }
        between.follow(game.world(), command, () -> session.tick(command));
        speaker.follow(game.world(), game.story());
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
