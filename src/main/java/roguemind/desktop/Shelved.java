package roguemind.desktop;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.core.BadInput;
import roguemind.game.Game;
import roguemind.save.Home;
import roguemind.save.SavedGame;
import roguemind.save.Slot;

/** A saved run that this copy of the game has opened. It has no slot if its folder cannot be written. */
record Shelved(Game game, @Nullable Slot slot) {
    /** Nothing if another copy of the game is playing it. One that cannot be read is refused, and left alone. */
    static Optional<Shelved> open(Home home, Path file) {
        Optional<Slot> slot;
        try {
            slot = Slot.claim(home, file);
        } catch (BadInput unwritable) {
            return Optional.of(new Shelved(SavedGame.read(file, Content.standard()), null));
        }
        try {
            return slot.map(claimed -> new Shelved(SavedGame.read(file, Content.standard()), claimed));
        } catch (BadInput e) {
            slot.ifPresent(Slot::close);
            throw e;
        }
    }

    /** The newest that can be opened, with a line for each newer one that was refused. */
    static Optional<Shelved> newest(Home home, Consumer<String> refused) {
        for (Path file : Slot.saves(home)) {
            try {
                Optional<Shelved> run = open(home, file);
                if (run.isPresent()) {
                    return run;
                }
            } catch (BadInput e) {
                refused.accept(e.getMessage() + ". It has been left as it is.");
            }
        }
        return Optional.empty();
    }

    void putBack() {
        if (slot != null) {
            slot.close();
        }
    }
}
