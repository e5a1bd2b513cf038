package roguemind.generation.stages;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import roguemind.core.geometry.Rect;

/** Gathers the sketches of the last draft, so that each stage can be shown in every block at once. */
public final class BuildSketches implements Watcher {
    private final Map<Rect, List<Sketch>> byArea = new LinkedHashMap<>();

    @Override
    public void stage(Supplier<Sketch> drawn) {
        Sketch sketch = drawn.get();
        if (sketch.stage().equals(Watcher.FIRST_STAGE)) {
            byArea.clear();
        }
        byArea.computeIfAbsent(sketch.area(), area -> new ArrayList<>()).add(sketch);
    }

    /** The whole floor's stages come first. The blocks' follow, lined up at their last, which they all share. */
    public void replay(BiConsumer<String, List<Sketch>> frame) {
        List<List<Sketch>> areas = new ArrayList<>(byArea.values());
        List<Sketch> floor = areas.remove(0);
        floor.forEach(sketch -> frame.accept(sketch.stage(), List.of(sketch)));
        List<Sketch> longest = Collections.max(areas, Comparator.comparingInt(List::size));
        for (int back = longest.size(); back > 0; back--) {
            List<Sketch> shown = new ArrayList<>(floor.subList(0, 1));
            for (List<Sketch> block : areas) {
                if (block.size() >= back) {
                    shown.add(block.get(block.size() - back));
                }
            }
            frame.accept(longest.get(longest.size() - back).stage(), shown);
        }
    }
}
