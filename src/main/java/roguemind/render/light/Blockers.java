package roguemind.render.light;

import java.util.Arrays;
import java.util.List;
import roguemind.content.Prop;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Doorway;
import roguemind.maze.Grid;
import roguemind.maze.Ground;
import roguemind.maze.LeafSector;
import roguemind.maze.Placement;
import roguemind.maze.Tile;

/** The boxes that cast shadows in one leaf: runs of wall and lintels, and then the large parts of its furniture. */
final class Blockers {
    static final int USUAL = 384;

    /** A shadow is full where its ray is this far inside a box, which makes its edge soft. */
    private static final float PENUMBRA = 0.3f;
    /** A prop is grown by this, so that the middle of its penumbra is at its edge. */
    private static final float GROWN = 0.1f;

    private static final float TALL = 20;
    private static final int MOST_OF_A_PROP = 5;
    private static final int FIELDS = 6;

    int count;
    /** Those before this one are part of the building. */
    int firstProp;

    /** For each: the x and y of its middle, half its width and depth, and its bottom and top. */
    private float[] boxes = new float[USUAL * FIELDS];

    void gather(Grid grid, LeafSector leaf, boolean withFurniture) {
        count = 0;
        Rect area = leaf.area();
        for (int y = area.y() - 1; y <= area.bottom(); y++) {
            addRuns(grid, area.x() - 1, y, 1, 0, area.width() + 2);
        }
        for (int x = area.x() - 1; x <= area.right(); x++) {
            addRuns(grid, x, area.y() - 1, 0, 1, area.height() + 2);
        }
        firstProp = count;
        for (int i = 0; withFurniture && i < leaf.props().size(); i++) {
            Placement thing = leaf.props().get(i);
            if (thing.takesFloor()
                    && thing.prop().role() != Prop.Role.TRAP
                    && !thing.prop().is(Prop.Trait.LOOSE)) {
                addProp(thing, Ground.under(grid, thing.at()));
            }
        }
    }

    /** Each run is as long as it can be, since light would leak between two that only met. Those that face no room are left out. */
    private void addRuns(Grid grid, int firstX, int firstY, int dx, int dy, int length) {
        int start = 0;
        boolean seen = false;
        for (int i = 0; i <= length; i++) {
            int x = firstX + i * dx;
            int y = firstY + i * dy;
            if (i < length && solid(grid, x, y)) {
                seen |= !solid(grid, x + dy, y + dx) || !solid(grid, x - dy, y - dx);
                continue;
            }
            if (seen && (i - start > 1 || dx == 1)) {
                add(firstX + start * dx, firstY + start * dy, x + dy, y + dx, -TALL, TALL);
            }
            Doorway doorway = i < length && dx == 1 ? grid.doorway(grid.index(x, y)) : null;
            if (doorway != null && doorway.cells().x() == x && doorway.cells().y() == y) {
                addLintel(doorway);
            }
            start = i + 1;
            seen = false;
        }
    }

    /** Light does not pass a door, even an open one: the shadow would have to move as it swung. */
    private void addLintel(Doorway doorway) {
        Rect cells = doorway.cells();
        boolean east = doorway.through() == Side.EAST;
        double left = cells.x() - (east ? 0 : 0.5);
        double top = cells.y() - (east ? 0.5 : 0);
        double right = cells.right() + (east ? 0 : 0.5);
        double bottom = cells.bottom() + (east ? 0.5 : 0);
        add(left, top, right, bottom, Doorway.HEIGHT, TALL);
        if (doorway.hasDoor()) {
            add(left, top, east ? left + 0.05 : right, east ? bottom : top + 0.05, -TALL, TALL);
        }
    }

    private static boolean solid(Grid grid, int x, int y) {
        return !grid.bounds().contains(x, y) || grid.tile(grid.index(x, y)) == Tile.WALL;
    }

