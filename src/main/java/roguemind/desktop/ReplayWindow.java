package roguemind.desktop;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import roguemind.content.words.Words;
import roguemind.core.EnumNames;
import roguemind.core.Size;
import roguemind.desktop.display.GameWindow;
import roguemind.desktop.sound.Speaker;
import roguemind.front.platform.TickClock;
import roguemind.front.session.SoundSource;
import roguemind.front.view.Assets;
import roguemind.front.view.GameView;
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
    private final Speaker speaker = new Speaker();
    private final SoundSource sound = new SoundSource();
    private final TickClock tickClock;
    private final Object drawing = new Object();
    private int owed;

    ReplayWindow(Game game, Assets assets, @Nullable Size size, CaptionStyle captions, Words words) {
        this.game = game;
        window = CompletableFuture.supplyAsync(() -> openWindow(size), SwingUtilities::invokeLater)
                .join();
        view = new GameView(assets, window);
        view.use(
                Settings.USUAL.with(Setting.Choice.CAPTIONS, EnumNames.of(captions)),
                words,
                ViewOptions.DEFAULT.keyNames());
        tickClock = new TickClock(TickClock.SYSTEM);
        sound.use(Settings.USUAL);
    }

    /** It plays on behind other windows, for whoever is waiting on its output, but in silence. */
    private GameWindow openWindow(@Nullable Size size) {
        GameWindow opened = new GameWindow(size, Optional.empty());
        opened.appear(false, change -> {
            synchronized (drawing) {
                change.run();
            }
        });
        opened.frame.setTitle(game.world().content().words().get("menu.window"));
        opened.onAttention(() -> speaker.turn(sound, opened.inFront()));
        return opened;
    }

    /** Call it after each tick. It waits until the next is due. */
    public void show() {
        sound.follow(game.world(), game.story());
        if (--owed <= 0) {
            synchronized (drawing) {
                view.fit();
                window.show(view.draw(game));
            }
            owed = tickClock.awaitTicks();
        }
    }

    @Override
    public void close() {
        speaker.turn(sound, false);
        SwingUtilities.invokeLater(window.frame::dispose);
    }
}
