package roguemind.save;

import com.google.gson.JsonElement;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import roguemind.core.BadInput;
import roguemind.core.Ticks;

/**
 * Refuses JSON in which a record has a part missing or absurd, where Gson would fill in a null or a zero. This cannot be left
 * to constructors, because on Java 8 Gson does not call them. What is of the wrong kind altogether is left for Gson to refuse.
 */
final class Completeness {
    /** Over half a year of ticks, and small enough that sums of two do not overflow. */
    private static final int LARGEST = 1_000_000_000;

    private record Part(String name, String quoted, Type type) {}

    private final int floors;
    private final Map<Class<?>, List<Part>> parts = new HashMap<>();

    Completeness(int floors) {
        this.floors = floors;
    }

    /** It stops at an interface, which is for whoever knows the kind to check. */
    void check(JsonElement json, Type type) {
        if (json.isJsonArray() && type instanceof ParameterizedType list) {
            for (JsonElement each : json.getAsJsonArray()) {
                BadInput.unless(!each.isJsonNull(), "a list holds a null");
                check(each, list.getActualTypeArguments()[0]);
            }
        } else if (json.isJsonObject()
                && type instanceof Class<?> kind
                && kind.getName().startsWith("roguemind.")) {
            for (Part part : parts.computeIfAbsent(kind, Completeness::partsOf)) {
                check(Json.member(json.getAsJsonObject(), part.name()), part);
            }
        }
    }

    private static List<Part> partsOf(Class<?> kind) {
        return Stream.of(kind.getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .map(field -> new Part(field.getName(), "'" + field.getName() + "'", field.getGenericType()))
                .toList();
    }

    private void check(JsonElement value, Part part) {
        if (part.name().equals("floor")) {
            Json.whole(value, part.quoted(), 0, floors - 1);
        } else if (part.type().equals(int.class)) {
            Json.whole(value, part.quoted(), Ticks.LONG_AGO, LARGEST);
        } else if (part.type().equals(double.class)) {
            Json.number(value, part.quoted(), -LARGEST, LARGEST);
        } else if (part.type().equals(boolean.class)
                && !(value.isJsonPrimitive() && value.getAsJsonPrimitive().isBoolean())) {
            throw new BadInput(part.quoted() + " must be true or false");
        } else {
            check(value, part.type());
        }
    }
}
