package roguemind.save;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import roguemind.content.Content;
import roguemind.core.BadInput;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.game.Snapshot;
import roguemind.save.files.Store;

/**
 * A save that this copy of the game has to itself. The usual one is save.json. A second copy running at once, or a
 * damaged save that must be left alone, moves play on to save-2.json and so on.
 */
public final class SaveSlot implements AutoCloseable {
    public static final int MOST_SLOTS = 999;
    public static final String FIRST = "save.json";
    private static final Pattern NAME =
            Pattern.compile("save(-[2-9]|-[1-9][0-9]{1,2})?\\.json", Pattern.CASE_INSENSITIVE);

    private final Store store;
    private final String name;
    private final Store.Claim claim;

    private SaveSlot(Store store, String name, Store.Claim claim) {
        this.store = store;
        this.name = name;
        this.claim = claim;
    }

    /** The names of the saves, newest first. */
    public static List<String> saves(Store store) {
        List<String> saves = new ArrayList<>(
                Lists.only(store.names(), name -> NAME.matcher(name).matches()));
        if (saves.size() > 1) {
            saves.sort(Comparator.comparingLong(store::writtenAt)
                    .thenComparing(Comparator.naturalOrder())
                    .reversed());
        }
        return saves;
    }

    /** Takes a save for this copy of the game, or gives nothing if another copy is playing it. */
    public static Optional<SaveSlot> claim(Store store, String name) {
        return store.claim(name).map(claim -> new SaveSlot(store, name, claim));
    }

    /** Claims the first slot that holds no save and is not in use. */
    public static SaveSlot claimEmpty(Store store) {
        for (int number = 1; number <= MOST_SLOTS; number++) {
            String name = Store.numbered(FIRST, number);
            Optional<SaveSlot> slot = store.has(name) ? Optional.empty() : claim(store, name);
            if (slot.isPresent() && !store.has(name)) {
                return slot.get();
            }
            slot.ifPresent(SaveSlot::close);
        }
        throw new BadInput(Message.of("error.too-many-saves", MOST_SLOTS, store.where("")));
    }

    public String name() {
        return name;
    }

    /** False once another copy of the game has saved its own run here. */
    public boolean held() {
        return claim.held();
    }

    public void write(Snapshot run, Content content) {
        store.write(name, SavedGame.writing(run), SavedGame.readingBack(store.where(name), run, content));
    }

    /** Deletes the save, as when its run has ended. */
    public void clear() {
        if (held()) {
            store.remove(name);
        }
    }

    @Override
    public void close() {
        claim.close();
    }
}
