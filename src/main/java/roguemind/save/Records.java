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
import roguemind.core.Tags;
import roguemind.world.Outcome;
import roguemind.world.Setup;
import roguemind.world.WorldState;

/** What outlasts a run: the best time for each kind of run, in ticks, and the names of the notes found. */
public record Records(Map<String, Integer> bestTicks, Set<String> notes) {
    public static final Records NONE = new Records(Map.of(), Set.of());

    private static final int VERSION = 1;

    /** Runs are compared only with runs of the same kind. */
    public static String kindOf(Setup setup) {
        return Tags.of(setup.difficulty())
                + (setup.floors() > 1 ? ", " + setup.floors() + " floors" : "")
                + (setup.floorSize() != Setup.USUAL_FLOOR ? ", size " + setup.floorSize() : "");
    }

    public static Records of(WorldState run) {
        return new Records(
                run.outcome() == Outcome.ESCAPED ? Map.of(kindOf(run.setup()), run.tick()) : Map.of(),
                new TreeSet<>(run.journal().read()));
    }

    public Records and(Records other) {
        Map<String, Integer> best = new TreeMap<>(bestTicks);
        other.bestTicks.forEach((kind, ticks) -> best.merge(kind, ticks, Math::min));
        Set<String> found = new TreeSet<>(notes);
        found.addAll(other.notes);
        return new Records(best, found);
    }

    public static Records read(Home home) {
        Path file = fileIn(home);
        if (!Files.exists(file)) {
            return NONE;
        }
        try {
            JsonObject json = Json.object(
                    TextSource.of(file, 1 << 20, CodingErrorAction.REPORT).whole());
            BadInput.unless(
                    Json.whole(Json.member(json, "version"), "its version", 1, Integer.MAX_VALUE) <= VERSION,
                    "it is from a newer version of the game");
            BadInput.unless(
                    Json.member(json, "bestTicks").isJsonObject()
                            && Json.member(json, "notes").isJsonArray(),
                    "it is damaged");
            Map<String, Integer> best = new TreeMap<>();
            json.getAsJsonObject("bestTicks")
                    .asMap()
                    .forEach((kind, ticks) -> best.put(kind, Json.whole(ticks, "a time", 0, Integer.MAX_VALUE)));
            return new Records(
                    best,
                    json.getAsJsonArray("notes").asList().stream()
                            .map(note -> Json.text(note, "a note"))
                            .collect(Collectors.toCollection(TreeSet::new)));
        } catch (IOException e) {
            throw new BadInput("cannot read " + file + ": " + Disk.cause(e), e);
        } catch (BadInput e) {
            throw new BadInput("cannot read " + file + ": " + e.getMessage(), e);
        }
    }

    /** Merges these into the file, so that two copies of the game keep each other's. An unreadable file is kept aside. */
    public void addTo(Home home) {
        Path file = fileIn(home);
        home.exclusively(file, () -> {
            Records stored = NONE;
            try {
                stored = read(home);
            } catch (BadInput e) {
                Home.keepAside(file);
            }
            Records merged = and(stored);
            JsonObject json = new JsonObject();
            json.addProperty("version", VERSION);
            json.add("bestTicks", new Gson().toJsonTree(merged.bestTicks));
            json.add("notes", new Gson().toJsonTree(merged.notes));
            Disk.replace(file, json + "\n");
        });
    }

    private static Path fileIn(Home home) {
        return home.folder().resolve("records.json");
    }
}
