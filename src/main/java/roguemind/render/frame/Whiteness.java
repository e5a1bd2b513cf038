package roguemind.render.frame;

import java.util.BitSet;
import roguemind.core.Numbers;
import roguemind.creature.Erasure;
import roguemind.maze.Grid;
import roguemind.maze.Portal;
import roguemind.maze.Tile;
import roguemind.world.WorldView;
import roguemind.world.state.Law;

/** The creature's {@link Erasure} as a smooth field: a level at each corner of the grid, which never shows through a wall. */
public final class Whiteness {
    /** Cover that is only looked at stays this dark, so that white cover always means cover that is going. */
    private static final int COVER_IN_GAZE = 620;

    /** The tear never reaches a level this low. */
    private static final int FAINTEST = 360;

    private static final float NEVER = 1000;
    private static final int A_METRE = 900;
    private static final int SUNK_A_TEXEL = 60;
    /** Paper shows through fog until it is this thick, and then shrinks. */
    private static final int LEAST_CLARITY = 70;

    /** Whether there is any white in front of the camera. */
    public boolean showing;
    /** What a level loses for each texel of height. While the creature is under water, its white lies only on that. */
    public int sinks;

    private final Fog fog;
    /** In an ending, everything is white beyond these metres from the eye. */
    private float beyond = NEVER;
    // The box on the plan outside which there is no white.
    private float left;
    private float top;
    private float right;
    private float bottom;
    /** The depth at which the fog starts to take it. */
    private float clearTo;

    private int width;
    private int[] corners = new int[0];
    private int[] covers = new int[0];
    private final BitSet touched = new BitSet();

    Whiteness(Fog fog) {
        this.fog = fog;
    }

    private void reset(Grid grid) {
        if (width != grid.width()) {
            width = grid.width();
            corners = new int[grid.bounds().area() + width + 1];
            covers = new int[grid.bounds().area()];
            touched.set(corners.length);
            touched.clear();
        }
        for (int index = touched.nextSetBit(0); index >= 0; index = touched.nextSetBit(index + 1)) {
            corners[index] = 0;
            covers[index] = 0;
        }
        touched.clear();
        left = NEVER;
        top = NEVER;
        right = 0;
        bottom = 0;
        clearTo = NEVER;
    }

    /** For a room with no creature in it: paper beyond some metres from the eye, and nowhere else. */
    public void closeIn(Grid grid, double metres) {
        reset(grid);
        beyond = (float) metres;
        showing = true;
    }

    void follow(WorldView world, Camera camera) {
        Grid grid = world.grid();
        reset(grid);
        clearTo = (float) fog.depthAt(LEAST_CLARITY);
        sinks = (int) (SUNK_A_TEXEL * world.creature().head().sunk());
        showing = false;
        Erasure erasure = world.erasure();
        // Through a link, white that is anywhere may be in front.
        boolean linkNear = false;
        for (int i = 0; i < grid.portals().size(); i++) {
            Portal portal = grid.portals().get(i);
            linkNear |= portal.in().cells().distanceTo(world.player().pose().at()) < Fog.FAR;
        }
        for (int index = world.creatureHere() && world.law(Law.FEAR) ? erasure.next(0) : -1;
                index >= 0;
                index = erasure.next(index + 1)) {
            int row = index / width;
            double depth = camera.depth(index % width + 0.5, row + 0.5);
            if (((depth > -2 && depth < Fog.FAR) || linkNear) && grid.tile(index) != Tile.WALL) {
                showing = true;
                left = Math.min(left, index % width - 1f);
                right = Math.max(right, index % width + 2f);
                top = Math.min(top, row - 1f);
                bottom = Math.max(bottom, row + 2f);
                covers[index] = grid.cover(index) == null ? 0 : Math.max(COVER_IN_GAZE, erasure.trail(index));
                for (int corner = 0; corner < 4; corner++) {
                    blend(grid, erasure, index + (corner & 1) + (corner >> 1) * width);
                }
            }
        }
    }

    /** A corner is the mean of the open cells round it, of which this is the lower right. */
    private void blend(Grid grid, Erasure erasure, int corner) {
        if (corners[corner] > 0) {
            return;
        }
        int sum = 0;
        int open = 0;
        for (int near = 0; near < 4; near++) {
            int cell = corner - (near & 1) - (near >> 1) * width;
            touched.set(cell);
            if (grid.tile(cell) != Tile.WALL) {
                sum += erasure.level(cell);
                open++;
            }
        }
        corners[corner] = sum / open;
    }

    /** Whether there may be white anywhere on a line, or within some metres of it. */
    public boolean near(double fromX, double fromY, double toX, double toY, double metres) {
        return showing
                && (beyond < NEVER
                        || (Math.max(fromX, toX) + metres > left
                                && Math.min(fromX, toX) - metres < right
                                && Math.max(fromY, toY) + metres > top
                                && Math.min(fromY, toY) - metres < bottom));
    }

    /** Whether any of the cells within some metres of a point is white enough to show. */
    public boolean touches(double x, double y, double metres) {
        if (!near(x, y, x, y, metres)) {
            return false;
        }
        boolean any = beyond < NEVER;
        for (int row = Math.max(0, (int) (y - metres)); row <= Math.min(width, y + metres + 1) && !any; row++) {
            for (int column = Math.max(0, (int) (x - metres)); column <= Math.min(width, x + metres + 1); column++) {
                any |= corners[row * width + column] > FAINTEST;
            }
        }
        return any;
    }

    /** How far the level is over {@link Erasure#WHITE}, at a point that is some depth from the eye. */
    public int over(float x, float y, float depth) {
        return over(at(x, y), depth);
    }

    private int over(int level, float depth) {
        int own = level - Erasure.WHITE - (depth > clearTo ? (int) (A_METRE * (depth - clearTo)) : 0);
        return beyond == NEVER ? own : Math.max(own, (int) (A_METRE * Math.min(2, depth - beyond)));
    }

    private int at(float x, float y) {
        int column = (int) x;
        int row = (int) y;
        int index = Numbers.clamp(row * width + column, 0, corners.length - width - 2);
        float across = x - column;
        float upper = corners[index] + (corners[index + 1] - corners[index]) * across;
        float lower = corners[index + width] + (corners[index + width + 1] - corners[index + width]) * across;
        return (int) (upper + (lower - upper) * (y - row));
    }

    /** As {@link #over}, on a prop. */
    public int overOnProp(float x, float y, float depth) {
        int own = covers[Numbers.clamp(width * (int) y + (int) x, 0, covers.length - 1)];
        return over(own == 0 ? at(x, y) : own > COVER_IN_GAZE ? own : Math.min(own, at(x, y)), depth);
    }
}
