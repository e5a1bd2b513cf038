package roguemind.save;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.game.Snapshot;
import roguemind.save.files.Disk;
import roguemind.save.files.HomeFolder;
import roguemind.save.files.Json;
import roguemind.save.files.RereadableText;
import roguemind.story.Discoveries;
import roguemind.story.LastRun;
import roguemind.story.Past;
import roguemind.world.SavedParts;
import roguemind.world.Setup;
import roguemind.world.WorldState;
import roguemind.world.WorldView;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.OpeningProgress;
import roguemind.world.state.Outcome;

/** What outlasts a run: the best time for each kind of run, in ticks, and the player's past. */
public record PlayerRecords(Map<String, Integer> bestTicks, Past past) {
    public static final PlayerRecords NONE = new PlayerRecords(Map.of(), Past.NONE);

    private static final int VERSION = 1;

    public static PlayerRecords of(Snapshot run) {
        WorldState world = run.world();
        return of(
                world.setup(),
                world.outcome(),
                world.tick(),
                world.opening(),
                SavedParts.of(run.parts()).get(Past.NAME, Past.class, Past.NONE));
    }

    public static PlayerRecords of(WorldView world, Past past) {
        return of(world.setup(), world.outcome(), world.tick(), world.opening(), past);
    }

    private static PlayerRecords of(Setup setup, Outcome outcome, int tick, OpeningProgress opening, Past past) {
        return new PlayerRecords(
                outcome == Outcome.ESCAPED ? Map.of(setup.kind(), opening.ticksSince(tick)) : Map.of(),
                past.after(opening, outcome));
    }

    public PlayerRecords and(PlayerRecords other) {
        Map<String, Integer> best = new TreeMap<>(bestTicks);
        other.bestTicks.forEach((kind, ticks) -> best.merge(kind, ticks, Math::min));
        return new PlayerRecords(best, past.and(other.past));
    }

    public static PlayerRecords read(HomeFolder home) {
        Path file = fileIn(home);
        if (!Files.exists(file)) {
            return NONE;
        }
        try {
            JsonObject json = Json.object(
                    RereadableText.of(file, 1 << 20, CodingErrorAction.REPORT).whole());
            BadInput.unless(
                    Json.whole(Json.member(json, "version"), "version", 1, Integer.MAX_VALUE) <= VERSION,
                    Message.of("error.newer"));
            BadInput.unless(Json.member(json, "bestTicks").isJsonObject(), Message.of("error.damaged"));
            Map<String, Integer> best = new TreeMap<>();
            json.getAsJsonObject("bestTicks")
                    .asMap()
                    .forEach((kind, ticks) -> best.put(kind, Json.whole(ticks, "bestTicks", 0, Integer.MAX_VALUE)));
            return new PlayerRecords(best, readPast(json, List.copyOf(best.keySet())));
        } catch (IOException e) {
            throw new BadInput(Message.of("error.cannot-read", file, Disk.cause(e)), e);
        } catch (BadInput e) {
            throw new BadInput(Message.of("error.cannot-read", file, e.message()), e);
        }
    }

    /** The first format has only notes, and a best time is all that it knows of a win. */
    private static Past readPast(JsonObject json, List<String> kindsWon) {
        Json.member(json, "notes");
        return new Past(
                names(json, "lessons"),
                isTrue(json, "returning"),
                new Discoveries(
                        names(json, "notes"),
                        names(json, "memories"),
                        names(json, "knots"),
                        names(json, "greatRooms"),
                        names(json, "endings")),
                json.has("wins") ? names(json, "wins") : kindsWon,
                Optional.ofNullable(json.get("lastRun")).map(PlayerRecords::readLastRun));
    }

    private static LastRun readLastRun(JsonElement value) {
        BadInput.unless(value.isJsonObject(), Message.of("error.damaged"));
        JsonObject json = value.getAsJsonObject();
        return new LastRun(
                isTrue(json, "escaped"),
                Json.whole(Json.member(json, "captures"), "captures", 0, 1000),
                list(json, "prints").stream()
                        .map(keys -> Json.whole(keys, "prints", 0, DoorKeys.COUNT))
                        .toList(),
                json.has("wrongStart") ? Json.whole(json.get("wrongStart"), "wrongStart", 0, 1000) : 0);
    }

    private static boolean isTrue(JsonObject json, String name) {
        return new JsonPrimitive(true).equals(json.get(name));
    }

    private static List<String> names(JsonObject json, String name) {
        return list(json, name).stream().map(each -> Json.text(each, name)).toList();
    }

    private static List<JsonElement> list(JsonObject json, String name) {
        JsonElement list = json.has(name) ? json.get(name) : new JsonArray();
        BadInput.unless(list.isJsonArray(), Message.of("error.damaged"));
        return list.getAsJsonArray().asList();
    }

    private JsonObject spelt() {
        JsonObject json = new JsonObject();
        json.addProperty("version", VERSION);
        json.add("bestTicks", SaveWriter.tree(bestTicks));
        json.asMap().putAll(SaveWriter.tree(past.found()).getAsJsonObject().asMap());
        json.add("lessons", SaveWriter.tree(past.lessons()));
        json.addProperty("returning", past.returning());
        json.add("wins", SaveWriter.tree(past.wins()));
        past.lastRun().ifPresent(last -> json.add("lastRun", SaveWriter.tree(last)));
        return json;
    }

    /** Records that cannot be read cost only some lessons given again. They are reported where they are shown, and never lost. */
    public static Past pastIn(HomeFolder home) {
        try {
            return home.usable() ? read(home).past() : Past.NONE;
        } catch (BadInput e) {
            return Past.NONE;
        }
    }

    /** Merges these into the file, so that two copies of the game keep each other's. An unreadable file is kept aside. */
    public void addTo(HomeFolder home) {
        Path file = fileIn(home);
        home.exclusively(file, () -> {
            PlayerRecords stored = NONE;
            try {
                stored = read(home);
            } catch (BadInput e) {
                HomeFolder.keepAside(file);
            }
            PlayerRecords merged = and(stored);
            Disk.replace(file, merged.spelt() + "\n");
        });
    }

    private static Path fileIn(HomeFolder home) {
        return home.folder().resolve("records.json");
    }
}
