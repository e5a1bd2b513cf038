package roguemind.workshop;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.core.Background;
import roguemind.core.Message;
import roguemind.packs.PackDraft;

/** Reads a pack again whenever one of its files is saved. It looks rather than asks to be told, which works on every disk. */
final class PackWatch {
    private static final int LOOK_MILLIS = 120;

    private final Content own;
    private final Consumer<PackDraft> read;
    private final Consumer<List<Message>> checked;
    private volatile @Nullable WorkFolder folder;

    /** Both are called on Swing's thread. Checking builds floors, so it comes a moment after the reading. */
    PackWatch(Content own, Consumer<PackDraft> read, Consumer<List<Message>> checked) {
        this.own = own;
        this.read = read;
        this.checked = checked;
    }

    void start() {
        Background.start("pack", this::watch);
    }

    void follow(WorkFolder other) {
        folder = other;
    }

    private void watch() {
        List<Object> last = List.of();
        while (true) {
            WorkFolder looked = folder;
            List<Object> now = looked == null ? last : List.of(looked, looked.stamp());
            if (looked != null && !now.equals(last)) {
                PackDraft draft = PackDraft.read(own, looked.root());
                SwingUtilities.invokeLater(() -> read.accept(draft));
                List<Message> mistakes = draft.allMistakes();
                SwingUtilities.invokeLater(() -> checked.accept(mistakes));
            } else {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(LOOK_MILLIS));
            }
            last = now;
        }
    }
}
