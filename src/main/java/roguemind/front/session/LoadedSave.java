package roguemind.front.session;

import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.game.Game;
import roguemind.save.RecordsFile;
import roguemind.save.SaveSlot;
import roguemind.save.SavedGame;
import roguemind.save.files.Store;

/** A saved run that this copy of the game has opened. It has no slot if its folder cannot be written. */
public record LoadedSave(Game game, @Nullable SaveSlot slot) {
    /** Nothing if another copy of the game is playing it. One that cannot be read is refused, and left alone. */
    public static Optional<LoadedSave> open(Store store, String name, Content content) {
        Optional<SaveSlot> slot;
        try {
            slot = SaveSlot.claim(store, name);
        } catch (BadInput unwritable) {
            return Optional.of(new LoadedSave(read(store, name, content), null));
        }
        try {
            return slot.map(claimed -> new LoadedSave(read(store, name, content), claimed));
        } catch (BadInput e) {
            slot.ifPresent(SaveSlot::close);
            throw e;
        }
    }

    private static Game read(Store store, String name, Content content) {
        Game game = SavedGame.read(store, name, content);
        game.recall(RecordsFile.pastIn(store));
        return game;
    }

    /** The newest that can be opened, with a line for each newer one that was refused. */
    public static Optional<LoadedSave> newest(Store store, Content content, Consumer<Message> refused) {
        for (String name : SaveSlot.saves(store)) {
            try {
                Optional<LoadedSave> run = open(store, name, content);
                if (run.isPresent()) {
                    return run;
                }
            } catch (BadInput e) {
                refused.accept(Message.of("notice.left-alone", e.message()));
            }
        }
        return Optional.empty();
    }

    public void putBack() {
        if (slot != null) {
            slot.close();
        }
    }
}
