package roguemind.memory;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.Mutates;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Orientation;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Tile;

/** Makes the faded parts of the player's map go wrong. Each error (a "lie") is planned whole, then drawn a cell at a time. */
public final class Drift {
    private static final int TICKS_PER_LIE = Ticks.of(2);
    private static final int TICKS_PER_STROKE = 3;
    private static final int MOST_OUTLINES = 80;
    private static final double WALL_MOVES = 0.7;

    /** No new error starts once this share of the map is made up. More would be noise, which fools nobody. */
    private static final double MOST_INVENTED = 0.16;

    public record Stroke(Cell cell, Tile tile) {}

    /** The outlines of rooms as they are remembered, and the cells of an error that are still to be drawn. */
    public record State(List<Rect> outlines, List<Stroke> strokes) {
        public static final State BLANK = new State(List.of(), List.of());
    }

    private final MentalMap map;
    private final List<Rect> outlines;
    private final List<Stroke> strokes;

    public Drift(MentalMap map, State state) {
        this.map = map;
        outlines = new ArrayList<>(state.outlines());
        strokes = new ArrayList<>(state.strokes());
    }

    public State state() {
        return new State(List.copyOf(outlines), List.copyOf(strokes));
    }

    @Mutates
    public void remember(Rect room) {
        if (!outlines.contains(room)) {
            outlines.add(room);
            if (outlines.size() > MOST_OUTLINES) {
                outlines.remove(0);
            }
        }
    }

    @Mutates
    public void clear() {
        outlines.clear();
        strokes.clear();
    }

    /** Now and then plans an error, and draws the next cell of it, but never in or round the kept areas. */
    @Mutates
    public void tick(int tick, List<Rect> kept, Dice dice) {
        if (tick % TICKS_PER_LIE == 0 && strokes.isEmpty() && map.inventedShare() < MOST_INVENTED) {
            List<Rect> faded = Lists.only(
                    outlines,
                    room -> map.shown(room.centre().cell()) != null
                            && !map.dark(room.centre().cell()));
            dice.pickAny(faded).ifPresent(room -> misremember(room, faded, dice));
            strokes.removeIf(stroke -> !map.bounds().contains(stroke.cell()));
            outlines.removeIf(room -> !map.bounds().contains(room));
        }
        if (tick % TICKS_PER_STROKE == 0 && !strokes.isEmpty()) {
            Stroke stroke = strokes.remove(0);
            if (!map.dark(stroke.cell()) && Lists.none(kept, Rect.of(stroke.cell())::touches)) {
                map.invent(stroke.cell(), stroke.tile(), tick);
            }
        }
    }

    private void misremember(Rect room, List<Rect> faded, Dice dice) {
        if (dice.chance(WALL_MOVES)) {
            moveWall(room, dice.pick(Side.ALL), dice.pick(List.of(-2, -1, 1, 2, 3)));
        } else {
            Lists.first(faded, other -> areNeighbours(room, other)).ifPresent(other -> swap(room, other));
        }
    }

    /** The tile to draw when a cell is moved on the map. A doorway becomes wall, since only {@link FalseDoorway} may invent one. */
    private @Nullable Tile tileWhenMoved(Cell cell) {
        return map.shown(cell) != null
                        && (map.doorway(map.bounds().indexOf(cell))
                                || map.falseDoorway(map.bounds().indexOf(cell)))
                ? Tile.WALL
                : map.shown(cell);
    }

    /** Stretches or shrinks a room.  */
    private void moveWall(Rect room, Side side, int by) {
        Rect wall = room.beside(side);
        if (room.shorterSide() + by < 2 || wall.all(cell -> map.shown(cell) != Tile.WALL)) {
            return;
        }
        for (Cell cell : wall.cells()) {
            Tile was = tileWhenMoved(cell);
            if (was != null) {
                draw(Rect.spanning(cell, cell.step(side, by - Integer.signum(by))), Tile.FLOOR);
                strokes.add(new Stroke(cell.step(side, by), was));
            }
        }
        for (Side end : List.of(side.right(), side.right().opposite())) {
            Cell corner = wall.beside(end).corner();
            draw(Rect.spanning(corner, corner.step(side, by)), Tile.WALL);
        }
        Rect moved = wall.shifted(side.dx() * (by - 1), side.dy() * (by - 1));
        outlines.set(
                outlines.indexOf(room), moved.union(room.beside(side.opposite()).shifted(side.dx(), side.dy())));
    }

    private static boolean areNeighbours(Rect room, Rect other) {
        return !room.overlaps(other)
                && room.grown(2).overlaps(other)
                && room.union(other).area() < Math.min(260, 1.5 * (room.area() + other.area()));
    }

    /** Two neighbours change places, as in a mirror. */
    private void swap(Rect room, Rect other) {
        Rect both = room.union(other);
        boolean sideBySide = room.right() <= other.x() || other.right() <= room.x();
        Orientation mirror = new Orientation(sideBySide ? 0 : 2, true);
        for (Cell cell : both.cells()) {
            Tile opposite = tileWhenMoved(mirror.lay(new Cell(cell.x() - both.x(), cell.y() - both.y()), both));
            if (opposite != null && opposite != map.shown(cell)) {
                strokes.add(new Stroke(cell, opposite));
            }
        }
    }

    private void draw(Rect cells, Tile tile) {
        cells.cells().forEach(cell -> strokes.add(new Stroke(cell, tile)));
    }
}
