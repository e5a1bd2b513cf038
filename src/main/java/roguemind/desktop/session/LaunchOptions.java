package roguemind.desktop.session;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.core.Size;
import roguemind.game.Game;
import roguemind.save.files.HomeFolder;
import roguemind.world.Setup;

/**
 * What the command line asked of the window.
 *
 * @param seedChosen whether the setup's seed was typed, and so is the run that the player wants
 */
public record LaunchOptions(
        Setup setup,
        boolean seedChosen,
        boolean startAtOnce,
        @Nullable Path record,
        @Nullable Size window,
        boolean fullScreen,
        boolean mute,
        HomeFolder home) {
    public Game newGame(Content content) {
        return new Game(setup, content);
    }
}
