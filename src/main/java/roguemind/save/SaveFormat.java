package roguemind.save;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonDeserializationContext;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializationContext;
import com.google.gson.JsonSerializer;
import com.google.gson.reflect.TypeToken;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import roguemind.content.Content;
import roguemind.content.Decor;
import roguemind.content.Prop;
import roguemind.content.Theme;
import roguemind.core.BadInput;
import roguemind.core.Cell;
import roguemind.core.Point;
import roguemind.core.Rect;
import roguemind.core.Seed;
import roguemind.core.Tags;
import roguemind.creature.Mood;
import roguemind.game.Setup;
import roguemind.maze.Leaf;
import roguemind.maze.Placement;
import roguemind.maze.Room;
import roguemind.maze.Sector;

/**
 * How a {@link Snapshot} is spelt in JSON. Content and moods go by string tags, never by class names, and a floor is
 * stored as it stands, so a save outlives changes to the generator.
 */
final class SaveFormat {
    private static final Map<String, Class<? extends Mood>> MOODS = Map.of(
            "sleeping",
            Mood.Sleeping.class,
            "watching",
            Mood.Watching.class,
            "wandering",
            Mood.Wandering.class,
            "drawn",
            Mood.Drawn.class,
            "noticing",
            Mood.Noticing.class,
            "hunting",
            Mood.Hunting.class,
            "searching",
            Mood.Searching.class,
            "charmed",
            Mood.Charmed.class,
            "fleeing",
            Mood.Fleeing.class,
            "pounding",
            Mood.Pounding.class);

    private record SavedLeaf(
            Rect area, Theme theme, List<Room> rooms, String ground, List<Placement> props, List<Cell> spots) {}

    private interface Speller<T> {
        JsonElement write(T value, JsonSerializationContext json);
    }

    private record Spelling<T>(Speller<T> writer, JsonDeserializer<T> reader)
            implements JsonSerializer<T>, JsonDeserializer<T> {
        @Override
        public JsonElement serialize(T value, Type type, JsonSerializationContext json) {
            return writer.write(value, json);
        }

        @Override
        public T deserialize(JsonElement element, Type type, JsonDeserializationContext json) {
            return reader.deserialize(element, type, json);
        }
    }

    private SaveFormat() {}

    static Gson writer(Content content) {
        return spellings(content, new Completeness(Setup.MOST_FLOORS), Setup.LARGEST_FLOOR);
    }

    /** For a run with so many floors of such a size, which bound every place in the file. */
    static <T> T read(JsonElement json, Class<T> type, Content content, int floors, int floorSize) {
        Completeness completeness = new Completeness(floors);
        completeness.check(json, type);
        return spellings(content, completeness, floorSize).fromJson(json, type);
    }

    private static Gson spellings(Content content, Completeness completeness, int floorSize) {
        return new GsonBuilder()
                .disableHtmlEscaping()
                .registerTypeAdapter(Seed.class, tagged(Seed::text, Seed::new))
                .registerTypeAdapter(Prop.class, tagged(Prop::id, content.props()::get))
                .registerTypeAdapter(Decor.class, tagged(Decor::id, content.decors()::get))
                .registerTypeAdapter(Theme.class, tagged(Theme::id, content.themes()::get))
                .registerTypeAdapter(
                        Cell.class,
                        new Spelling<Cell>(
                                (cell, json) -> numbers(cell.x(), cell.y()),
                                (element, type, json) -> new Cell(
                                        whole(element, 0, 0, floorSize - 1), whole(element, 1, 0, floorSize - 1))))
                .registerTypeAdapter(
                        Point.class,
                        new Spelling<Point>(
                                (point, json) -> numbers(point.x(), point.y()),
                                (element, type, json) -> new Point(
                                        coordinate(element, 0, floorSize), coordinate(element, 1, floorSize))))
                .registerTypeAdapter(
                        Rect.class,
                        new Spelling<Rect>(
                                (rect, json) -> numbers(rect.x(), rect.y(), rect.width(), rect.height()),
                                (element, type, json) -> rect(element, floorSize)))
                .registerTypeAdapter(
                        Optional.class,
                        new Spelling<Optional<?>>(
                                (optional, json) ->
                                        json.serialize(optional.stream().toList()),
                                SaveFormat::optional))
                .registerTypeAdapter(
                        Sector.class,
                        new Spelling<Sector>(
                                SaveFormat::writeSector,
                                (element, type, json) -> readSector(element, json, completeness)))
                .registerTypeAdapter(
                        Mood.class,
                        new Spelling<Mood>(
                                SaveFormat::writeMood, (element, type, json) -> readMood(element, json, completeness)))
                .registerTypeHierarchyAdapter(
                        Enum.class,
                        new Spelling<Enum<?>>(
                                (constant, json) -> new JsonPrimitive(Tags.of(constant)),
                                (element, type, json) -> Tags.parse(
                                        Stream.of(TypeToken.get(type)
                                                        .getRawType()
                                                        .getEnumConstants())
                                                .<Enum<?>>map(constant -> (Enum<?>) constant)
                                                .toList(),
                                        Json.text(element, "a tag"))))
                .create();
    }

