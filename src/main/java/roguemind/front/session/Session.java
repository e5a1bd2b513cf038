package roguemind.front.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.core.Ticks;
import roguemind.game.Game;
import roguemind.game.Snapshot;
import roguemind.save.EndedRun;
import roguemind.save.PlayerRecords;
import roguemind.save.replay.CommandLog;
import roguemind.story.Discoveries;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.state.Outcome;

/** A run that is being played, with its recording and its saves. */
public final class Session {
    private static final int AUTOSAVE_TICKS = Ticks.of(60);
    private static final int STEP_BACK_TICKS = Ticks.of(1);

    private final Game game;
    private final Saver saver;
    private final Consumer<Message> tell;
    private final @Nullable CommandLog recorder;
    private boolean failed;

    // From these two the run can be played again, up to any moment since it was last saved.
    private Snapshot saved;
    private final List<Command> sinceSaved = new ArrayList<>();

    public Session(Game game, Saver saver, @Nullable CommandLog recorder, Consumer<Message> tell) {
        this.game = game;
        this.saver = saver;
        this.tell = tell;
        saved = game.snapshot();
        this.recorder = recorder;
    }

    public Game game() {
        return game;
    }

    public Saver saver() {
        return saver;
    }

    public synchronized void tick(Command command) {
        if (failed) {
            return;
        }
        boolean due = game.world().tick() + 1 - saved.world().tick() >= AUTOSAVE_TICKS
                && game.world().outcome() == Outcome.PLAYING;
        Discoveries found = game.story().past().found();
        record(command);
        if (game.world().outcome() == Outcome.PLAYING) {
            sinceSaved.add(command);
        }
        for (Event event : game.tick(command)) {
            boolean ended = event instanceof Event.Escaped || event instanceof Event.Lost;
            due |= ended || event instanceof Event.KeyTaken || event instanceof Event.OpeningEnded;
            if (ended && !game.preview()) {
                saver.soon(EndedRun.of(game, System.currentTimeMillis()));
            }
        }
        if (due) {
            Snapshot now = checkpoint();
            if (!game.preview()) {
                saver.soon(now);
            }
        } else if (!game.preview() && !found.equals(game.story().past().found())) {
            saver.soon(PlayerRecords.of(game.world(), game.story().past()));
        }
    }

    private Snapshot checkpoint() {
        saved = game.snapshot();
        sinceSaved.clear();
        return saved;
    }

    private void record(Command command) {
        try {
            if (recorder != null) {
                recorder.note(command);
            }
        } catch (BadInput e) {
            // A full disk ends the recording, and not the run.
            tell.accept(e.message());
        }
    }

    /** Saves and waits. Returns what went wrong, if anything did. */
    public synchronized Optional<Message> saveNow() {
        return save(checkpoint());
    }

    private Optional<Message> save(Snapshot run) {
        return game.preview() ? Optional.empty() : saver.now(run);
    }

    /**
     * After a crash the game may be half way through a tick, or about to fail again, so this saves it as it was a moment before.
     * Returns what went wrong, if anything did.
     */
    public synchronized Optional<Message> saveLastGood() {
        failed = true;
        Game good = new Game(saved, game.world().content());
        sinceSaved.subList(0, Math.max(0, sinceSaved.size() - STEP_BACK_TICKS)).forEach(good::tick);
        return save(good.snapshot());
    }

    public synchronized void endRecording() {
        try {
            if (recorder != null) {
                recorder.close();
            }
        } catch (BadInput e) {
            tell.accept(e.message());
        }
    }
}
