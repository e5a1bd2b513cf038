package roguemind.render.light;

import java.util.Arrays;
import roguemind.maze.Room;
import roguemind.maze.WallFace;
import roguemind.render.pixel.RgbMath;

/** Measures the light that falls on a patch of surface, no larger than a cell. Each thread has its own. */
final class LightMeter {
    static final int MOST_SAMPLES = 48;

    /** The share of a lamp's light that comes back off the room, and so reaches the ceiling and the shade of furniture. */
    private static final float BOUNCE = 0.07f;

    /** What a hanging lamp gives sideways and upward. */
    private static final float SIDEWAYS = 0.12f;

    // Where each sample is, and what its light is scaled by.
    final float[] x = new float[MOST_SAMPLES];
    final float[] y = new float[MOST_SAMPLES];
    final float[] z = new float[MOST_SAMPLES];
    final float[] shade = new float[MOST_SAMPLES];

    // The light that no lamp gives.
    float ambientRed;
    float ambientGreen;
    float ambientBlue;

    private final float[] red = new float[MOST_SAMPLES];
    private final float[] green = new float[MOST_SAMPLES];
    private final float[] blue = new float[MOST_SAMPLES];

    // What may come between the patch and the lamp that is being added: walls, and then props.
    private final int[] between = new int[32];
    private int walls;
    private int blockers;
    /** One over the distance to that lamp on the plan, which is much the same from all over the patch. */
    private float perLength;

    private int count;
    private float normalX;
    private float normalY;
    private float normalZ;

    /** Shade is cooler than its room's colour, since the eye takes the lamps for white. A bright room has little, and so is flat. */
    void enter(Room room) {
        int ambient = room.decor().ambient();
        float level = (float) (0.54 * room.ambience() * Math.max(1, room.ambience() * room.ambience()));
        float grey = Tone.linear(RgbMath.green(ambient));
        ambientRed = level * (0.55f * Tone.linear(RgbMath.red(ambient)) + 0.15f * grey);
        ambientGreen = level * grey;
        ambientBlue = level * (0.8f * Tone.linear(RgbMath.blue(ambient)) + 0.6f * grey);
    }

    /** Sums the light on the first samples, which all face along a unit vector. */
    void measure(LeafLight light, int samples, float facingX, float facingY, float facingZ) {
        count = samples;
        normalX = facingX;
        normalY = facingY;
        normalZ = facingZ;
        Arrays.fill(red, 0, count, ambientRed);
        Arrays.fill(green, 0, count, ambientGreen);
        Arrays.fill(blue, 0, count, ambientBlue);
        float middleX = (x[0] + x[count - 1]) / 2;
        float middleY = (y[0] + y[count - 1]) / 2;
        float halfX = x[count - 1] - middleX;
        float halfY = y[count - 1] - middleY;
        for (int i = 0; i < light.lampCount(); i++) {
            Lamp lamp = light.lamp(i);
            if (reaches(
                    lamp,
                    light.blockers,
                    middleX,
                    middleY,
                    halfX,
                    halfY,
                    facingZ < 0 ? light.blockers.firstProp : light.blockers.count)) {
                add(lamp, light.blockers);
            }
        }
    }

    int colour(int sample, Tone tone) {
        return tone.flat
                ? Tone.flat(shade[sample])
                : tone.colour(red[sample] * shade[sample], green[sample] * shade[sample], blue[sample] * shade[sample]);
    }

    /** Notes which of the first blockers may be in the way, and says whether any light can get to a patch round a point. */
    boolean reaches(Lamp lamp, Blockers all, float atX, float atY, float halfX, float halfY, int among) {
        float dx = lamp.x - atX;
        float dy = lamp.y - atY;
        float squared = dx * dx + dy * dy;
        if (!lamp.on || !lamp.within(atX, atY)) {
            return false;
        }
        perLength = 1 / (float) Math.sqrt(squared + 1e-6f);
        float radius = (halfX * Math.abs(dy) + halfY * Math.abs(dx)) * perLength;
        walls = 0;
        blockers = 0;
        for (int box = lamp.blockers.nextSetBit(0);
                box >= 0 && box < among && blockers < between.length;
                box = lamp.blockers.nextSetBit(box + 1)) {
            float gap = all.misses(box, lamp, atX, atY, halfX, halfY)
                    ? Float.MAX_VALUE
                    : all.gap(box, atX, atY, dx, dy, perLength, 0, 1);
            if (gap < Math.max(radius, Math.max(halfX, halfY))) {
                if (all.hidesPatch(box, gap, halfX + halfY)) {
                    return false;
                }
                between[blockers++] = box;
                walls = box < all.firstProp ? blockers : walls;
            }
        }
        return true;
    }

    private void add(Lamp lamp, Blockers all) {
        for (int i = 0; i < count; i++) {
            float dx = lamp.x - x[i];
            float dy = lamp.y - y[i];
            float dz = rise(lamp, z[i]);
            float flat = dx * dx + dy * dy;
            float open = fade(lamp, flat) * pastWalls(lamp, all, x[i], y[i], z[i]);
            if (open > 0) {
                float direct = Math.max(0, normalX * dx + normalY * dy + normalZ * dz) * beam(lamp, flat, dz);
                direct *= blockers > walls && direct > 0 ? past(lamp, all, walls, blockers, x[i], y[i], z[i]) : 1;
                float share = open * (direct + bounce(lamp, flat));
                red[i] += lamp.red * share;
                green[i] += lamp.green * share;
                blue[i] += lamp.blue * share;
            }
        }
    }

    /** A flat lamp is taken to be a little under its ceiling, which gives it a halo there. */
    static float rise(Lamp lamp, float from) {
        return lamp.z - (lamp.hangs ? 0.16f : 0) - from;
    }

    /** Brings a lamp's light to nothing at its reach. {@code flat} is the square of the distance on the plan. */
    static float fade(Lamp lamp, float flat) {
        float left = Math.max(0, 1 - flat * lamp.perReachSquared);
        return left * left;
    }

    static float bounce(Lamp lamp, float flat) {
        return BOUNCE * lamp.range / (lamp.range + flat);
    }

    /** The light on a surface, for each metre that the lamp is out from its plane. */
    static float beam(Lamp lamp, float flat, float dz) {
        float squared = flat + dz * dz + 0.02f;
        float perMetre = 1 / (float) Math.sqrt(squared);
        float given = lamp.hangs ? SIDEWAYS + (1 - SIDEWAYS) * Math.max(0, dz * perMetre) : 1;
        return given * perMetre * lamp.range / (squared + 0.06f * lamp.range);
    }

    /** The share of a lamp that the walls noted by {@link #reaches} leave in sight of a point. */
    float pastWalls(Lamp lamp, Blockers all, float atX, float atY, float atZ) {
        WallFace link = lamp.through;
        if (link != null) {
            return lamp.showsThrough(link, atX, atY) ? 1 : 0;
        }
        return walls == 0 ? 1 : past(lamp, all, 0, walls, atX, atY, atZ);
    }

    private float past(Lamp lamp, Blockers all, int first, int end, float atX, float atY, float atZ) {
        float dx = lamp.x - atX;
        float dy = lamp.y - atY;

        float perRise = 1 / (rise(lamp, atZ) + 1e-4f);
        float share = 1;
        for (int i = first; i < end && share > 0; i++) {
            share *= all.passes(between[i], atX, atY, atZ, dx, dy, perLength, perRise);
        }
        return share;
    }

    /** How much of the light is left some metres from a corner. */
    static float corner(float metres) {
        float near = Math.max(0, 1 - metres / 0.9f);
        return 1 - 0.55f * near * near;
    }
}
