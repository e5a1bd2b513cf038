package roguemind.desktop;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.game.Game;

/**
 * The run that the window opens on: the newest saved one, or else a new one.
 *
 * @param refusals a line for each newer save that could not be opened
 */
record FirstScene(Game game, @Nullable Shelved saved, List<String> refusals) {
    static FirstScene of(Launch launch) {
        List<String> refusals = new ArrayList<>();
        Shelved saved = launch.startAtOnce()
                ? null
                : Shelved.newest(launch.home(), refusals::add).orElse(null);
        Game game = saved == null ? launch.newGame() : saved.game();
        Rehearsal.firstFrame(game);
        return new FirstScene(game, saved, refusals);
    }
}
