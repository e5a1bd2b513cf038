package roguemind.render.hud;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.content.Prop;
import roguemind.world.WorldView;

/** The sketches of a run's memories, each made when it is first asked for. */
final class Sketches {
    static final int SMALL = 13;
    private static final int LARGE = 33;

    record Pair(Sketch small, Sketch large) {}

    private final Map<String, Pair> made = new HashMap<>();
    private @Nullable Content content;

    Pair of(WorldView world, String memory) {
        // Another run may have other packs.
        if (!world.content().equals(content)) {
            content = world.content();
            made.clear();
        }
        Pair pair = made.get(memory);
        if (pair == null) {
            Prop prop = world.content().memories().get(memory).prop();
            pair = new Pair(new Sketch(prop, SMALL), new Sketch(prop, LARGE));
            made.put(memory, pair);
        }
        return pair;
    }
}
