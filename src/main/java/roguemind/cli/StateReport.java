package roguemind.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import roguemind.content.Sound;
import roguemind.content.Thing;
import roguemind.content.words.Words;
import roguemind.core.EnumNames;
import roguemind.core.Lists;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.game.Game;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.Room;
import roguemind.maze.Tile;
import roguemind.maze.WallFace;
import roguemind.memory.FalseDoorway;
import roguemind.memory.MentalMap;
import roguemind.story.CaptionStyle;
import roguemind.story.EndingProgress;
import roguemind.story.Label;
import roguemind.story.Story;
import roguemind.world.Event;
import roguemind.world.WorldView;
import roguemind.world.state.DoorKey;
import roguemind.world.state.Inventory;
import roguemind.world.state.Knot;
import roguemind.world.state.Memories;
import roguemind.world.state.Offer;
import roguemind.world.state.Pickup;

/** A game's state as the JSON that {@code drive} and {@code replay} print. */
final class StateReport {
    /** The extra parts of an answer. */
    enum Part {
        WORLD,
        MINIMAP
    }

    private final WorldView world;
    private final Story story;
    private final CaptionStyle captions;

    /** As text, because a day of them would not fit in memory as a tree. */
    private StringJoiner events = noEvents();

    private final Words words;

    StateReport(Game game, CaptionStyle captions, Words words) {
        this.words = words;
        this.captions = captions;
        world = game.world();
        story = game.story();
    }

    /** Rounded, because Java versions differ in how they print the last digits of a double. */
    static BigDecimal rounded(double value, int places) {
        BigDecimal number =
                new BigDecimal(value).setScale(places, RoundingMode.HALF_EVEN).stripTrailingZeros();
        return number.setScale(Math.max(1, number.scale()), RoundingMode.UNNECESSARY);
    }

    static @Nullable String endingOf(Story story) {
        return story.ending().map(scenes -> EnumNames.of(scenes.ending())).orElse(null);
    }

    /** Keeps the latest tick's events for the next answer. */
    void note() {
        for (Event event : story.events()) {
            JsonObject json = new JsonObject();
            json.addProperty("tick", world.tick());
            if (event instanceof Event.Milestone) {
                String name = event.getClass().getSimpleName();
                json.addProperty("type", name.replaceAll("(?<=.)(?=[A-Z])", "-").toLowerCase(Locale.ROOT));
                if (event instanceof Event.GreatRoomEntered entered) {
                    json.addProperty("great", entered.id());
                } else if (event instanceof Event.KnotMet met) {
                    json.addProperty("kind", EnumNames.of(met.kind()));
                } else if (event instanceof Event.ScenePlayed played) {
                    json.addProperty("scene", played.scene());
                } else if (event instanceof Event.KnotBeat beat) {
                    json.addProperty("kind", EnumNames.of(beat.kind()));
                } else if (event instanceof Event.KnotSolved solved) {
                    json.addProperty("kind", EnumNames.of(solved.kind()));
                } else if (event instanceof Event.MemoryLost lost) {
                    json.addProperty("memory", lost.id());
                    json.addProperty("holds", lost.holds().map(EnumNames::of).orElse(null));
                    json.addProperty("cause", EnumNames.of(lost.cause()));
                } else if (event instanceof Event.MemoryFound found) {
                    json.addProperty("memory", found.id());
                }
            } else if (event instanceof Event.Rebuilt forgotten) {
                json.addProperty("type", "sector-forgotten");
                add(json, forgotten.area()).addProperty("floor", forgotten.floor());
            } else if (event instanceof Event.Sounded sounded && sounded.heard().sound() != Sound.FOOTSTEP) {
                json.addProperty("type", "sound");
                json.addProperty("sound", EnumNames.of(sounded.heard().sound()));
            } else {
                continue;
            }
            events.add(json.toString());
        }
    }

    private static StringJoiner noEvents() {
        return new StringJoiner(",", "[", "]");
    }

