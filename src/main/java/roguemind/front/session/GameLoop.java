package roguemind.front.session;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import roguemind.content.words.Phrase;
import roguemind.front.input.Controls;
import roguemind.front.platform.Frames;
import roguemind.front.platform.Screen;
import roguemind.front.platform.TickClock;
import roguemind.front.view.GameView;
import roguemind.front.view.Interpolation;
import roguemind.game.Game;
import roguemind.render.frame.Shift;
import roguemind.render.pixel.Picture;
import roguemind.story.EndingProgress;
import roguemind.world.Action;
import roguemind.world.Command;

/** Ticks and draws a run, a frame at a time. It lives from one menu to the next, so a paused game costs nothing. */
public final class GameLoop implements Frames {
    /** What the keys do on a run's last screen. Both are called on the frames' thread. */
    public record LastScreen(Runnable anotherRun, Consumer<Phrase> copy) {}

    private final Session session;
    private final Controls controls;
    private final GameView view;
    private final Screen screen;
    private final SoundSource sound;
    private final LastScreen lastScreen;
    private final Interpolation interpolation = new Interpolation();
    private boolean over;

    public GameLoop(
            Session session,
            Controls controls,
            GameView view,
            Screen screen,
            SoundSource sound,
            LastScreen lastScreen) {
        this.session = session;
        this.controls = controls;
        this.view = view;
        this.screen = screen;
        this.sound = sound;
        this.lastScreen = lastScreen;
    }

    @Override
    public OptionalInt mostFrames() {
        return view.mostFrames();
    }

    @Override
    public void frame(int ticks, @Nullable TickClock between) {
        long start = System.nanoTime();
        Picture picture;
        synchronized (session) {
            for (int i = 0; i < ticks && !over; i++) {
                tick(controls.next());
            }
            Shift shift = between == null
                    ? Shift.NONE
                    : interpolation.at(session.game().world(), between.share(), controls.looking(between.share()));
            picture = view.draw(session.game(), shift);
        }
        screen.show(picture);
        view.timed((System.nanoTime() - start) / 1e6);
    }

    private void tick(Command command) {
        Game game = session.game();
        Optional<Phrase> summary =
                game.story().ending().filter(EndingProgress::finished).flatMap(EndingProgress::line);
        if (summary.isPresent() && command.has(Action.INTERACT)) {
            over = true;
            lastScreen.anotherRun().run();
        } else if (summary.isPresent() && command.has(Action.USE)) {
            lastScreen.copy().accept(summary.get());
        }
        interpolation.follow(game.world(), command, () -> session.tick(command));
        sound.follow(game.world(), game.story());
    }
}
