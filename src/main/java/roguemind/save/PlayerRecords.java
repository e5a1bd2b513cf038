package roguemind.save;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import roguemind.core.BadInput;
import roguemind.core.EnumNames;
import roguemind.core.Message;
import roguemind.game.Snapshot;
import roguemind.save.files.Disk;
import roguemind.save.files.HomeFolder;
import roguemind.save.files.Json;
import roguemind.save.files.RereadableText;
import roguemind.story.Past;
import roguemind.world.SavedParts;
import roguemind.world.Setup;
import roguemind.world.WorldState;
import roguemind.world.WorldView;
import roguemind.world.state.Journal;
import roguemind.world.state.OpeningProgress;
import roguemind.world.state.Outcome;

/** What outlasts a run: the best time for each kind of run, in ticks, the names of the notes found, and what the player has learnt. */
public record PlayerRecords(Map<String, Integer> bestTicks, Set<String> notes, Past past) {
    public static final PlayerRecords NONE = new PlayerRecords(Map.of(), Set.of(), Past.NONE);

    private static final int VERSION = 1;

    /** Runs are compared only with runs of the same kind. */
    public static String kindOf(Setup setup) {
        return EnumNames.of(setup.difficulty())
                + (setup.floors() > 1 ? ", " + setup.floors() + " floors" : "")
                + (setup.floorSize() != Setup.USUAL_FLOOR ? ", size " + setup.floorSize() : "");
    }

    public static PlayerRecords of(Snapshot run) {
        WorldState world = run.world();
        return of(
                world.setup(),
                world.outcome(),
                world.tick(),
                world.opening(),
                world.journal(),
                SavedParts.of(run.parts()).get(Past.NAME, Past.class, Past.NONE));
    }

    public static PlayerRecords of(WorldView world, Past past) {
        return of(world.setup(), world.outcome(), world.tick(), world.opening(), world.journal(), past);
    }

    private static PlayerRecords of(
            Setup setup, Outcome outcome, int tick, OpeningProgress opening, Journal journal, Past past) {
        return new PlayerRecords(
                outcome == Outcome.ESCAPED ? Map.of(kindOf(setup), opening.ticksSince(tick)) : Map.of(),
                new TreeSet<>(journal.read()),
                past.after(opening));
    }

    public PlayerRecords and(PlayerRecords other) {
        Map<String, Integer> best = new TreeMap<>(bestTicks);
        other.bestTicks.forEach((kind, ticks) -> best.merge(kind, ticks, Math::min));
        Set<String> found = new TreeSet<>(notes);
        found.addAll(other.notes);
        return new PlayerRecords(best, found, past.and(other.past));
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
            return new PlayerRecords(
                    best,
                    new TreeSet<>(names(json, "notes")),
                    new Past(
                            json.has("lessons") ? names(json, "lessons") : List.of(),
                            json.has("returning") && json.get("returning").equals(new JsonPrimitive(true))));
        } catch (IOException e) {
            throw new BadInput(Message.of("error.cannot-read", file, Disk.cause(e)), e);
        } catch (BadInput e) {
            throw new BadInput(Message.of("error.cannot-read", file, e.message()), e);
        }
    }

    private static List<String> names(JsonObject json, String list) {
        BadInput.unless(Json.member(json, list).isJsonArray(), Message.of("error.damaged"));
        return json.getAsJsonArray(list).asList().stream()
                .map(name -> Json.text(name, list))
                .toList();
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
            JsonObject json = new JsonObject();
            json.addProperty("version", VERSION);
            json.add("bestTicks", new Gson().toJsonTree(merged.bestTicks));
            json.add("notes", new Gson().toJsonTree(merged.notes));
            json.add("lessons", new Gson().toJsonTree(merged.past.lessons()));
            json.addProperty("returning", merged.past.returning());
            Disk.replace(file, json + "\n");
        });
    }

    private static Path fileIn(HomeFolder home) {
        return home.folder().resolve("records.json");
    }
}
