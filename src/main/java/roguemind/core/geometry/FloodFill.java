package roguemind.core.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A breadth-first search over a small area. */
public final class FloodFill {
    private static final Side[] SIDES = Side.values();

    private FloodFill() {}

    /** The open cells that can be reached from the starts without leaving the area, nearest first. */
    public static List<Cell> from(Rect area, List<Cell> starts, Predicate<Cell> open) {
        boolean[] tried = new boolean[area.area()];
        List<Cell> reached = new ArrayList<>(starts);
        starts.forEach(start -> tried[area.indexOf(start)] = true);
        for (int i = 0; i < reached.size(); i++) {
            Cell from = reached.get(i);
            for (Side side : SIDES) {
                int x = from.x() + side.dx();
                int y = from.y() + side.dy();
                if (area.contains(x, y) && !tried[area.indexOf(x, y)]) {
                    tried[area.indexOf(x, y)] = true;
                    Cell next = new Cell(x, y);
                    if (open.test(next)) {
                        reached.add(next);
                    }
                }
            }
        }
        return reached;
    }
}
