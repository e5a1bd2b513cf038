package roguemind.desktop;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.core.BadInput;
import roguemind.game.Snapshot;
import roguemind.save.Home;
import roguemind.save.Records;
import roguemind.save.SavedGame;
import roguemind.save.Slot;
import roguemind.world.Outcome;

/** Writes one run's snapshots to its slot, in order and off the game's thread. A failure is reported, and play goes on. */
final class Saver {
    private final Home home;
    private final Consumer<String> tell;
    private final ExecutorService writer = Executors.newSingleThreadExecutor(work -> Background.thread("saving", work));
    private @Nullable Slot slot;

    /** With no slot, it takes an empty one when it first needs it. */
    Saver(Home home, @Nullable Slot slot, Consumer<String> tell) {
        this.home = home;
        this.slot = slot;
        this.tell = tell;
    }

    void soon(Snapshot run) {
        writer.execute(() -> write(run).ifPresent(tell));
    }

    Optional<String> now(Snapshot run) {
        return CompletableFuture.supplyAsync(() -> write(run), writer).join();
    }

    /** Waits for what is being written, and hands the slot on. */
    @Nullable
    Slot retire() {
        Slot last = CompletableFuture.<@Nullable Slot>supplyAsync(() -> slot, writer)
                .join();
        writer.shutdown();
        return last;
    }

    private Optional<String> write(Snapshot run) {
        try {
            if (run.world().outcome() == Outcome.PLAYING) {
                slot = slot == null ? Slot.claimEmpty(home) : slot;
                SavedGame.write(slot.file(), run, Content.standard());
            }
            Records records = Records.of(run.world());
            if (!records.equals(Records.NONE)) {
                records.addTo(home);
            }
            if (run.world().outcome() != Outcome.PLAYING && slot != null) {
                slot.clear();
            }
            return Optional.empty();
        } catch (BadInput e) {
            return Optional.of("Not saved: " + e.getMessage());
        }
    }
}
