package roguemind.save;

import com.google.gson.JsonObject;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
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
import roguemind.core.Ticks;
import roguemind.creature.Mood;
import roguemind.game.Floor;
import roguemind.maze.Sector;

/**
 * Reads what {@link SaveWriter} spells, in one pass, and refuses a part that is missing or absurd. Gson's own binding would fill
 * such a part with a zero, and takes longer to wake than the window does to open.
 */
final class SaveReader {
    /** Over half a year of ticks, and small enough that sums of two do not overflow. */
    private static final int LARGEST = 1_000_000_000;

    /** Nine of the largest floors hold about a third as many. */
    private static final int MOST_VALUES = 3_000_000;

    private static final String COORDINATE = "a coordinate";
    private static final Set<Class<?>> NAMED = Set.of(String.class, Seed.class, Prop.class, Decor.class, Theme.class);
    private static final Map<String, Class<? extends Mood>> MOODS = Map.ofEntries(
            Map.entry("sleeping", Mood.Sleeping.class),
            Map.entry("watching", Mood.Watching.class),
            Map.entry("wandering", Mood.Wandering.class),
            Map.entry("drawn", Mood.Drawn.class),
            Map.entry("noticing", Mood.Noticing.class),
            Map.entry("hunting", Mood.Hunting.class),
            Map.entry("searching", Mood.Searching.class),
            Map.entry("charmed", Mood.Charmed.class),
            Map.entry("fleeing", Mood.Fleeing.class),
            Map.entry("pounding", Mood.Pounding.class));

    private final JsonReader in;
    private final Content content;
    private final int floors;
    private final int floorSize;
    private final Json.Allowance values = new Json.Allowance(MOST_VALUES);
    private boolean keepsFloors = true;

    /** For a run with so many floors of such a size, which bound every place in the file. */
    SaveReader(JsonReader in, Content content, int floors, int floorSize) {
        this.in = in;
        this.content = content;
        this.floors = floors;
        this.floorSize = floorSize;
    }

    <T> T record(Class<T> type) throws IOException {
        in.beginObject();
        return rest(type, nextName());
    }

    /** Lets go of each floor as soon as it has been read, for when all that matters is that it can be. */
    SaveReader skimming() {
        keepsFloors = false;
        return this;
    }

    private @Nullable String nextName() throws IOException {
        return in.hasNext() ? in.nextName() : null;
    }

    /** A record whose first name has been read already. */
    private <T> T rest(Class<T> type, @Nullable String firstName) throws IOException {
        Shape shape = Shape.of(type);
        @Nullable Object[] values = new Object[shape.parts.size()];
        for (String name = firstName; name != null; name = nextName()) {
            int index = shape.indexOf(name);
            if (index < 0 || in.peek() == JsonToken.NULL) {
                in.skipValue();
            } else if (values[index] == null) {
                Shape.Part part = shape.parts.get(index);
                values[index] = read(part.type(), part.quoted());
            } else {
                throw new BadInput("'" + name + "' is given twice");
            }
        }
        in.endObject();
        return type.cast(shape.make(values));
    }

    private Object read(Type type, String name) throws IOException {
        values.spend();
        if (type instanceof ParameterizedType generic) {
            List<Object> list = list(generic.getActualTypeArguments()[0], name);
            return generic.getRawType().equals(Optional.class) ? list.stream().findFirst() : list;
        }
        Class<?> kind = (Class<?>) type;
        if (kind.isPrimitive() || kind == Integer.class) {
            return amount(kind, name);
        }
        if (kind == Cell.class || kind == Point.class || kind == Rect.class) {
            return place(kind);
        }
        if (kind == Sector.class) {
            return sector();
        }
        if (kind == Mood.class) {
            return mood();
        }
        return NAMED.contains(kind) || kind.isEnum() ? named(kind, Json.text(Json.value(in), name)) : record(kind);
    }

    private List<Object> list(Type each, String name) throws IOException {
        List<Object> list = new ArrayList<>();
        in.beginArray();
        while (in.hasNext()) {
            BadInput.unless(in.peek() != JsonToken.NULL, "a list holds a null");
            Object value = read(each, name);
            if (keepsFloors || !(value instanceof Floor.State)) {
                list.add(value);
            }
        }
        in.endArray();
        return list;
    }

    private Object amount(Class<?> kind, String name) throws IOException {
        if (kind == boolean.class) {
            if (in.peek() != JsonToken.BOOLEAN) {
                throw new BadInput(name + " must be true or false");
            }
            return in.nextBoolean();
        }
        if (kind == long.class) {
            return in.nextLong();
        }
        if (kind == double.class) {
            return Json.number(in, name, -LARGEST, LARGEST);
        }
        return name.equals("'floor'")
                ? Json.whole(in, name, 0, floors - 1)
                : Json.whole(in, name, Ticks.LONG_AGO, LARGEST);
    }

    private Object place(Class<?> kind) throws IOException {
        in.beginArray();
        Object place;
        if (kind == Point.class) {
            place = new Point(
                    Json.number(in, COORDINATE, 1, floorSize - 1.01), Json.number(in, COORDINATE, 1, floorSize - 1.01));
        } else {
            int x = Json.whole(in, COORDINATE, 0, floorSize - 1);
            int y = Json.whole(in, COORDINATE, 0, floorSize - 1);
            place = kind == Cell.class
                    ? new Cell(x, y)
                    : new Rect(
                            x,
                            y,
                            Json.whole(in, "a width", 1, floorSize - x),
                            Json.whole(in, "a height", 1, floorSize - y));
        }
        in.endArray();
        return place;
    }

    private Object named(Class<?> kind, String text) {
        if (kind == Prop.class) {
            return content.props().get(text);
        }
        if (kind == Decor.class) {
            return content.decors().get(text);
        }
        if (kind == Theme.class) {
            return content.themes().get(text);
        }
        if (kind.isEnum()) {
            return Tags.parse(List.of((Enum<?>[]) kind.getEnumConstants()), text);
        }
        return kind == Seed.class ? new Seed(text) : text;
    }

    private Sector sector() throws IOException {
        in.beginObject();
        String name = nextName();
        boolean split = name != null && Shape.of(SavedSector.Halves.class).indexOf(name) >= 0;
        return (split ? rest(SavedSector.Halves.class, name) : rest(SavedSector.Whole.class, name)).restored();
    }

    /** Its tag may come after the parts that it explains, so it is read twice. */
    private Mood mood() throws IOException {
        JsonObject mood = Json.value(in).getAsJsonObject();
        String tag = Json.text(Json.member(mood, "tag"), "a mood");
        Class<? extends Mood> kind = MOODS.get(tag);
        if (kind == null) {
            throw new BadInput("the creature has no mood called '" + tag + "'");
        }
        return new SaveReader(Json.reader(new StringReader(mood.toString())), content, floors, floorSize).record(kind);
    }
}
