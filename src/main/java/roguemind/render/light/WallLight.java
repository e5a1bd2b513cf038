package roguemind.render.light;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roguemind.core.Numbers;
import roguemind.core.geometry.Side;
import roguemind.maze.Doorway;
import roguemind.maze.Grid;
import roguemind.maze.Room;
import roguemind.maze.Tile;
import roguemind.render.pixel.RgbMath;

/** The light on walls. Each metre of wall is baked when a ray first meets it, and kept until its light changes. Each thread has its own. */
public final class WallLight {
    /** A face has one sample more than this from its floor to its ceiling. */
    public static final int BANDS = 8;

    private static final int ACROSS = 4;
    private static final int SAMPLES = (ACROSS + 1) * (BANDS + 1);
    /** Faces that are 2 to the power of this many cells apart share a slot. */
    private static final int SHIFT = 5;

    private static final int SLOTS = 4 << (2 * SHIFT);
    private static final float OFF_THE_WALL = 0.02f;

    // Of the face that is selected: its slot, and the heights of its floor and ceiling.
    public int slot;
    public double bottom;
    public double top;

    private final LightMeter meter = new LightMeter();
    private final int[] samples = new int[SLOTS * SAMPLES];
    private final int[] cells = new int[SLOTS];
    private final int[] stamps = new int[SLOTS];
    private final @Nullable LeafLight[] bakedFrom = new LeafLight[SLOTS];

    // The selection.
    private @Nullable LightMap selectedMap;
    private @Nullable LeafLight selectedLight;
    private @Nullable Room selectedRoom;
    private Side selectedSide = Side.EAST;
    private int selectedX;
    private int selectedY;
    private double selectedAlong;

    private int column;
    private int share;

    /** Selects the wall that is met by moving out of an open cell toward a side, some metres along the grid. */
    @SuppressWarnings("ReferenceEquality") // The same room is the same object.
    public void select(LightMap map, LeafLight light, Room room, int x, int y, Side side, double along) {
        int mask = (1 << SHIFT) - 1;
        slot = 4 * (((y & mask) << SHIFT) + (x & mask)) + side.ordinal();
        selectedX = x;
        selectedY = y;
        selectedAlong = along;
        // Storing a reference costs more than comparing it.
        if (!light.equals(selectedLight) || room != selectedRoom || side != selectedSide) {
            selectedMap = map;
            selectedLight = light;
            selectedRoom = room;
            selectedSide = side;
        }
    }

    /** Finds the light on what is selected, for {@link #at}. Most columns share another's, and need not. */
    public void read() {
        read(
                Objects.requireNonNull(selectedMap),
                Objects.requireNonNull(selectedLight),
                Objects.requireNonNull(selectedRoom),
                selectedX,
                selectedY,
                selectedSide,
                selectedAlong);
    }

    private void read(LightMap map, LeafLight light, Room room, int x, int y, Side side, double along) {
        int cell = map.grid.index(x, y);
        bottom = map.grid.level(cell) * 0.01;
        top = map.grid.doorway(cell) == null ? room.height() : Doorway.HEIGHT;
        if (!light.equals(bakedFrom[slot]) || cells[slot] != cell || stamps[slot] != map.stampOf(cell)) {
            bakedFrom[slot] = light;
            cells[slot] = cell;
            stamps[slot] = map.stampOf(cell);
            bake(map, light, room, x, y, side);
        }
        int across = Numbers.clamp((int) ((along - (side.dx() != 0 ? y : x)) * (ACROSS << 8)), 0, (ACROSS << 8) - 1);
        column = slot * SAMPLES + (across >> 8) * (BANDS + 1);
        share = across & 255;
    }

    /** The light of the selected column, at the foot of a band. */
    public int at(int band) {
        return RgbMath.mix(samples[column + band], samples[column + BANDS + 1 + band], share);
    }

    private void bake(LightMap map, LeafLight light, Room room, int x, int y, Side side) {
        Grid grid = map.grid;
        boolean upright = side.dx() != 0;
        int stride = upright ? grid.width() : 1;
        int cell = grid.index(x, y);
        boolean cornerBefore = solid(grid, cell - stride);
        boolean cornerAfter = solid(grid, cell + stride);
        float plane = 0.5f + (side.dx() + side.dy()) * (0.5f - OFF_THE_WALL);
        float height = (float) (top - bottom);
        float recess = grid.doorway(cell) == null ? 1 : 0.7f;
        for (int across = 0, sample = 0; across <= ACROSS; across++) {
            float along = across / (float) ACROSS;
            float shade = recess
                    * (cornerBefore ? LightMeter.corner(along) : 1)
                    * (cornerAfter ? LightMeter.corner(1 - along) : 1);
            for (int band = 0; band <= BANDS; band++, sample++) {
                float up = height * band / BANDS;
                meter.x[sample] = x + (upright ? plane : along);
                meter.y[sample] = y + (upright ? along : plane);
                meter.z[sample] = (float) bottom + up;
                meter.shade[sample] = shade * LightMeter.corner(up + 0.1f) * LightMeter.corner(height - up + 0.1f);
            }
        }
        meter.enter(room);
        meter.measure(light, SAMPLES, -side.dx(), -side.dy(), 0);
        // Walls that run the two ways differ a little, so that a corner shows even in flat shade.
        int strength = upright ? 236 : 256;
        for (int i = 0; i < SAMPLES; i++) {
            samples[slot * SAMPLES + i] = RgbMath.dim(meter.colour(i, map.tone), strength);
        }
    }

    private static boolean solid(Grid grid, int index) {
        return grid.tile(index) == Tile.WALL && !grid.linked(index);
    }
}