    String answer(Set<Part> parts) {
        JsonObject json = new JsonObject();
        json.addProperty("tick", world.tick());
        json.addProperty("seed", world.setup().seed().text());
        json.addProperty("outcome", EnumNames.of(world.outcome()));
        json.addProperty("ending", endingOf(story));
        Optional<String> scene = story.ending().map(ending -> EnumNames.of(ending.scene()));
        json.addProperty("scene", scene.orElse(null));
        json.addProperty("water", rounded(world.flood().metres(), 2));
        json.addProperty("keysFound", world.keys().found());
        json.addProperty("locksOpen", world.keys().locksOpen());
        List<Inventory.Carried> slots = world.inventory().slots();
        json.add("inventory", list(slots, slot -> new JsonPrimitive(slot.item())));
        int inHand = world.inventory().inHand();
        json.addProperty("inHand", slots.isEmpty() ? null : slots.get(inHand).item());
        json.add("memories", list(world.memories().held(), JsonPrimitive::new));
        Offer offer = world.offer();
        json.add(
                "offer",
                offer == null || !offer.open() ? null : list(List.of(offer.left(), offer.right()), this::offered));
        json.add("forgotten", list(world.memories().forgotten(), thing -> new JsonPrimitive(EnumNames.of(thing))));
        JsonObject player = point(world.player().pose().at());
        player.addProperty("heading", rounded(world.player().pose().heading(), 6));
        player.addProperty("pitch", rounded(world.player().pitch(), 6));
        player.addProperty("floor", world.player().floor());
        player.addProperty("crouched", world.player().crouched());
        player.addProperty("hidden", world.playerHidden());
        json.add("player", player);
        JsonObject creature = point(world.creature().pose().at());
        creature.addProperty("floor", world.creature().floor());
        creature.addProperty("heading", rounded(world.creature().head().heading(), 6));
        creature.addProperty("mood", world.creature().mood().tag());
        json.add("creature", creature);
        json.add("text", text());

        if (parts.contains(Part.WORLD)) {
            json.add("world", world());
        }
        if (parts.contains(Part.MINIMAP)) {
            json.add("minimap", minimap());
        }
        String state = json.toString();
        String answer = state.substring(0, state.length() - 1) + ",\"events\":" + events + "}";
        events = noEvents();
        return answer;
    }

    private JsonObject offered(String memory) {
        JsonObject json = new JsonObject();
        json.addProperty("memory", memory);
        Thing thing = world.memories().holds(memory);
        json.addProperty("holds", thing == null ? null : EnumNames.of(thing));
        return json;
    }

    private JsonObject text() {
        JsonObject json = new JsonObject();

        String prompt = story.text().prompt();
        Label label = story.text().label();
        json.addProperty("prompt", prompt == null ? null : words.get(prompt));
        json.addProperty("label", label == null ? null : words.get(label.name()));
        Optional<String> line = story.ending().flatMap(EndingProgress::line).map(phrase -> phrase.in(words));
        json.addProperty("page", line.orElse(story.text().pageWords(world, words)));
        json.addProperty("memory", story.text().memoryWords(world.content(), words));
        json.add("captions", list(story.captions(), caption -> {
            JsonObject each = new JsonObject();
            each.addProperty("text", caption.text(words));
            each.addProperty("heading", caption.pointed() ? rounded(caption.heading(), 1) : null);
            boolean marked = captions == CaptionStyle.MARKS && story.marks().show(caption);
            each.addProperty("shown", captions == CaptionStyle.WORDS ? "words" : marked ? "mark" : null);
            return each;
        }));
        return json;
    }

    private JsonObject minimap() {
        MentalMap map = world.floor().map();
        JsonObject json = new JsonObject();
        json.add("rows", rows(cell -> {
            Tile tile = map.shown(cell);
            return tile == null ? ' ' : tile.symbol();
        }));
        json.add("ink", rows(cell -> {
            int index = map.bounds().indexOf(cell);
            return map.shown(cell) == null ? ' ' : Character.forDigit(map.strength(index, world.tick()), 10);
        }));
        List<FalseDoorway> imagined = map.falseDoorways();
        json.add("falseDoorways", list(imagined, each -> area(each.face().cells())));
        return json;
    }

