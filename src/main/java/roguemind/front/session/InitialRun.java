package roguemind.front.session;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.core.Message;
import roguemind.game.Game;
import roguemind.save.RecordsFile;
import roguemind.story.SharedRun;

/**
 * What the game opens on: a run that was asked for at once, or else the title with the newest saved run, if there is one.
 *
 * @param notices such as a line for records, and for each newer save, that could not be read
 */
public record InitialRun(@Nullable Game atOnce, @Nullable LoadedSave saved, List<Message> notices) {
    public static InitialRun of(Launch launch, LiveContent live) {
        List<Message> notices = new ArrayList<>();
        RecordsFile.check(launch.store()).ifPresent(notices::add);
        Content content = live.content();
        launch.setup().themes().check(content);
        if (!launch.startAtOnce()) {
            return new InitialRun(
                    null,
                    LoadedSave.newest(launch.store(), content, notices::add).orElse(null),
                    notices);
        }
        if (launch.shared() == null) {
            return new InitialRun(launch.newGame(content), null, notices);
        }
        SharedRun shared = SharedRun.require(launch.shared(), live.languages(), launch.usual(content));
        if (!shared.exact()) {
            notices.add(Message.of("notice.may-differ"));
        }
        return new InitialRun(launch.exactly(shared.setup(), content), null, notices);
    }
}
