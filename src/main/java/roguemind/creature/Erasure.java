package roguemind.creature;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import roguemind.core.BadInput;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.core.Mutates;
import roguemind.core.Numbers;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;

/**
 * How far each cell of the creature's floor has turned to white paper. The white from its gaze fades in a second, and that of its
 * trail in half a minute. It changes no cell.
 */
public final class Erasure {
    public static final int MOST = 3000;
    /** About half of a surface is white at this level. */
    public static final int WHITE = 1000;
    /** From this depth of trail, a door stands open, and furniture neither hides the player nor stops the creature. */
    public static final int ERASED = 1800;

    private static final int GAZE_RISES = 110;
    private static final int GAZE_FADES = 45;
    /** A fainter trail than this cannot be seen, and is reset to 0. */
    private static final int FAINTEST = 200;

    public record Stain(Cell cell, int trail, int gaze) {
        public Stain {
            BadInput.unless(
                    Math.min(trail, gaze) >= 0 && Math.max(trail, gaze) <= MOST, Message.of("damaged.wrong-kind"));
        }
    }

    /** A lamp that the creature has put out, until a tick. */
    public record DeadLamp(Point at, int until) {}

    public record State(List<Stain> stains, List<DeadLamp> deadLamps) {
        public static final State NONE = new State(List.of(), List.of());
    }

    private final Rect bounds;
    private final int[] trail;
    private final int[] gaze;
    /** What the gaze is rising toward in this tick. */
    private final int[] wanted;

    private final BitSet stained = new BitSet();
    private List<DeadLamp> deadLamps;

    public Erasure(Rect bounds, State state) {
        this.bounds = bounds;
        trail = new int[bounds.area()];
        gaze = new int[bounds.area()];
        wanted = new int[bounds.area()];
        deadLamps = state.deadLamps();
        for (Stain stain : state.stains()) {
            int index = bounds.indexOf(stain.cell());
            trail[index] = stain.trail();
            gaze[index] = stain.gaze();
            stained.set(index);
        }
    }

    public State state() {
        IntFunction<Stain> stain =
                index -> new Stain(new Cell(bounds.x(index), bounds.y(index)), trail[index], gaze[index]);
        return new State(stained.stream().mapToObj(stain).toList(), deadLamps);
    }

    public int level(int index) {
        return Math.max(trail[index], gaze[index]);
    }

    public int trail(int index) {
        return trail[index];
    }

    public boolean erased(int index) {
        return trail[index] >= ERASED;
    }

    /** The index of the first cell with any white, from some index on, or -1. */
    public int next(int from) {
        return stained.nextSetBit(from);
    }

    public List<DeadLamp> deadLamps() {
        return deadLamps;
    }

    /** Whitens a cell toward a level, because the creature is looking at it. It lasts for this tick only. */
    @Mutates
    public void gazeOn(int index, int level) {
        wanted[index] = Math.max(wanted[index], Math.min(MOST, level));
        stained.set(index);
    }

    /** Deepens the trail by an amount, up to a level. */
    @Mutates
    public void rub(int index, int amount, int most) {
        trail[index] = Math.max(trail[index], Math.min(most, Math.max(FAINTEST, trail[index]) + amount));
        stained.set(index);
    }

    @Mutates
    public void rub(Rect cells, int amount) {
        for (int i = 0; i < cells.area(); i++) {
            rub(bounds.indexOf(cells.x(i), cells.y(i)), amount, MOST);
        }
    }

    @Mutates
    public void putOut(DeadLamp lamp) {
        deadLamps = Lists.plus(deadLamps, lamp);
    }

    /** Ends a tick: moves each cell's gaze toward its target, fades the trail and relights lamps. Nothing changes fast enough to flash. */
    @Mutates
    public void settle(int tick) {
        for (int index = next(0); index >= 0; index = next(index + 1)) {
            gaze[index] += Numbers.clamp(wanted[index] - gaze[index], -GAZE_FADES, GAZE_RISES);
            trail[index] = trail[index] > FAINTEST ? trail[index] - 1 : 0;
            wanted[index] = 0;
            if (level(index) <= 0) {
                stained.clear(index);
            }
        }
        if (!deadLamps.isEmpty() && Lists.any(deadLamps, lamp -> tick >= lamp.until())) {
            deadLamps = Lists.without(deadLamps, lamp -> tick >= lamp.until());
        }
    }

    @Mutates
    public void clear(Rect area) {
        for (int index = next(0); index >= 0; index = next(index + 1)) {
            if (area.contains(bounds.x(index), bounds.y(index))) {
                trail[index] = 0;
                gaze[index] = 0;
                stained.clear(index);
            }
        }
        deadLamps = Lists.without(deadLamps, lamp -> area.contains(lamp.at().cell()));
    }
}
