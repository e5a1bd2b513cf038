package roguemind.save;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.stream.JsonReader;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import roguemind.content.Content;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.game.Game;
import roguemind.game.Snapshot;
import roguemind.save.files.Disk;
import roguemind.save.files.Json;
import roguemind.save.files.RereadableText;
import roguemind.save.files.Store;
import roguemind.story.Past;
import roguemind.world.Floor;
import roguemind.world.SavedParts;
import roguemind.world.WorldState;
import roguemind.world.WorldView;
import roguemind.world.setup.Setup;
import roguemind.world.state.DoorKeys;

/** A file that holds the whole state of a run. It is written as a stream, and read a floor at a time: parsed, migrated and then bound. */
public final class SavedGame {
    /** The migrations in order, starting with format 1 to 2. The game writes the format that the last one produces. */
    private static final List<Migration> MIGRATIONS = List.of(new MigrationToFormat2());

    public static final int VERSION = 1 + MIGRATIONS.size();

    private static final String FORMAT = "rogue-mind-save";
    private static final Set<String> FROM_CONTENT =
            Set.of("error.no-such-content", "damaged.prop", "damaged.key-in-wall", "damaged.player-in-wall");

    private record Saved(String format, int version, WorldState run, Map<String, Object> parts) {}

    /** A file that has been read, with its parts still waiting to be asked for. */
    private record Opened(WorldState world, SavedParts parts) {}

    /** How far a saved run has got. {@code ticks} is its clock. */
    public record Progress(Setup setup, int keys, int ticks) {
        public static Progress of(WorldView world) {
            return new Progress(
                    world.setup(), world.keys().found(), world.opening().ticksSince(world.tick()));
        }
    }

    private interface Loading<T> {
        T get() throws IOException;
    }

    /** Takes a value from the place in a file that has been found for it. */
    private interface Reading<T> {
        T from(JsonReader in) throws IOException;
    }

    private final RereadableText source;
    private final List<String> root;
    private final Content content;

    /** {@code root} names the way down to a save that is part of something larger. */
    public SavedGame(RereadableText source, List<String> root, Content content) {
        this.source = source;
        this.root = root;
        this.content = content;
    }

    public static void write(Path file, Snapshot run, Content content) {
        Disk.replace(file, writing(run), readingBack(file.toString(), run, content));
    }

    static Store.Writing writing(Snapshot run) {
        return text -> {
            write(run, text);
            text.write('\n');
        };
    }

    /** A save is read back before it replaces the old one, so that a bug cannot swap a good save for a bad one. */
    static Consumer<RereadableText> readingBack(String where, Snapshot run, Content content) {
        return written -> {
            try {
                new SavedGame(written, List.of(), content).check(run);
            } catch (BadInput e) {
                throw new BadInput(Message.of("error.would-not-load", where, e.message()), e);
            }
        };
    }

    public static void write(Snapshot run, Writer text) throws IOException {
        SaveWriter.write(new Saved(FORMAT, VERSION, run.world(), run.parts()), text);
    }

    public static Game read(Path file, Content content) {
        return load(
                file.toString(),
                () -> read(RereadableText.of(file, Store.MOST_BYTES, CodingErrorAction.REPORT), content));
    }

    public static Game read(Store store, String name, Content content) {
        return load(store.where(name), () -> in(store, name, content).game());
    }

    /** Reads only as much of a save as a list of them shows. */
    public static Progress progress(Store store, String name, Content content) {
        return load(store.where(name), () -> in(store, name, content).progress());
    }

    private static SavedGame in(Store store, String name, Content content) throws IOException {
        return new SavedGame(store.read(name, Store.MOST_BYTES, CodingErrorAction.REPORT), List.of(), content);
    }

    private static <T> T load(String where, Loading<T> loading) {
        try {
            return loading.get();
        } catch (IOException e) {
            throw new BadInput(Message.of("error.cannot-load", where, Disk.cause(e)), e);
        } catch (BadInput e) {
            throw new BadInput(Message.of("error.cannot-load", where, e.message()), e);
        }
    }

    private Progress progress() {
        if (version() < VERSION) {
            return Progress.of(game().world());
        }
        int left = readAt(in -> Json.value(in).getAsJsonArray().size(), "run", "keys", "left");
        int tick = readAt(in -> Json.whole(in, "tick", 0, Integer.MAX_VALUE), "run", "tick");
        int began = readAt(
                in -> {
                    JsonArray ended = Json.value(in).getAsJsonArray();
                    return ended.isEmpty() ? tick : ended.get(0).getAsInt();
                },
                "run",
                "opening",
                "endedAt");
        return new Progress(setup("run", "setup"), DoorKeys.COUNT - left, tick - began);
    }

    public static Game read(RereadableText source, Content content) {
        return new SavedGame(source, List.of(), content).game();
    }

