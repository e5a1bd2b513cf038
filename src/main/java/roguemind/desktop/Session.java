package roguemind.desktop;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import roguemind.core.BadInput;
import roguemind.core.Ticks;
import roguemind.game.Command;
import roguemind.game.Event;
import roguemind.game.Game;
import roguemind.game.Outcome;
import roguemind.save.Recorder;

/** A run in the window, with its recording and its saves. */
final class Session {
    private static final int AUTOSAVE_TICKS = Ticks.of(60);

    private final Game game;
    private final Saver saver;
    private final Consumer<String> tell;
    private @Nullable Recorder recorder;
    private int savedAt;

    Session(Game game, Saver saver, @Nullable Path record, Consumer<String> tell) {
        this.game = game;
        this.saver = saver;
        this.tell = tell;
        savedAt = game.tick();
        try {
            recorder = record == null ? null : new Recorder(record, game);
        } catch (BadInput e) {
            tell.accept(String.valueOf(e.getMessage()));
        }
    }

    Game game() {
        return game;
    }

    Saver saver() {
        return saver;
    }

    synchronized void tick(Command command) {
        boolean due = game.tick() + 1 - savedAt >= AUTOSAVE_TICKS && game.outcome() == Outcome.PLAYING;
        record(command);
        for (Event event : game.tick(command)) {
            due |= event.is(Event.Type.KEY_TAKEN) || event.is(Event.Type.ESCAPED) || event.is(Event.Type.LOST);
        }
        if (due) {
            savedAt = game.tick();
            saver.soon(game.snapshot());
        }
    }

    private void record(Command command) {
        try {
            if (recorder != null) {
                recorder.note(command);
            }
        } catch (BadInput e) {
            // A full disk ends the recording, and not the run.
            tell.accept(String.valueOf(e.getMessage()));
        }
    }

    /** Saves and waits. Returns what went wrong, if anything did. */
    synchronized Optional<String> saveNow() {
        savedAt = game.tick();
        return saver.now(game.snapshot());
    }

    synchronized void endRecording() {
        try {
            if (recorder != null) {
                recorder.close();
            }
        } catch (BadInput e) {
            tell.accept(String.valueOf(e.getMessage()));
        }
    }
}
