package roguemind.save;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.core.BadInput;
import roguemind.core.Ticks;

/**
 * Makes Gson refuse a record with a part missing or absurd, where by itself it would fill in a null or a zero. This
 * cannot be left to constructors, because on Java 8 Gson does not call them.
 */
record CheckedRecords(int floors) implements TypeAdapterFactory {
    /** Over half a year of ticks, and small enough that sums of two do not overflow. */
    private static final int LARGEST = 1_000_000_000;

    @Override
    public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
        if (!type.getRawType().getName().startsWith("roguemind.")
                || type.getRawType().isEnum()) {
            return null;
        }
        TypeAdapter<T> plain = gson.getDelegateAdapter(this, type);
        List<Field> parts = Stream.of(type.getRawType().getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .toList();
        return new TypeAdapter<>() {
            @Override
            public void write(JsonWriter out, T value) throws IOException {
                plain.write(out, value);
            }

            @Override
            public T read(JsonReader in) throws IOException {
                JsonElement element = gson.getAdapter(JsonElement.class).read(in);
                if (!element.isJsonObject()) {
                    throw new BadInput("expected an object, not " + Json.brief(element));
                }
                parts.forEach(part -> check(part, Json.member(element.getAsJsonObject(), part.getName())));
                return plain.fromJsonTree(element);
            }
        };
    }

    private void check(Field part, JsonElement value) {
        String name = "'" + part.getName() + "'";
        if (part.getName().equals("floor")) {
            Json.whole(value, name, 0, floors - 1);
        } else if (part.getType() == int.class) {
            Json.whole(value, name, Ticks.LONG_AGO, LARGEST);
        } else if (part.getType() == double.class) {
            Json.number(value, name, -LARGEST, LARGEST);
        } else if (part.getType() == boolean.class) {
            BadInput.unless(
                    value.isJsonPrimitive() && value.getAsJsonPrimitive().isBoolean(), name + " must be true or false");
        } else if (value.isJsonArray()) {
            BadInput.unless(!value.getAsJsonArray().contains(JsonNull.INSTANCE), name + " holds a null");
        }
    }
}
