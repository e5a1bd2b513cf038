package roguemind.render.light;

import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.Room;
import roguemind.render.pixel.RgbMath;

/** The light on each side of something that stands in a room. It takes no shadow from furniture. Each thread has its own. */
public final class LightProbe {
    public static final int RIGHT = 0;
    public static final int LEFT = 1;
    public static final int FRONT = 2;
    public static final int BACK = 3;
    public static final int TOP = 4;
    public static final int BOTTOM = 5;

    /** So that two sides in the same shade can still be told apart. */
    private static final float[] AMBIENT_SHARES = {0.9f, 0.9f, 1.2f, 1.2f, 1.7f, 0.5f};

    public final int[] sides = new int[6];

    private final LightMeter meter = new LightMeter();
    private final float[] sums = new float[3 * sides.length];

    /** Measures at a point, for a thing whose front faces along a unit vector. In a wall, it keeps what it measured last. */
    public void measure(LightMap map, double atX, double atY, double atZ, double frontX, double frontY) {
        Grid grid = map.grid;
        int cell = grid.bounds().contains((int) atX, (int) atY) ? grid.lining(grid.index((int) atX, (int) atY)) : 0;
        LeafSector leaf = grid.leaf(cell);
        Room room = grid.room(cell);
        if (leaf == null || room == null) {
            return;
        }
        meter.enter(room);
        for (int side = 0; side < sides.length; side++) {
            sums[3 * side] = meter.ambientRed * AMBIENT_SHARES[side];
            sums[3 * side + 1] = meter.ambientGreen * AMBIENT_SHARES[side];
            sums[3 * side + 2] = meter.ambientBlue * AMBIENT_SHARES[side];
        }
        LeafLight light = map.of(leaf);
        for (int i = 0; i < light.lampCount(); i++) {
            if (meter.reaches(
                    light.lamp(i), light.blockers, (float) atX, (float) atY, 0, 0, light.blockers.firstProp)) {
                add(light.lamp(i), light.blockers, (float) atX, (float) atY, (float) atZ, (float) frontX, (float)
                        frontY);
            }
        }
        for (int side = 0; side < sides.length; side++) {
            sides[side] = map.tone.flat
                    ? RgbMath.dim(Tone.flat(1), (int) (176 + 46 * AMBIENT_SHARES[side]))
                    : map.tone.colour(sums[3 * side], sums[3 * side + 1], sums[3 * side + 2]);
        }
    }

    private void add(Lamp lamp, Blockers all, float x, float y, float z, float frontX, float frontY) {
        float dx = lamp.x - x;
        float dy = lamp.y - y;
        float dz = LightMeter.rise(lamp, z);
        // A thing has some width, so no lamp is right at it.
        float flat = dx * dx + dy * dy + 0.3f;
        float open = LightMeter.fade(lamp, flat) * meter.pastWalls(lamp, all, x, y, z);
        float beam = LightMeter.beam(lamp, flat, dz);
        for (int side = 0; side < sides.length; side++) {
            float toward = side < FRONT ? dx * frontY - dy * frontX : side < TOP ? dx * frontX + dy * frontY : dz;
            float share = open
                    * (1.3f * LightMeter.bounce(lamp, flat) * AMBIENT_SHARES[side]
                            + beam * Math.max(0, side % 2 == 0 ? toward : -toward));
            sums[3 * side] += lamp.red * share;
            sums[3 * side + 1] += lamp.green * share;
            sums[3 * side + 2] += lamp.blue * share;
        }
    }
}
