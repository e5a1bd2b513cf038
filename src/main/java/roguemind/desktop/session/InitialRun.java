package roguemind.desktop.session;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.core.Message;
import roguemind.desktop.display.Assets;
import roguemind.desktop.display.WarmUp;
import roguemind.game.Game;

/**
 * The run that the window opens on: the newest saved one, or else a new one.
 *
 * @param refusals a line for each newer save that could not be opened
 */
public record InitialRun(Game game, @Nullable LoadedSave saved, List<Message> refusals) {
    public static InitialRun of(LaunchOptions launch, Content content, Assets assets) {
        List<Message> refusals = new ArrayList<>();
        LoadedSave saved = launch.startAtOnce()
                ? null
                : LoadedSave.newest(launch.home(), content, refusals::add).orElse(null);
        Game game = saved == null ? launch.newGame(content) : saved.game();
        WarmUp.firstFrame(game.world(), assets.with(game.world().content()));
        return new InitialRun(game, saved, refusals);
    }
}
