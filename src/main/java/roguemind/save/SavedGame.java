package roguemind.save;

import com.google.gson.JsonPrimitive;
import com.google.gson.stream.JsonReader;
import java.io.IOException;
import java.nio.file.Path;
import roguemind.content.Content;
import roguemind.core.BadInput;
import roguemind.game.Game;
import roguemind.game.Setup;
import roguemind.game.Snapshot;

/** A file that holds the whole state of a run. */
public final class SavedGame {
    public static final int VERSION = 1;

    /** Nine of the largest floors come to about a quarter of this. */
    public static final int MOST_BYTES = 96 << 20;

    private static final String FORMAT = "rogue-mind-save";

    private record Saved(String format, int version, Snapshot run) {}

    private SavedGame() {}

    /** It is read back first, so that no fault in the game can put a save that will not load in place of one that does. */
    public static void write(Path file, Snapshot run, Content content) {
        String text = text(run);
        try {
            parse(text, content);
        } catch (BadInput e) {
            throw new BadInput("cannot write " + file + ", because it would not load again: " + e.getMessage(), e);
        }
        Disk.replace(file, text);
    }

    public static Game read(Path file, Content content) {
        try {
            return parse(Disk.read(file, MOST_BYTES), content);
        } catch (BadInput e) {
            throw new BadInput("cannot load " + file + ": " + e.getMessage(), e);
        }
    }

    static String text(Snapshot run) {
        return SaveWriter.text(new Saved(FORMAT, VERSION, run));
    }

    public static Game parse(String text, Content content) {
        try {
            requireKnownFormat(text);
            return open(text, content);
        } catch (IOException e) {
            throw new BadInput(Json.explain(e), e);
        }
    }

    private static void requireKnownFormat(String text) throws IOException {
        JsonReader format = Json.reader(text);
        BadInput.unless(
                Json.seek(format, "format") && Json.value(format).equals(new JsonPrimitive(FORMAT)),
                "it is not a Rogue Mind save");
        int version = Json.whole(at(text, "version"), "its version", 1, Integer.MAX_VALUE);
        BadInput.unless(
                version <= VERSION,
                "it was saved by a newer version of the game (format " + version + ", and this one reads up to "
                        + VERSION + ")");
    }

    private static Game open(String text, Content content) throws IOException {
        try {
            Setup setup = setup(at(text, "run", "setup"), content);
            JsonReader in = Json.reader(text);
            Snapshot run = new SaveReader(in, content, setup.floors(), setup.floorSize())
                    .record(Saved.class)
                    .run();
            Json.end(in);
            Soundness.check(run);
            return new Game(run, content);
        } catch (RuntimeException e) {
            throw damaged(e);
        }
    }

    /** These come first in a save as the game writes it, but an editor may have put them anywhere. */
    private static JsonReader at(String text, String... path) throws IOException {
        JsonReader in = Json.reader(text);
        for (String name : path) {
            BadInput.unless(Json.seek(in, name), "'" + name + "' is missing");
        }
        return in;
    }

    static Setup setup(JsonReader in, Content content) throws IOException {
        return new SaveReader(in, content, Setup.MOST_FLOORS, Setup.LARGEST_FLOOR)
                .record(Setup.class)
                .checked();
    }

    /** A value of the wrong type is reported with exceptions of several kinds, and a constructor's comes wrapped. */
    static BadInput damaged(Exception e) {
        Throwable cause = e;
        while (!(cause instanceof BadInput) && cause.getCause() != null) {
            cause = cause.getCause();
        }
        return new BadInput(
                "it is damaged: " + (cause instanceof BadInput ? cause.getMessage() : "a value is of the wrong kind"),
                e);
    }
}
