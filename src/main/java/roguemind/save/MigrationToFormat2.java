package roguemind.save;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.Optional;
import roguemind.content.Content;
import roguemind.content.Note;
import roguemind.content.Words;
import roguemind.save.files.Json;

/** Format 1 kept every rule's state beside the world's, and held words in English where format 2 holds their names. */
final class MigrationToFormat2 implements Migration {
    @Override
    public void save(JsonObject save, Content content) {
        JsonObject run = save.getAsJsonObject("run");
        JsonObject parts = new JsonObject();
        save.add("parts", parts);

        JsonObject pickups = take(run, "finds");
        run.add("finds", pickups.remove("lying"));
        parts.add("finds", pickups);
        parts.add("music-box", only(run.getAsJsonObject("inventory"), "tune"));

        JsonObject haunting = take(run, "haunting");
        run.add("doorSlammed", haunting.remove("slammed"));
        parts.add("director", haunting);

        JsonObject recall = take(run, "recall");
        recall.add("pending", recall.remove("turnBacks"));
        parts.add("building", only(recall, "dice"));
        parts.add("turn-back", recall);

        JsonObject cartographer = take(run, "cartographer");
        parts.add("map-drift", only(cartographer, "dice"));
        parts.add("inking", only(cartographer, "penAt"));
        parts.add("false-doorway", cartographer);

        JsonObject narrator = take(run, "narrator");
        run.getAsJsonObject("journal").add("page", page(narrator.remove("page").getAsJsonArray(), content));
        nameWords(narrator, content.words());
        parts.add("narrator", narrator);
        parts.add("ambient-sounds", take(run, "bedside"));
        parts.add("tally", take(run, "tally"));
    }

    private static JsonObject take(JsonObject from, String name) {
        JsonObject taken = Json.member(from, name).getAsJsonObject();
        from.remove(name);
        return taken;
    }

    /** Moves one member into an object of its own. */
    private static JsonObject only(JsonObject from, String name) {
        JsonObject alone = new JsonObject();
        alone.add(name, from.remove(name));
        return alone;
    }

    /** Words that are no longer in the game are let go, which costs a few seconds of a line on the screen. */
    private static Optional<String> nameOf(String text, Words words) {
        return words.names().stream()
                .filter(name -> words.get(name).equals(text))
                .findFirst();
    }

    private static void nameWords(JsonObject narrator, Words words) {
        JsonArray line = new JsonArray();
        nameOf(narrator.get("line").getAsString(), words).ifPresent(line::add);
        narrator.add("line", line);
        for (JsonElement each : narrator.getAsJsonArray("recent")) {
            JsonObject caption = each.getAsJsonObject();
            caption.addProperty(
                    "name",
                    nameOf(caption.remove("text").getAsString(), words)
                            .orElse("")
                            .replace("caption.", ""));
            caption.addProperty("throughWall", false);
        }
    }

    private static JsonArray page(JsonArray oneOrNone, Content content) {
        JsonArray named = new JsonArray();
        for (JsonElement each : oneOrNone) {
            JsonObject page = each.getAsJsonObject();
            String text = page.remove("text").getAsString();
            Optional<String> name = page.get("paper").getAsBoolean()
                    ? content
                            .notes()
                            .where(note ->
                                    note.first().equals(text) || note.again().equals(text))
                            .stream()
                            .map(Note::id)
                            .findFirst()
                    : nameOf(text, content.words());
            name.ifPresent(known -> {
                page.addProperty("name", known);
                named.add(page);
            });
        }
        return named;
    }
}
