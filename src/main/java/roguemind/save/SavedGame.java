package roguemind.save;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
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

    private SavedGame() {}

    /** It is read back first, so that no fault in the game can put a save that will not load in place of one that does. */
    public static void write(Path file, Snapshot run, Content content) {
        JsonObject json = toJson(run, content);
        try {
            fromJson(json, content);
        } catch (BadInput e) {
            throw new BadInput("cannot write " + file + ", because it would not load again: " + e.getMessage(), e);
        }
        Disk.replace(file, json + "\n");
    }

    public static Game read(Path file, Content content) {
        try {
            return parse(Disk.read(file, MOST_BYTES), content);
        } catch (BadInput e) {
            throw new BadInput("cannot load " + file + ": " + e.getMessage(), e);
        }
    }

    public static Game parse(String text, Content content) {
        return fromJson(Json.object(text), content);
    }

    static JsonObject toJson(Snapshot run, Content content) {
        JsonObject json = new JsonObject();
        json.addProperty("format", FORMAT);
        json.addProperty("version", VERSION);
        json.add("run", SaveFormat.writer(content).toJsonTree(run));
        return json;
    }

    static Game fromJson(JsonObject json, Content content) {
        BadInput.unless(new JsonPrimitive(FORMAT).equals(json.get("format")), "it is not a Rogue Mind save");
        int version = Json.whole(Json.member(json, "version"), "its version", 1, Integer.MAX_VALUE);
        BadInput.unless(
                version <= VERSION,
                "it was saved by a newer version of the game (format " + version + ", and this one reads up to "
                        + VERSION + ")");
        try {
            JsonObject run = Json.member(json, "run").getAsJsonObject();
            Setup setup = setupFrom(Json.member(run, "setup"), content);
            Snapshot snapshot = SaveFormat.read(run, Snapshot.class, content, setup.floors(), setup.floorSize());
            Soundness.check(snapshot);

            return new Game(snapshot, content);
        } catch (RuntimeException e) {
            throw damaged(e);
        }
    }

    static JsonElement toJson(Setup setup, Content content) {
        return SaveFormat.writer(content).toJsonTree(setup);
    }

    static Setup setupFrom(JsonElement json, Content content) {
        return SaveFormat.read(json, Setup.class, content, Setup.MOST_FLOORS, Setup.LARGEST_FLOOR)
                .checked();
    }

    /** Gson reports a value of the wrong type with exceptions of several kinds, and may wrap one of ours. */
    static BadInput damaged(RuntimeException e) {
        Throwable cause = e;
        while (!(cause instanceof BadInput) && cause.getCause() != null) {
            cause = cause.getCause();
        }
        return new BadInput(
                "it is damaged: " + (cause instanceof BadInput ? cause.getMessage() : "a value is of the wrong kind"),
                e);
    }
}
