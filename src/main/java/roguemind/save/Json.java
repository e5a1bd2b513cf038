package roguemind.save;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.EOFException;
import java.io.IOException;
import java.io.StringReader;
import java.math.BigDecimal;
import roguemind.core.BadInput;

/** Strict JSON, with mistakes put in plain words. */
public final class Json {
    /** A save of the largest floor nests about 30 deep. */
    public static final int MOST_NESTING = 100;

    private Json() {}

    public static JsonObject object(String text) {
        BadInput.unless(!text.isBlank(), "it is empty");
        JsonReader reader = new JsonReader(new StringReader(text));
        reader.setStrictness(Strictness.STRICT);
        reader.setNestingLimit(MOST_NESTING);
        try {
            JsonElement element = JsonParser.parseReader(reader);
            BadInput.unless(
                    element.isJsonObject() && reader.peek() == JsonToken.END_DOCUMENT, "it is not one JSON object");
            return element.getAsJsonObject();
        } catch (JsonParseException | IOException e) {
            throw new BadInput(explain(e), e);
        }
    }

    static String explain(Exception e) {
        Throwable root = e.getCause() == null ? e : e.getCause();
        String message = String.valueOf(root.getMessage());
        if (root instanceof EOFException || message.startsWith("Unterminated string")) {
            return "it is cut short";
        }
        if (message.startsWith("Nesting limit")) {
            return "it is nested more than " + MOST_NESTING + " deep";
        }
        int from = message.indexOf(" at line ");
        int to = message.indexOf(" path ", from);
        return "it is not valid JSON" + (from >= 0 && to > from ? message.substring(from, to) : "");
    }

    public static double number(JsonElement value, String name, double least, double most) {
        boolean numeric = value.isJsonPrimitive() && value.getAsJsonPrimitive().isNumber();
        if (!numeric || !(value.getAsDouble() >= least && value.getAsDouble() <= most)) {
            throw new BadInput(
                    name + " must be a number from " + plain(least) + " to " + plain(most) + ", not " + brief(value));
        }
        return value.getAsDouble();
    }

    public static int whole(JsonElement value, String name, int least, int most) {
        double number = number(value, name, least, most);
        if (number != Math.rint(number)) {
            throw new BadInput(name + " must be a whole number, not " + brief(value));
        }
        return (int) number;
    }

    public static String text(JsonElement value, String name) {
        if (!value.isJsonPrimitive() || !value.getAsJsonPrimitive().isString()) {
            throw new BadInput(name + " must be text in quotes, not " + brief(value));
        }
        return value.getAsString();
    }

    static JsonElement member(JsonObject object, String name) {
        JsonElement value = object.get(name);
        if (value == null || value.isJsonNull()) {
            throw new BadInput("'" + name + "' is missing");
        }
        return value;
    }

    /** Enough of a value to recognise it by. */
    public static String brief(JsonElement value) {
        String text = value.toString();
        return text.length() > 40 ? text.substring(0, 37) + "..." : text;
    }

    static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