    private void addProp(Placement thing, double floor) {
        double frontX = Math.cos(Math.toRadians(thing.heading()));
        double frontY = Math.sin(Math.toRadians(thing.heading()));
        List<Prop.Box> parts = thing.prop().boxes();
        for (int i = 0, most = count + MOST_OF_A_PROP; i < parts.size() && count < most; i++) {
            Prop.Box box = parts.get(i);
            double width = box.x1() - box.x0();
            double depth = box.y1() - box.y0();
            double height = box.z1() - box.z0();
            double middling = Math.max(Math.min(width, depth), Math.min(Math.max(width, depth), height));
            if (box.finish() == Prop.Finish.MATT && middling >= 0.33 && box.z1() > 0.2) {
                double across = (box.x0() + box.x1()) / 2;
                double before = (box.y0() + box.y1()) / 2;
                double x = thing.at().x() + before * frontX + across * frontY;
                double y = thing.at().y() + before * frontY - across * frontX;
                double halfX = GROWN + (Math.abs(depth * frontX) + Math.abs(width * frontY)) / 2;
                double halfY = GROWN + (Math.abs(depth * frontY) + Math.abs(width * frontX)) / 2;
                add(x - halfX, y - halfY, x + halfX, y + halfY, floor + box.z0(), floor + box.z1());
            }
        }
    }

    private void add(double left, double top, double right, double bottom, double low, double high) {
        if (count * FIELDS == boxes.length) {
            boxes = Arrays.copyOf(boxes, 2 * boxes.length);
        }
        int at = FIELDS * count++;
        boxes[at] = (float) (left + right) / 2;
        boxes[at + 1] = (float) (top + bottom) / 2;
        boxes[at + 2] = (float) (right - left) / 2;
        boxes[at + 3] = (float) (bottom - top) / 2;
        boxes[at + 4] = (float) low;
        boxes[at + 5] = (float) high;
    }

    /** Metres from a point to a box, on the plan, along whichever axis it is further. Less than 0 inside it. */
    float gapTo(int box, float x, float y) {
        int at = box * FIELDS;
        return Math.max(Math.abs(x - boxes[at]) - boxes[at + 2], Math.abs(y - boxes[at + 1]) - boxes[at + 3]);
    }

    float bottom(int box) {
        return boxes[box * FIELDS + 4];
    }

    /** Whether a lamp is part of a box, which then does not hide it. */
    boolean holds(int box, Lamp lamp) {
        return box >= firstProp
                && gapTo(box, lamp.x, lamp.y) < 0.05
                && lamp.z > bottom(box) - 0.3
                && lamp.z < boxes[box * FIELDS + 5] + 0.1;
    }

    /** Whether a lamp, and all of a patch that has some half width and depth, are beyond the same side of a box. */
    boolean misses(int box, Lamp lamp, float x, float y, float halfX, float halfY) {
        int at = box * FIELDS;
        float left = boxes[at] - boxes[at + 2];
        float right = boxes[at] + boxes[at + 2];
        float top = boxes[at + 1] - boxes[at + 3];
        float bottom = boxes[at + 1] + boxes[at + 3];
        return (lamp.x <= left && x + halfX <= left)
                || (lamp.x >= right && x - halfX >= right)
                || (lamp.y <= top && y + halfY <= top)
                || (lamp.y >= bottom && y - halfY >= bottom);
    }

    /** Whether a box hides a lamp from the whole of a patch, given the {@link #gap} to the line from its middle. */
    boolean hidesPatch(int box, float gap, float radius) {
        return gap < -radius - PENUMBRA && bottom(box) == -TALL;
    }

    /** How far a line on the plan would have to move to touch a box, or less than 0 to be clear of it. {@code perLength} is 1 over the length of (dx, dy). */
    float gap(int box, float x, float y, float dx, float dy, float perLength, float from, float to) {
        int at = box * FIELDS;
        float half = (to - from) / 2;
        float offX = x + dx * (from + half) - boxes[at];
        float offY = y + dy * (from + half) - boxes[at + 1];
        float sizeX = Math.abs(dx);
        float sizeY = Math.abs(dy);
        float beside = (Math.abs(offX * dy - offY * dx) - sizeY * boxes[at + 2] - sizeX * boxes[at + 3]) * perLength;
        return Math.max(
                beside,
                Math.max(Math.abs(offX) - sizeX * half - boxes[at + 2], Math.abs(offY) - sizeY * half - boxes[at + 3]));
    }

    /** The share of a lamp's light that gets past a box to a point. Only the part of the ray that is at the box's height counts. */
    float passes(int box, float x, float y, float z, float dx, float dy, float perLength, float perRise) {
        float low = (boxes[box * FIELDS + 4] - z) * perRise;
        float high = (boxes[box * FIELDS + 5] - z) * perRise;
        float from = Math.max(0, Math.min(low, high));
        float to = Math.min(1, Math.max(low, high));
        return from > to ? 1 : Math.max(0, Math.min(1, 1 + gap(box, x, y, dx, dy, perLength, from, to) / PENUMBRA));
    }
}