    public Game game() {
        try {
            Opened opened = open(true);
            try {
                SaveValidator.check(opened.world());
                return new Game(opened.world(), opened.parts(), content);
            } catch (RuntimeException e) {
                throw damaged(e);
            }
        } catch (BadInput e) {
            throw blamePacks(e);
        }
    }

    /** Rewords a refusal to name the run's packs, if its cause is content that a pack may have dropped or reshaped. */
    private BadInput blamePacks(BadInput refusal) {
        if (rootCause(refusal) instanceof BadInput cause
                && FROM_CONTENT.contains(cause.message().name())) {
            List<String> packs = setup("run", "setup").packs();
            if (!packs.isEmpty()) {
                return new BadInput(
                        Message.of("error.pack-changed", String.join(" / ", packs), cause.message()), refusal);
            }
        }
        return refusal;
    }

    private static Throwable rootCause(Throwable failure) {
        return failure.getCause() == null ? failure : rootCause(failure.getCause());
    }

    /** Reads back what was written from a run, without ever holding a second copy of all its floors. */
    private void check(Snapshot run) {
        SavedParts parts = open(false).parts();
        run.parts().forEach((name, state) -> readBack(parts, name, state.getClass(), state));
        SaveValidator.check(run.world());
    }

    private static <S> void readBack(SavedParts parts, String name, Class<S> type, Object state) {
        parts.get(name, type, type.cast(state));
    }

    private int version() {
        BadInput.unless(
                readAt(in -> Json.seek(in, "format") && Json.value(in).equals(new JsonPrimitive(FORMAT))),
                Message.of("error.not-a-save"));
        int version = Json.whole(readAt(Json::value, "version"), "version", 1, Integer.MAX_VALUE);
        BadInput.unless(version <= VERSION, Message.of("error.newer-save", version, VERSION));
        return version;
    }

    private Opened open(boolean keepFloors) {
        List<Migration> migrations = MIGRATIONS.subList(version() - 1, MIGRATIONS.size());
        Setup setup = setup("run", "setup");
        SaveBinder binder = new SaveBinder(content.with(setup.packs()), setup.floors(), setup.floorSize());
        List<Floor.State> floors = new ArrayList<>();
        return readAt(in -> {
            JsonObject save = Json.objectWithout(in, List.of("run", "floors"), floor -> {
                migrations.forEach(migration -> migration.floor(floor.getAsJsonObject()));
                Floor.State state = binder.record(floor, Floor.State.class);
                if (keepFloors) {
                    floors.add(state);
                }
            });
            if (root.isEmpty()) {
                Json.end(in);
            }
            migrations.forEach(migration -> migration.save(save, content));
            JsonObject parts = Json.member(save, "parts").getAsJsonObject();
            return new Opened(
                    binder.record(save.get("run"), WorldState.class, Map.of("floors", floors)), new SavedParts() {
                        @Override
                        public <S> S get(String name, Class<S> type, S fresh) {
                            return parts.has(name) ? binder.record(parts.get(name), type) : fresh;
                        }
                    });
        });
    }

    public Setup setup(String... path) {
        return readSmallRecord(Setup.class, path).checked();
    }

    public Past past(String... path) {
        return readSmallRecord(Past.class, path);
    }

    /** Reads a record that holds no coordinates, and so needs no floor size. */
    private <T> T readSmallRecord(Class<T> type, String... path) {
        return readAt(
                in -> new SaveBinder(content, Setup.MOST_FLOORS, Setup.LARGEST_FLOOR).record(Json.value(in), type),
                path);
    }

    /** Reads the value at a path of names. It searches from the start of the file, since an editor may have reordered it. */
    private <T> T readAt(Reading<T> reading, String... path) {
        try (Reader text = source.open()) {
            JsonReader in = Json.reader(text);
            try {
                for (String name : Stream.concat(root.stream(), Stream.of(path)).toList()) {
                    BadInput.unless(Json.seek(in, name), Message.of("error.missing", name));
                }
                return reading.from(in);
            } catch (RuntimeException e) {
                throw damaged(e);
            }
        } catch (IOException e) {
            throw new BadInput(Json.explain(e), e);
        }
    }

    /** Turns any exception from reading into a "damaged" refusal, with the cause's own message if it has one. */
    private static BadInput damaged(Exception e) {
        Throwable cause = e;
        while (!(cause instanceof BadInput) && cause.getCause() != null) {
            cause = cause.getCause();
        }
        if (cause instanceof OutOfMemoryError full) {
            throw full;
        }
        return new BadInput(
                Message.of(
                        "error.damaged-because",
                        (cause instanceof BadInput bad ? bad.message() : Message.of("damaged.wrong-kind"))),
                e);
    }
}
