package roguemind.save.replay;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import roguemind.core.EnumNames;
import roguemind.game.Game;
import roguemind.save.SaveWriter;
import roguemind.save.SavedGame;
import roguemind.save.files.Disk;
import roguemind.save.files.PendingFile;
import roguemind.save.files.Retry;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.setup.RulesVersion;

/** Plays commands into a game and writes them down. Any thread may close it, as a shutdown hook does. */
public final class Recorder implements CommandLog {
    private final Path file;
    private final Game game;
    private final PendingFile pending;
    private final Writer out;
    private Command command = Command.WAIT;
    private int ticks;
    private long checksum;
    private boolean closed;

    /** A run that is already under way is recorded with a save of where it stands. */
    public Recorder(Path file, Game game) {
        this.file = file;
        this.game = game;
        try {
            pending = new PendingFile(file);
        } catch (IOException e) {
            throw Disk.unwritable(file, e);
        }
        out = new BufferedWriter(new OutputStreamWriter(pending.out(), StandardCharsets.UTF_8));
        writeOrAbandon(() -> {
            out.write("{\"format\":\"" + Recording.FORMAT + "\",\"rules\":" + RulesVersion.CURRENT + ",\"setup\":");
            SaveWriter.write(game.world().setup(), out);
            out.write(",\"past\":");
            SaveWriter.write(game.story().past(), out);
            if (game.resumed()) {
                out.write(",\"save\":");
                SavedGame.write(game.snapshot(), out);
            }
            out.write("}\n");
        });
    }

    public synchronized List<Event> tick(Command next) {
        note(next);
        return game.tick(next);
    }

    /** Writes down a command that the caller will play. After one failure it records no more. */
    @Override
    public synchronized void note(Command next) {
        if (!closed) {
            if (!next.equals(command)) {
                writeOrAbandon(this::endStretch);
            }
            command = next;
            ticks++;
        }
    }

    private void endStretch() throws IOException {
        if (ticks > 0) {
            checksum = new Recording.Stretch(ticks, command).addTo(checksum);
            String actions = command.actions().stream()
                    .sorted()
                    .map(action -> " " + EnumNames.of(action))
                    .collect(Collectors.joining());
            out.write(ticks + " " + command.forward() + " " + command.strafe() + " " + command.turn() + " "
                    + command.pitch() + actions + "\n");
            ticks = 0;
        }
    }

    private void writeOrAbandon(Retry.Step step) {
        try {
            step.run();
        } catch (IOException e) {
            closed = true;
            try {
                pending.close();
            } catch (IOException also) {
                e.addSuppressed(also);
            }
            throw Disk.unwritable(file, e);
        }
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            writeOrAbandon(() -> {
                endStretch();
                out.write("end " + Recording.hex(checksum) + " " + Recording.hex(Recording.fingerprint(game)) + "\n");
                out.flush();
                pending.commit();
            });
        }
    }
}