    private JsonObject world() {
        int floor = world.player().floor();
        JsonObject json = new JsonObject();
        Grid grid = world.grid();
        json.add("rows", rows(cell -> grid.linked(cell) ? '=' : grid.tile(cell).symbol()));
        JsonArray rooms = new JsonArray();
        List<Rect> kept = world.kept();
        for (LeafSector leaf : world.floor().maze().leaves()) {
            for (Room room : leaf.rooms()) {
                JsonObject each = area(room.bounds());
                each.addProperty("theme", leaf.theme().id());
                each.addProperty("kind", EnumNames.of(room.kind()));
                each.addProperty("great", room.great().orElse(null));
                each.addProperty("kept", kept.contains(leaf.area()));
                rooms.add(each);
            }
        }
        json.add("rooms", rooms);
        List<DoorKey> keys = Lists.only(world.keys().left(), key -> key.place().floor() == floor);
        json.add("keys", list(keys, key -> point(key.place().at())));
        List<Pickup> items = Lists.only(world.pickups(), item -> item.place().floor() == floor);
        json.add("items", list(items, item -> namedPoint(item.place().at(), "kind", item.item())));
        List<Memories.Lost> lost =
                Lists.only(world.memories().lost(), each -> each.place().floor() == floor);
        json.add("memories", list(lost, each -> namedPoint(each.place().at(), "id", each.id())));
        json.add("links", list(world.floor().maze().layout().links(), link -> {
            JsonObject each = new JsonObject();
            each.add("from", mouth(link.near()));
            each.add("to", mouth(link.far()));
            return each;
        }));
        json.add("knots", list(Lists.only(world.knots(), knot -> knot.floor() == floor), knot -> {
            JsonObject each = area(knot.site().hall());
            each.addProperty("kind", EnumNames.of(knot.kind()));
            each.addProperty("solved", knot.solved());
            each.addProperty("beat", knot.beatsDone());
            each.addProperty("beats", Knot.BEATS);
            return each;
        }));
        List<Cell> cover = Lists.only(grid.bounds().cells(), cell -> grid.cover(cell) != null);
        json.add("cover", list(cover, cell -> point(cell.centre())));
        json.add(
                "nest",
                world.keepsakes()
                        .nest()
                        .filter(nest -> nest.floor() == floor)
                        .map(nest -> grid.room(nest.at().cell()))
                        .map(room -> area(room.bounds()))
                        .orElse(null));
        json.add("door", floor == 0 ? point(world.keys().door().at()) : null);
        json.add("lift", world.lift().button().map(StateReport::point).orElse(null));
        return json;
    }

    private JsonArray rows(Function<Cell, Character> symbols) {
        int side = world.setup().floorSize();
        JsonArray rows = new JsonArray();
        for (int y = 0; y < side; y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < side; x++) {
                row.append(symbols.apply(new Cell(x, y)));
            }
            rows.add(row.toString());
        }
        return rows;
    }

    private static <T> JsonArray list(List<T> things, Function<T, JsonElement> toJson) {
        JsonArray array = new JsonArray();
        things.forEach(thing -> array.add(toJson.apply(thing)));
        return array;
    }

    private static JsonObject mouth(WallFace face) {
        JsonObject json = point(face.cells().corner().centre());
        json.addProperty("heading", rounded(face.through().heading(), 1));
        json.addProperty("width", face.cells().area());
        return json;
    }

    private static JsonObject point(Point at) {
        JsonObject json = new JsonObject();
        json.addProperty("x", rounded(at.x(), 6));
        json.addProperty("y", rounded(at.y(), 6));
        return json;
    }

    private static JsonObject namedPoint(Point at, String field, String name) {
        JsonObject json = point(at);
        json.addProperty(field, name);
        return json;
    }

    private static JsonObject area(Rect area) {
        return add(new JsonObject(), area);
    }

    private static JsonObject add(JsonObject json, Rect area) {
        json.addProperty("x", area.x());
        json.addProperty("y", area.y());
        json.addProperty("width", area.width());
        json.addProperty("height", area.height());
        return json;
    }
}
