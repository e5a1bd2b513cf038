package roguemind.desktop;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import roguemind.content.words.Words;
import roguemind.core.EnumNames;
import roguemind.core.Size;
import roguemind.desktop.display.Assets;
import roguemind.desktop.display.GameView;
import roguemind.desktop.display.GameWindow;
import roguemind.desktop.display.TickClock;
import roguemind.desktop.sound.Speaker;
import roguemind.game.Game;
import roguemind.render.frame.ViewOptions;
import roguemind.save.settings.Setting;
import roguemind.save.settings.Settings;
import roguemind.story.CaptionStyle;

/** A window that shows a run being played back, at its own speed. Closing it ends the program. */
public final class ReplayWindow implements AutoCloseable {
    private final Game game;
    private final GameWindow window;
    private final GameView view;
    private final Speaker speaker = new Speaker(false);
    private final TickClock tickClock;
    private int owed;

    ReplayWindow(Game game, Assets assets, @Nullable Size size, CaptionStyle captions, Words words) {
        this.game = game;
        view = new GameView(assets);
        view.use(
                Settings.USUAL.with(Setting.Choice.CAPTIONS, EnumNames.of(captions)),
                words,
                ViewOptions.DEFAULT.keyNames());
        window = CompletableFuture.supplyAsync(() -> openWindow(size), SwingUtilities::invokeLater)
                .join();
        tickClock = new TickClock(TickClock.SYSTEM);
        speaker.use(Settings.USUAL);
    }

    /** It plays on behind other windows, for whoever is waiting on its output, but in silence. */
    private GameWindow openWindow(@Nullable Size size) {
        GameWindow opened = new GameWindow(size, Optional.empty(), false, change -> {
            synchronized (view) {
                change.run();
            }
        });
        opened.frame.setTitle(game.world().content().words().get("menu.window"));
        opened.onAttention(() -> speaker.turn(opened.inFront()));
        return opened;
    }

    /** Call it after each tick. It waits until the next is due. */
    public void show() {
        speaker.follow(game.world(), game.story());
        if (--owed <= 0) {
            synchronized (view) {
                view.fit(window.screen.getSize());
                window.screen.present(view.draw(game));
            }
            owed = tickClock.awaitTicks();
        }
    }

    @Override
    public void close() {
        speaker.turn(false);
        SwingUtilities.invokeLater(window.frame::dispose);
    }
}