    private static <T> Spelling<T> tagged(Function<T, String> tag, Function<String, T> lookUp) {
        return new Spelling<>(
                (value, json) -> new JsonPrimitive(tag.apply(value)),
                (element, type, json) -> lookUp.apply(Json.text(element, "a name")));
    }

    private static JsonArray numbers(Number... numbers) {
        JsonArray array = new JsonArray();
        Stream.of(numbers).forEach(array::add);
        return array;
    }

    private static JsonElement item(JsonElement array, int index) {
        if (!array.isJsonArray() || array.getAsJsonArray().size() <= index) {
            throw new BadInput(Json.brief(array) + " is not a place on the floor");
        }
        return array.getAsJsonArray().get(index);
    }

    private static int whole(JsonElement array, int index, int least, int most) {
        return Json.whole(item(array, index), "a coordinate", least, most);
    }

    private static double coordinate(JsonElement array, int index, int floorSize) {
        return Json.number(item(array, index), "a coordinate", 1, floorSize - 1.01);
    }

    private static Rect rect(JsonElement array, int floorSize) {
        int x = whole(array, 0, 0, floorSize - 1);
        int y = whole(array, 1, 0, floorSize - 1);
        return new Rect(x, y, whole(array, 2, 1, floorSize - x), whole(array, 3, 1, floorSize - y));
    }

    /** A list of one or none, so that no null is ever right. */
    private static Optional<?> optional(JsonElement element, Type type, JsonDeserializationContext json) {
        List<?> values = json.deserialize(
                element,
                TypeToken.getParameterized(List.class, ((ParameterizedType) type).getActualTypeArguments()[0])
                        .getType());
        return values.stream().findFirst();
    }

    private static JsonElement writeSector(Sector sector, JsonSerializationContext json) {
        if (sector instanceof Sector.Split split) {
            // Left to Gson, each half would be copied again at every level above it.
            JsonObject halves = new JsonObject();
            halves.add("first", writeSector(split.first(), json));
            halves.add("second", writeSector(split.second(), json));
            return halves;
        }
        Leaf leaf = (Leaf) sector;
        return json.serialize(
                new SavedLeaf(leaf.area(), leaf.theme(), leaf.rooms(), leaf.ground(), leaf.props(), leaf.spots()));
    }

    private static Sector readSector(JsonElement element, JsonDeserializationContext json, Completeness completeness) {
        JsonObject object = element.getAsJsonObject();
        if (object.has("first")) {
            return new Sector.Split(
                    readSector(Json.member(object, "first"), json, completeness),
                    readSector(Json.member(object, "second"), json, completeness));
        }
        completeness.check(element, SavedLeaf.class);
        SavedLeaf leaf = json.deserialize(element, SavedLeaf.class);
        return new Leaf(leaf.area(), leaf.theme(), leaf.rooms(), leaf.ground(), leaf.props(), leaf.spots());
    }

    private static JsonElement writeMood(Mood mood, JsonSerializationContext json) {
        JsonObject object = json.serialize(mood, mood.getClass()).getAsJsonObject();
        object.addProperty("tag", mood.tag());
        return object;
    }

    private static Mood readMood(JsonElement element, JsonDeserializationContext json, Completeness completeness) {
        String tag = Json.text(Json.member(element.getAsJsonObject(), "tag"), "a mood");
        Class<? extends Mood> kind = MOODS.get(tag);
        if (kind == null) {
            throw new BadInput("the creature has no mood called '" + tag + "'");
        }
        completeness.check(element, kind);
        return json.deserialize(element, kind);
    }
}
