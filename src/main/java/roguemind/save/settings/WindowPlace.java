package roguemind.save.settings;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.charset.CodingErrorAction;
import java.util.List;
import java.util.Optional;
import roguemind.core.BadInput;
import roguemind.core.Lists;
import roguemind.core.geometry.Rect;
import roguemind.save.files.HomeFolder;
import roguemind.save.files.Json;

/** Where the window was last, on a desktop that may span several screens. It is a convenience, so a bad file counts as none. */
public record WindowPlace(Rect bounds, boolean maximised) {
    private static final String NAME = "window.json";
    private static final int FARTHEST = 100_000;
    private static final int SMALLEST = 64;
    private static final int LARGEST = 16_384;

    public static Optional<WindowPlace> read(HomeFolder home) {

        try {
            JsonObject json = Json.object(
                    home.read(NAME, 1 << 20, CodingErrorAction.REPORT).whole());
            return Optional.of(new WindowPlace(
                    new Rect(
                            whole(json, "x", -FARTHEST, FARTHEST),
                            whole(json, "y", -FARTHEST, FARTHEST),
                            whole(json, "width", SMALLEST, LARGEST),
                            whole(json, "height", SMALLEST, LARGEST)),
                    new JsonPrimitive(true).equals(json.get("maximised"))));
        } catch (IOException | BadInput e) {
            return Optional.empty();
        }
    }

    private static int whole(JsonObject json, String name, int least, int most) {
        return Json.whole(Json.member(json, name), name, least, most);
    }

    public void write(HomeFolder home) {
        JsonObject json = new JsonObject();
        json.addProperty("x", bounds.x());
        json.addProperty("y", bounds.y());
        json.addProperty("width", bounds.width());
        json.addProperty("height", bounds.height());
        json.addProperty("maximised", maximised);
        home.write(NAME, json + "\n");
    }

    /** Whether the middle of its top edge, by which it can be dragged, is on a screen that is large enough for it. */
    public boolean fits(List<Rect> screens) {
        return Lists.any(
                screens,
                screen -> screen.contains(bounds.x() + bounds.width() / 2, bounds.y() + SMALLEST / 4)
                        && bounds.width() <= screen.width() + SMALLEST
                        && bounds.height() <= screen.height() + SMALLEST);
    }
}
