package roguemind.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import roguemind.content.Thing;
import roguemind.core.BadInput;
import roguemind.core.EnumNames;
import roguemind.core.Message;
import roguemind.core.Ticks;
import roguemind.save.files.Disk;
import roguemind.save.files.Json;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.WorldView;
import roguemind.world.state.Offer;

/** One line of {@code drive}'s input, checked whole before any of it is acted on. */
record DriveRequest(
        int ticks,
        Command first,
        Command rest,
        @Nullable Thing forget,
        Set<StateReport.Part> show,
        @Nullable Path screenshot,
        @Nullable Path save) {
    static final int MOST_TICKS = Ticks.of(3600);

    private static final double MOST_DEGREES = 1e6;
    private static final List<String> FIELDS = List.of(
            "ticks", "forward", "strafe", "turn", "pitch", "hold", "press", "forget", "show", "screenshot", "save");

    static DriveRequest parse(String line) {
        Map<String, JsonElement> fields = new HashMap<>();
        object(line).asMap().forEach((typed, value) -> {
            String name = typed.toLowerCase(Locale.ROOT);
            BadInput.unless(
                    FIELDS.contains(name),
                    "there is no field " + Json.brief(new JsonPrimitive(typed)) + "; the fields are "
                            + String.join(", ", FIELDS));
            BadInput.unless(value.isJsonNull() || fields.put(name, value) == null, name + " is given twice");
        });
        double forward = number(fields, "forward", 1);
        double strafe = number(fields, "strafe", 1);
        Set<Action> held = tags(fields, "hold", Action.HELD);
        Set<Action> atFirst = new HashSet<>(held);
        atFirst.addAll(tags(fields, "press", Action.PRESSED));
        int ticks = Json.whole(fields.getOrDefault("ticks", new JsonPrimitive(1)), "ticks", 0, MOST_TICKS);
        double turn = number(fields, "turn", MOST_DEGREES);
        return new DriveRequest(
                ticks,
                new Command(forward, strafe, turn, number(fields, "pitch", MOST_DEGREES), atFirst),
                new Command(forward, strafe, 0, 0, held),
                thing(fields.get("forget")),
                tags(fields, "show", List.of(StateReport.Part.values())),
                file(fields, "screenshot", Disk::writable),
                file(fields, "save", Disk::replaceable));
    }

    private static @Nullable Thing thing(@Nullable JsonElement name) {
        try {
            return name == null ? null : EnumNames.parse(Thing.class, Json.text(name, "it"));
        } catch (BadInput e) {
            throw new BadInput(Message.plain("forget: ", e.message()), e);
        }
    }

    /** The command for the first tick. Choosing what to forget is a lean toward it, so that a recording has it too. */
    Command first(WorldView world) {
        if (forget == null) {
            return first;
        }
        Offer offer = world.choosing() ? world.offer() : null;
        BadInput.unless(ticks > 0, "forget takes a tick, so ticks cannot be 0");
        if (offer == null) {
            throw new BadInput("forget: nothing is on offer");
        }
        boolean left = world.memories().holds(offer.left()) == forget;
        BadInput.unless(
                left || world.memories().holds(offer.right()) == forget,
                "forget: " + EnumNames.of(forget) + " is not on offer");
        return new Command(0, left ? -1 : 1, 0, 0, first.actions());
    }

    private static JsonObject object(String line) {
        try {
            return Json.object(line);
        } catch (BadInput e) {
            throw new BadInput(Message.plain("cannot read the line: ", e.message()), e);
        }
    }

    private static double number(Map<String, JsonElement> fields, String name, double most) {
        return Json.number(fields.getOrDefault(name, new JsonPrimitive(0)), name, -most, most);
    }

    private static <E extends Enum<E>> Set<E> tags(Map<String, JsonElement> fields, String name, List<E> choices) {
        JsonElement list = fields.getOrDefault(name, new JsonArray());
        BadInput.unless(
                list.isJsonArray(), name + " must be a list, such as [\"" + EnumNames.of(choices.get(0)) + "\"]");
        try {
            return list.getAsJsonArray().asList().stream()
                    .map(tag -> EnumNames.parse(choices, Json.text(tag, "each")))
                    .collect(Collectors.toSet());
        } catch (BadInput e) {
            throw new BadInput(Message.plain(name + ": ", e.message()), e);
        }
    }

    private static @Nullable Path file(Map<String, JsonElement> fields, String name, UnaryOperator<Path> check) {
        JsonElement value = fields.get(name);
        return value == null ? null : check.apply(Disk.path(Json.text(value, name)));
    }
}
