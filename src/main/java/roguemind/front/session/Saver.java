package roguemind.front.session;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.front.platform.Worker;
import roguemind.game.Snapshot;
import roguemind.save.EndedRun;
import roguemind.save.HistoryFile;
import roguemind.save.PlayerRecords;
import roguemind.save.RecordsFile;
import roguemind.save.SaveSlot;
import roguemind.save.files.Store;
import roguemind.world.state.Outcome;

/** Writes one run's snapshots to its slot, in order and off the game's thread. A failure is reported, and play goes on. */
public final class Saver {
    private final Store store;
    private final Worker writer;
    private final Content content;
    private final Consumer<Message> tell;
    private final Set<Message> told = new HashSet<>();
    private @Nullable SaveSlot slot;

    /** With no slot, it takes an empty one when it first needs it. */
    public Saver(Store store, Worker writer, Content content, @Nullable SaveSlot slot, Consumer<Message> tell) {
        this.store = store;
        this.writer = writer;
        this.content = content;
        this.slot = slot;
        this.tell = tell;
    }

    void soon(Snapshot run) {
        writer.start(() -> write(run).ifPresent(tell));
    }

    /** For something found between saves. A failure is reported by the next of those, which holds the same records. */
    void soon(PlayerRecords records) {
        writer.start(() -> attempt(() -> keep(records)));
    }

    void soon(EndedRun run) {
        writer.start(() -> attempt(
                        () -> HistoryFile.add(store, List.of(run), content).ifPresent(tell))
                .ifPresent(tell));
    }

    Optional<Message> now(Snapshot run) {
        return writer.await(() -> write(run));
    }

    /** Waits for what is being written, and hands the slot on. */
    public @Nullable SaveSlot retire() {
        return writer.await(() -> Optional.ofNullable(slot)).orElse(null);
    }

    private void keep(PlayerRecords records) {
        if (!records.equals(PlayerRecords.NONE)) {
            RecordsFile.add(store, records).filter(told::add).ifPresent(tell);
        }
    }

    private Optional<Message> write(Snapshot run) {
        Optional<Message> failure = attempt(() -> keep(PlayerRecords.of(run)));
        if (run.world().outcome() == Outcome.PLAYING) {
            return attempt(() -> ownSlot().write(run, content)).or(() -> failure);
        }
        // The save stays until what the run earned is safe.
        SaveSlot ended = slot;
        return failure.isPresent() || ended == null ? failure : attempt(ended::clear);
    }

    private SaveSlot ownSlot() {
        if (slot != null && !slot.held()) {
            tell.accept(Message.of("notice.saved-apart"));
            slot.close();
            slot = null;
        }
        slot = slot == null ? SaveSlot.claimEmpty(store) : slot;
        return slot;
    }

    private static Optional<Message> attempt(Runnable writing) {
        try {
            writing.run();
            return Optional.empty();
        } catch (BadInput e) {
            return Optional.of(Message.of("notice.not-saved", e.message()));
        }
    }
}
