package roguemind.save;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.CodingErrorAction;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import roguemind.content.Content;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.save.files.Disk;
import roguemind.save.files.Json;
import roguemind.save.files.Store;
import roguemind.world.setup.Setup;

/** Reads and writes history.json, the latest runs that have ended. Like the records, it gives up what it can, and loses nothing. */
public final class HistoryFile {
    public static final String NAME = "history.json";
    static final int MOST_RUNS = 200;
    private static final int VERSION = 1;
    private static final int MOST_BYTES = 8 << 20;

    /** The runs are newest first. {@code leftAlone} says why the file must not be written, if it must not. */
    public record Reading(List<EndedRun> runs, boolean damaged, Optional<Message> leftAlone) {}

    private record Stored(int version, List<EndedRun> runs) {}

    private HistoryFile() {}

    public static Reading read(Store store, Content content) {
        if (!store.usable() || !store.has(NAME)) {
            return new Reading(List.of(), false, Optional.empty());
        }
        try {
            return parse(
                    store.where(NAME),
                    store.read(NAME, MOST_BYTES, CodingErrorAction.REPLACE).whole(),
                    content);
        } catch (IOException e) {
            return leftAlone(store.where(NAME), Disk.cause(e));
        } catch (BadInput e) {
            return leftAlone(store.where(NAME), e.message());
        }
    }

    private static Reading leftAlone(String where, Message cause) {
        return new Reading(
                List.of(),
                false,
                Optional.of(Message.of("notice.left-alone", Message.of("error.cannot-read", where, cause))));
    }

    public static Reading parse(String where, String text, Content content) {
        List<JsonElement> stored;
        try {
            JsonObject json = Json.object(text);
            if (Json.whole(Json.member(json, "version"), "version", 1, Integer.MAX_VALUE) > VERSION) {
                return leftAlone(where, Message.of("error.newer"));
            }
            stored = Json.member(json, "runs").getAsJsonArray().asList();
        } catch (BadInput | IllegalStateException e) {
            return new Reading(List.of(), true, Optional.empty());
        }
        SaveBinder binder = new SaveBinder(content, Setup.MOST_FLOORS, Setup.LARGEST_FLOOR);
        List<EndedRun> runs =
                stored.stream().flatMap(run -> bind(binder, run).stream()).toList();
        return new Reading(runs, runs.size() < stored.size(), Optional.empty());
    }

    private static Optional<EndedRun> bind(SaveBinder binder, JsonElement json) {
        try {
            EndedRun run = binder.record(json, EndedRun.class);
            run.setup().checked();
            return Optional.of(run);
        } catch (RuntimeException damaged) {
            return Optional.empty();
        }
    }

    /** Merges runs into the file. Gives anything that the player should be told. */
    public static Optional<Message> add(Store store, List<EndedRun> more, Content content) {
        return store.exclusively(NAME, () -> {
            Reading stored = read(store, content);
            if (stored.leftAlone().isPresent()) {
                return stored.leftAlone();
            }
            Optional<Message> notice = stored.damaged()
                    ? Optional.of(Message.of("notice.records-damaged", store.keepAside(NAME)))
                    : Optional.empty();
            List<EndedRun> runs = Stream.concat(more.stream(), stored.runs().stream())
                    .distinct()
                    .sorted(Comparator.comparingLong(EndedRun::at).reversed())
                    .limit(MOST_RUNS)
                    .toList();
            store.write(NAME, SaveWriter.tree(new Stored(VERSION, runs)) + "\n");
            return notice;
        });
    }
}
