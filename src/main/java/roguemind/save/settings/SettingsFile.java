package roguemind.save.settings;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import roguemind.core.BadInput;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.save.files.Disk;
import roguemind.save.files.Json;
import roguemind.save.files.Store;

/** Reads settings.json as people edit it, keeps every setting that it can, and says what it could not use. */
public final class SettingsFile {
    public static final String NAME = "settings.json";
    private static final int VERSION = 1;
    private static final int MOST_BYTES = 1 << 20;

    /** The most problems to list. More would push the title menu off the screen. */
    private static final int MOST_PROBLEMS = 8;

    /**
     * What was read, and a line for each thing that was not.
     *
     * @param leftAlone why the file must not be written, if it must not
     */
    public record Reading(Settings settings, List<Message> problems, Optional<Message> leftAlone) {
        private static Reading unread(Message cause, String line) {
            return new Reading(Settings.USUAL, List.of(Message.of(line, cause)), Optional.of(cause));
        }
    }

    private final Set<Setting<?>> seen = new HashSet<>();
    private final List<Message> problems = new ArrayList<>();
    private Settings settings = Settings.USUAL;
    private Optional<Message> leftAlone = Optional.empty();

    private SettingsFile() {}

    public static Reading read(Store store) {
        try {
            return store.has(NAME)
                    ? parse(store.read(NAME, MOST_BYTES, CodingErrorAction.REPLACE)
                            .whole())
                    : new Reading(Settings.USUAL, List.of(), Optional.empty());
        } catch (IOException e) {
            return Reading.unread(Disk.cause(e), "error.settings");
        } catch (BadInput e) {
            return Reading.unread(e.message(), store.usable() ? "error.settings" : "error.nothing-saved");
        }
    }

    /** Like {@link #read}, but a file with anything wrong is also copied aside, and stays for the player to mend. */
    public static Reading open(Store store) {
        Reading reading = read(store);
        try {
            if (!reading.problems().isEmpty() && reading.leftAlone().isEmpty()) {
                store.keepAside(NAME);
            }
            return reading;
        } catch (BadInput e) {
            return new Reading(
                    reading.settings(),
                    Stream.concat(reading.problems().stream(), Stream.of(e.message()))
                            .toList(),
                    reading.leftAlone());
        }
    }

    public static Reading parse(String text) {
        SettingsFile file = new SettingsFile();
        // UTF-16 with no mark reads as UTF-8 with a zero in every other place.
        if (text.indexOf('\uFFFD') >= 0 || text.indexOf(0) >= 0) {
            file.problems.add(Message.of("error.settings", Disk.NOT_UTF_8));
        }
        JsonReader reader = new JsonReader(new StringReader(JsonTypos.mended(text)));
        reader.setStrictness(Strictness.LENIENT);
        reader.setNestingLimit(Json.MOST_NESTING);
        try {
            reader.beginObject();
            boolean more = reader.hasNext();
            while (more) {
                String name = reader.nextName();
                JsonElement value = Json.value(reader);
                // A value counts only once something follows it: a file cut short may have lost a digit.
                more = reader.hasNext();
                file.readSetting(name, value);
            }
            reader.endObject();
            requireEnd(reader);
        } catch (BadInput e) {
            file.problems.add(Message.of("error.settings", e.message()));
        } catch (IOException | IllegalStateException e) {
            file.problems.add(
                    Message.of("error.settings", (text.isBlank() ? Message.of("error.empty") : Json.explain(e))));
        }
        return new Reading(
                file.settings, file.problems.stream().limit(MOST_PROBLEMS).toList(), file.leftAlone);
    }

    private static void requireEnd(JsonReader reader) {
        Message cause = Message.of("error.after-the-end");
        try {
            BadInput.unless(reader.peek() == JsonToken.END_DOCUMENT, cause);
        } catch (IOException e) {
            throw new BadInput(cause, e);
        }
    }

    private void readSetting(String name, JsonElement value) {
        try {
            BadInput.unless(value.isJsonPrimitive(), Message.of("error.not-single", Json.brief(value)));
            if (squashed(name).equals("version")) {
                if (value.getAsJsonPrimitive().isNumber() && value.getAsDouble() > VERSION) {
                    leftAlone = Optional.of(Message.of("error.newer"));
                }
                BadInput.unless(value.getAsString().equals(String.valueOf(VERSION)), Message.of("error.other-version"));
            } else {
                readSetting(
                        Lists.first(
                                        Setting.all(),
                                        setting -> squashed(setting.tag()).equals(squashed(name)))
                                .orElseThrow(() -> new BadInput(Message.of("error.no-such-setting"))),
                        value.getAsString());
            }
        } catch (BadInput e) {
            problems.add(Message.of("error.setting", Json.brief(new JsonPrimitive(name)), e.message()));
        }
    }

    private <T> void readSetting(Setting<T> setting, String typed) {
        T value = setting.parse(typed);
        BadInput.unless(seen.add(setting) || value.equals(settings.get(setting)), Message.of("error.first-is-used"));
        settings = settings.with(setting, value);
    }

    private static String squashed(String name) {
        return name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "").replace(" ", "");
    }

    /**
     * Writes what has changed on top of the file as it is now, so that two copies of the game keep each other's changes.
     * A file that could not be wholly read is first kept aside, and one from a newer game, or that cannot be read at all, is refused.
     */
    public static void update(Store store, Settings before, Settings after) {
        store.exclusively(NAME, () -> {
            Reading stored = read(store);
            stored.leftAlone().ifPresent(cause -> {
                throw new BadInput(Message.of("error.settings", cause));
            });
            if (!stored.problems().isEmpty()) {
                store.keepAside(NAME);
            }
            JsonObject json = new JsonObject();
            json.addProperty("version", VERSION);
            Setting.all()
                    .forEach(setting -> json.add(
                            setting.tag(),
                            spell(
                                    setting,
                                    after.get(setting).equals(before.get(setting)) ? stored.settings() : after)));
            store.write(
                    NAME,
                    text -> {
                        JsonWriter out = new JsonWriter(text);
                        out.setIndent("  ");
                        out.beginObject();
                        for (Map.Entry<String, JsonElement> entry : json.entrySet()) {
                            out.name(entry.getKey()).jsonValue(entry.getValue().toString());
                        }
                        out.endObject();
                        text.write('\n');
                    },
                    written -> {});
            return NAME;
        });
    }

    private static <T> JsonPrimitive spell(Setting<T> setting, Settings from) {
        return setting.spell(from.get(setting));
    }
}
