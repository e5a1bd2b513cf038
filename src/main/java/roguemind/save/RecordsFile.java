package roguemind.save;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.charset.CodingErrorAction;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import roguemind.core.BadInput;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.save.files.Disk;
import roguemind.save.files.Json;
import roguemind.save.files.JsonSalvage;
import roguemind.save.files.Store;
import roguemind.story.Discoveries;
import roguemind.story.LastRun;
import roguemind.story.Past;
import roguemind.world.state.DoorKeys;

/** Reads and writes records.json. One from a newer game, or that cannot be read, is left alone. A damaged one gives up what it can. */
public final class RecordsFile {
    public static final String NAME = "records.json";
    private static final int VERSION = 1;
    private static final int MOST_BYTES = 1 << 20;
    private static final List<String> MEMBERS = List.of(
            "version",
            "bestTicks",
            "notes",
            "memories",
            "knots",
            "greatRooms",
            "endings",
            "scenes",
            "lessons",
            "returning",
            "wins",
            "lastRun");

    /** {@code leftAlone} says why the file must not be written, if it must not. */
    public record Reading(PlayerRecords records, boolean damaged, Optional<Message> leftAlone) {}

    private final JsonObject json;
    private boolean damaged;

    private RecordsFile(String text) {
        JsonObject whole;
        try {
            whole = Json.object(text);
        } catch (BadInput e) {
            whole = JsonSalvage.members(text, MEMBERS);
            damaged = true;
        }
        json = whole;
    }

    public static Reading read(Store store) {
        if (!store.usable() || !store.has(NAME)) {
            return new Reading(PlayerRecords.NONE, false, Optional.empty());
        }
        try {
            return parse(
                    store.where(NAME),
                    store.read(NAME, MOST_BYTES, CodingErrorAction.REPLACE).whole());
        } catch (IOException e) {
            return leftAlone(store.where(NAME), Disk.cause(e), PlayerRecords.NONE);
        } catch (BadInput e) {
            return leftAlone(store.where(NAME), e.message(), PlayerRecords.NONE);
        }
    }

    public static Reading parse(String where, String text) {
        RecordsFile stored = new RecordsFile(text);
        boolean newer = stored.tryRead(() -> whole(stored.json, "version", Integer.MAX_VALUE))
                        .orElse(VERSION)
                > VERSION;
        PlayerRecords records = stored.records();
        return newer
                ? leftAlone(where, Message.of("error.newer"), records)
                : new Reading(records, stored.damaged, Optional.empty());
    }

    private static Reading leftAlone(String file, Message cause, PlayerRecords records) {
        return new Reading(
                records,
                false,
                Optional.of(Message.of("notice.left-alone", Message.of("error.cannot-read", file, cause))));
    }

    public static Past pastIn(Store store) {
        return read(store).records().past();
    }

    /** For when the game starts. Mends a damaged file, and gives anything that the player should be told. */
    public static Optional<Message> check(Store store) {
        Reading stored = read(store);
        try {
            return stored.damaged() ? add(store, PlayerRecords.NONE) : stored.leftAlone();
        } catch (BadInput e) {
            return Optional.of(e.message());
        }
    }

    /** Merges records into the file, so that two copies of the game keep each other's. Gives anything that the player should be told. */
    public static Optional<Message> add(Store store, PlayerRecords more) {
        return store.exclusively(NAME, () -> {
            Reading stored = read(store);
            if (stored.leftAlone().isPresent()) {
                return stored.leftAlone();
            }
            Optional<Message> notice = stored.damaged()
                    ? Optional.of(Message.of("notice.records-damaged", store.keepAside(NAME)))
                    : Optional.empty();
            store.write(NAME, toJson(more.and(stored.records())) + "\n");
            return notice;
        });
    }

    /** Reads one value. If it makes no sense, this gives nothing and marks the file as damaged. */
    private <T> Optional<T> tryRead(Supplier<T> value) {
        try {
            return Optional.of(value.get());
        } catch (BadInput | IllegalStateException e) {
            damaged = true;
            return Optional.empty();
        }
    }

    /** Reads the records. In the first format only notes were found, and wins are inferred from the best times. */
    private PlayerRecords records() {
        Map<String, Integer> best = new TreeMap<>();
        tryRead(() -> Json.member(json, "bestTicks").getAsJsonObject())
                .ifPresent(times -> times.keySet()
                        .forEach(kind -> tryRead(() -> whole(times, kind, Integer.MAX_VALUE))
                                .ifPresent(ticks -> best.put(kind, ticks))));
        List<String> lessons = names("lessons");
        boolean returning = isTrue(json, "returning");
        Discoveries found = new Discoveries(
                names("notes"),
                names("memories"),
                names("knots"),
                names("greatRooms"),
                names("endings"),
                json.has("scenes") ? names("scenes") : List.of());
        List<String> wins = json.has("wins") ? names("wins") : List.copyOf(best.keySet());
        Optional<LastRun> lastRun = Optional.ofNullable(json.get("lastRun"))
                .flatMap(last -> tryRead(() -> lastRun(last.getAsJsonObject())));
        return new PlayerRecords(best, new Past(lessons, returning, found, wins, lastRun));
    }

    private static LastRun lastRun(JsonObject last) {
        return new LastRun(
                isTrue(last, "escaped"),
                whole(last, "captures", 1000),
                Lists.map(list(last, "prints"), keys -> Json.whole(keys, "prints", 0, DoorKeys.COUNT)),
                last.has("wrongStart") ? whole(last, "wrongStart", 1000) : 0);
    }

    private List<String> names(String name) {
        return tryRead(() -> list(json, name)).orElse(List.of()).stream()
                .flatMap(each -> tryRead(() -> Json.text(each, name)).stream())
                .toList();
    }

    private static int whole(JsonObject object, String name, int most) {
        return Json.whole(Json.member(object, name), name, 0, most);
    }

    private static boolean isTrue(JsonObject object, String name) {
        return new JsonPrimitive(true).equals(object.get(name));
    }

    private static List<JsonElement> list(JsonObject object, String name) {
        return object.has(name) ? object.get(name).getAsJsonArray().asList() : List.of();
    }

    private static JsonObject toJson(PlayerRecords records) {
        Past past = records.past();
        JsonObject json = new JsonObject();
        json.addProperty("version", VERSION);
        json.add("bestTicks", SaveWriter.tree(records.bestTicks()));
        json.asMap().putAll(SaveWriter.tree(past.found()).getAsJsonObject().asMap());
        json.add("lessons", SaveWriter.tree(past.lessons()));
        json.addProperty("returning", past.returning());
        json.add("wins", SaveWriter.tree(past.wins()));
        past.lastRun().ifPresent(last -> json.add("lastRun", SaveWriter.tree(last)));
        return json;
    }
}
