package roguemind.memory;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.core.Mutates;
import roguemind.core.RunLength;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Rect;
import roguemind.maze.Grid;
import roguemind.maze.Tile;

/** The ink on the minimap of one floor: what each cell is believed to be, and how long ago that was drawn. */
public final class MentalMap {
    /** Ink younger than this is dark, and stays where it was put. */
    public static final int FRESH_SECONDS = 20;

    private static final List<Tile> TILES = List.of(Tile.values());
    private static final int BLANK = 0;

    /** Stands for when ink was drawn, if it is of a room that has slipped or of one that never was. It is as pale as ink gets. */
    private static final int UNTRUSTED = Ticks.LONG_AGO;

    /** The arrays are packed by {@link RunLength}. */
    public record State(String ink, String inkedAt, String inventedAt, String struckAt) {
        public static State blank(Rect bounds) {
            String zeros = RunLength.pack(new int[bounds.area()]);
            return new State(zeros, zeros, zeros, zeros);
        }
    }

    private final Rect bounds;

    /** {@link #BLANK}, or the character of a tile. */
    private final int[] ink;

    /** In seconds. */
    private final int[] inkedAt;

    // In ticks, and 0 for never.
    private final int[] inventedAt;
    private final int[] struckAt;

    private final @Nullable Tile[] bySymbol = new Tile[128];

    public MentalMap(Rect bounds, State state) {
        this.bounds = bounds;
        ink = RunLength.unpack(state.ink(), bounds.area());
        inkedAt = RunLength.unpack(state.inkedAt(), bounds.area());
        inventedAt = RunLength.unpack(state.inventedAt(), bounds.area());
        struckAt = RunLength.unpack(state.struckAt(), bounds.area());
        TILES.forEach(tile -> bySymbol[tile.symbol()] = tile);
        BadInput.unless(
                Arrays.stream(ink)
                        .allMatch(mark ->
                                mark == BLANK || (mark > 0 && mark < bySymbol.length && bySymbol[mark] != null)),
                Message.of("damaged.ink"));
    }

    /** The map of someone who could see every room at once. */
    public static MentalMap tracing(Grid grid, int tick) {
        MentalMap map = new MentalMap(grid.bounds(), State.blank(grid.bounds()));
        map.trace(grid, grid.bounds(), tick);
        return map;
    }

    public State state() {
        return new State(
                RunLength.pack(ink), RunLength.pack(inkedAt), RunLength.pack(inventedAt), RunLength.pack(struckAt));
    }

    public Rect bounds() {
        return bounds;
    }

    /** What the map shows at a cell, or null for blank paper. */
    public @Nullable Tile shown(int index) {
        return bySymbol[ink[index]];
    }

    public @Nullable Tile shown(Cell cell) {
        return bounds.contains(cell) ? shown(bounds.indexOf(cell)) : null;
    }

    public int ageSeconds(int index, int tick) {
        return tick / Ticks.PER_SECOND - inkedAt[index];
    }

    /** The tick at which a made-up line crept in here, or 0. */
    public int inventedAt(int index) {
        return inventedAt[index];
    }

    /** The tick at which a wrong line was last struck out here, or 0. */
    public int struckAt(int index) {
        return struckAt[index];
    }

    /** Inks the truth, and says whether that meant striking out a wall or a gap in one. */
    @Mutates
    public boolean see(int index, Tile truth, int tick) {
        boolean wrong = ink[index] != BLANK && (ink[index] == Tile.WALL.symbol()) != (truth == Tile.WALL);
        if (wrong) {
            struckAt[index] = tick;
        }
        ink[index] = truth.symbol();
        inkedAt[index] = tick / Ticks.PER_SECOND;
        inventedAt[index] = 0;
        return wrong;
    }

    /** Inks all the floor in an area, and the walls beside it. */
    @Mutates
    public void trace(Grid grid, Rect area, int tick) {
        for (Cell cell : area.cells()) {
            if (grid.tile(cell) != Tile.WALL) {
                Rect.of(cell).grown(1).cells().forEach(near -> see(grid.index(near), grid.tile(near), tick));
            }
        }
    }

    /** Keeps whatever ink there is in an area fresh and true. */
    @Mutates
    public void keepTrue(Grid grid, Rect area, int tick) {
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int index = grid.index(area.x(), y), end = index + area.width(); index < end; index++) {
                if (ink[index] != BLANK) {
                    see(index, grid.tile(index), tick);
                }
            }
        }
    }

    /** Pales the ink of an area that has been rebuilt, and of the wall round it. */
    @Mutates
    public void slip(Rect area) {
        for (Cell cell : area.grown(1).cells()) {
            int index = bounds.indexOf(cell);
            inkedAt[index] = ink[index] == BLANK ? 0 : UNTRUSTED;
        }
    }

    /** Whether a cell has been seen since it was last built. */
    public boolean knows(Cell cell) {
        int index = bounds.indexOf(cell);
        return ink[index] != BLANK && inkedAt[index] != UNTRUSTED;
    }

    /** Draws something that was never seen. */
    @Mutates
    public void invent(Cell cell, Tile tile, int tick) {
        int index = bounds.indexOf(cell);
        if (ink[index] != tile.symbol()) {
            ink[index] = tile.symbol();
            inkedAt[index] = UNTRUSTED;
            inventedAt[index] = tick;
        }
    }

    /** The share of the inked cells that are made up. */
    double inventedShare() {
        int inked = 0;
        int invented = 0;
        for (int index = 0; index < ink.length; index++) {
            inked += ink[index] == BLANK ? 0 : 1;
            invented += inventedAt[index] == 0 ? 0 : 1;
        }
        return invented / Math.max(1.0, inked);
    }

    /** Washes off all the ink, except in and round some areas. */
    @Mutates
    public void wash(List<Rect> kept) {
        boolean[] dry = new boolean[ink.length];
        kept.forEach(area -> area.grown(1).cells().forEach(cell -> dry[bounds.indexOf(cell)] = true));
        for (int index = 0; index < ink.length; index++) {
            if (!dry[index]) {
                ink[index] = BLANK;
                inkedAt[index] = 0;
                inventedAt[index] = 0;
                struckAt[index] = 0;
            }
        }
    }
}
