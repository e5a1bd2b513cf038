package roguemind.generation.stages;

import java.util.List;
import java.util.function.Supplier;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;

/** Is shown each stage of building a sector. A sketch is made only if the watcher asks for it, so not watching is free. */
public interface Watcher {
    Watcher NOBODY = sketch -> {};

    /** Every draft starts with this stage. */
    String FIRST_STAGE = "partition";

    void stage(Supplier<Sketch> sketch);

    /**
     * The state of an area at the end of a stage.
     *
     * @param spaces what is open so far
     * @param picked what this stage has singled out
     */
    record Sketch(String stage, Rect area, List<Rect> spaces, List<Rect> picked, List<Link> links) {}

    /** An edge of a graph. */
    record Link(Point from, Point to) {}
}
