package roguemind.save;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import roguemind.core.Tags;
import roguemind.game.Command;
import roguemind.game.Event;
import roguemind.game.Game;

/** Plays commands into a game and writes them down. Any thread may close it, as a shutdown hook does. */
public final class Recorder implements AutoCloseable {
    private final Path file;
    private final Game game;
    private final Writer out;
    private Command command = Command.WAIT;
    private int ticks;
    private long checksum;
    private boolean closed;

    /** A run that is already under way is recorded with a save of where it stands. */
    public Recorder(Path file, Game game) {
        this.file = file;
        this.game = game;
        JsonObject header = new JsonObject();
        header.addProperty("format", Recording.FORMAT);
        header.addProperty("rules", Game.RULES);
        header.add("setup", Json.object(SaveWriter.text(game.setup())));
        if (game.resumed()) {
            header.add("save", Json.object(SavedGame.text(game.snapshot())));
        }
        try {
            out = Files.newBufferedWriter(file, StandardCharsets.UTF_8);
            out.write(header + "\n");
        } catch (IOException e) {
            throw Disk.unwritable(file, e);
        }
    }

    public synchronized List<Event> tick(Command next) {
        if (!closed) {
            if (!next.equals(command)) {
                endStretch();
            }
            command = next;
            ticks++;
        }
        return game.tick(next);
    }

    private void endStretch() {
        if (ticks > 0) {
            checksum = new Recording.Stretch(ticks, command).addTo(checksum);
            String actions = command.actions().stream()
                    .sorted()
                    .map(action -> " " + Tags.of(action))
                    .collect(Collectors.joining());
            write(ticks + " " + command.forward() + " " + command.strafe() + " " + command.turn() + " "
                    + command.pitch() + actions + "\n");
            ticks = 0;
        }
    }

    private void write(String line) {
        try {
            out.write(line);
        } catch (IOException e) {
            closed = true;
            throw Disk.unwritable(file, e);
        }
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            endStretch();
            write("end " + Recording.hex(checksum) + " " + Recording.hex(Recording.fingerprint(game)) + "\n");
            closed = true;
            try {
                out.close();
            } catch (IOException e) {
                throw Disk.unwritable(file, e);
            }
        }
    }
}
