package roguemind.save;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import roguemind.core.BadInput;
import roguemind.core.EnumNames;
import roguemind.core.Message;
import roguemind.save.files.Disk;
import roguemind.save.files.HomeFolder;
import roguemind.save.files.Json;
import roguemind.save.files.RereadableText;
import roguemind.world.Setup;
import roguemind.world.WorldState;
import roguemind.world.state.Outcome;

/** What outlasts a run: the best time for each kind of run, in ticks, and the names of the notes found. */
public record PlayerRecords(Map<String, Integer> bestTicks, Set<String> notes) {
    public static final PlayerRecords NONE = new PlayerRecords(Map.of(), Set.of());

    private static final int VERSION = 1;

    /** Runs are compared only with runs of the same kind. */
    public static String kindOf(Setup setup) {
        return EnumNames.of(setup.difficulty())
                + (setup.floors() > 1 ? ", " + setup.floors() + " floors" : "")
                + (setup.floorSize() != Setup.USUAL_FLOOR ? ", size " + setup.floorSize() : "");
    }

    public static PlayerRecords of(WorldState run) {
        return new PlayerRecords(
                run.outcome() == Outcome.ESCAPED ? Map.of(kindOf(run.setup()), run.tick()) : Map.of(),
                new TreeSet<>(run.journal().read()));
    }

    public PlayerRecords and(PlayerRecords other) {
        Map<String, Integer> best = new TreeMap<>(bestTicks);
        other.bestTicks.forEach((kind, ticks) -> best.merge(kind, ticks, Math::min));
        Set<String> found = new TreeSet<>(notes);
        found.addAll(other.notes);
        return new PlayerRecords(best, found);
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
            BadInput.unless(
                    Json.member(json, "bestTicks").isJsonObject()
                            && Json.member(json, "notes").isJsonArray(),
                    Message.of("error.damaged"));
            Map<String, Integer> best = new TreeMap<>();
            json.getAsJsonObject("bestTicks")
                    .asMap()
                    .forEach((kind, ticks) -> best.put(kind, Json.whole(ticks, "bestTicks", 0, Integer.MAX_VALUE)));
            return new PlayerRecords(
                    best,
                    json.getAsJsonArray("notes").asList().stream()
                            .map(note -> Json.text(note, "notes"))
                            .collect(Collectors.toCollection(TreeSet::new)));
        } catch (IOException e) {
            throw new BadInput(Message.of("error.cannot-read", file, Disk.cause(e)), e);
        } catch (BadInput e) {
            throw new BadInput(Message.of("error.cannot-read", file, e.message()), e);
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
            Disk.replace(file, json + "\n");
        });
    }

    private static Path fileIn(HomeFolder home) {
        return home.folder().resolve("records.json");
    }
}
