package roguemind.render.light;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.core.Ticks;
import roguemind.core.geometry.Rect;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;

/**
 * Keeps the light of a floor's leaves baked. Those next to what is on the screen are baked a few rows a frame, before they are
 * needed. A leaf keeps the light that spills in from next door until it has been off the screen for a while, so a rebuild changes
 * nothing in view.
 */
public final class LightMap {
    private static final int USUAL_LEAVES = 32;
    private static final int HELD_TICKS = Ticks.of(2);
    private static final int CELLS_A_FRAME = 16;
    private static final int LARGE_CELLS = 200;
    private static final double AHEAD_METRES = 12;
    /** A swinging lamp's light moves once in this many ticks. */
    private static final int SWING_TICKS = 5;

    public final LightPlane floor;
    public final LightPlane ceiling;
    public final Outages outages = new Outages();
    public Grid grid;
    public double brightness;

    final Tone tone = new Tone();

    private final FlatBaker baker = new FlatBaker(this);
    private final List<LeafLight> leaves = new ArrayList<>();
    /** For each cell, a number that changes whenever its light does. */
    private final int[] stamps;

    private final List<Lamp> changed = new ArrayList<>(64);

    private boolean furnished = true;
    private int stamp;
    private int frame = 1;
    private int tick;

    public LightMap(Grid grid, double brightness) {
        this.grid = grid;
        this.brightness = brightness;
        floor = new LightPlane(grid.width(), 4);
        ceiling = new LightPlane(grid.width(), 2);
        stamps = new int[grid.bounds().area()];
        tone.setBrightness(brightness);
    }

    /** A light map for another floor or brightness. This one is cleared and reused if it is the right size. */
    public LightMap changedTo(Grid other, double brighter) {
        LightMap map = other.bounds().equals(grid.bounds()) ? this : new LightMap(other, brighter);
        while (map.leaves.size() < USUAL_LEAVES) {
            map.leaves.add(new LeafLight());
        }
        map.grid = other;
        if (map.brightness != brighter) {
            map.brightness = brighter;
            map.tone.setBrightness(brighter);
        }
        for (int i = 0; i < map.leaves.size(); i++) {
            map.leaves.get(i).leaf = null;
            map.leaves.get(i).frame = 0;
        }
        return map;
    }

    /** Says whether light has shadows at all, and whether furniture casts any. All is baked again when either changes. */
    public void setShadows(boolean any, boolean ofFurniture) {
        if (tone.flat == any || furnished != ofFurniture) {
            tone.flat = !any;
            furnished = ofFurniture;
            changedTo(grid, brightness);
        }
    }

    /** Behind shut eyes, any leaf may take its light again at once. */
    public void beginFrame(int now, boolean eyesShut) {
        frame++;
        tick = now;
        for (int i = 0; i < leaves.size() && eyesShut; i++) {
            leaves.get(i).tick = Ticks.LONG_AGO;
        }
    }

    /** The light of a leaf that is on the screen, wholly baked. Strips of the picture may ask from several threads. */
    public synchronized LeafLight of(LeafSector leaf) {
        LeafLight light = current(leaf);
        if (light.frame != frame) {
            followLamps(light, leaf.area());
            bakeRows(light, leaf.area(), leaf.area().height());
            light.frame = frame;
            light.tick = tick;
        }
        return light;
    }

    /** Bakes a little of one of the large leaves that may be seen next from a point. A small one takes no longer than that. */
    public void bakeAhead(double x, double y) {
        for (int i = 0; i < leaves.size(); i++) {
            LeafLight seen = leaves.get(i);
            for (int doorway = 0; seen.frame == frame && doorway < seen.doorways; doorway++) {
                LeafSector next = grid.leaf(seen.beyond[doorway]);
                if (next == null
                        || next.area().area() < LARGE_CELLS
                        || next.area().distanceTo(x, y) > AHEAD_METRES) {
                    continue;
                }
                LeafLight light = current(next);
                light.frame = Math.max(light.frame, frame - 1);
                if (light.rowsBaked < next.area().height()) {
                    bakeRows(light, next.area(), 1 + CELLS_A_FRAME / next.area().width());
                    return;
                }
            }
        }
    }

    private void bakeRows(LeafLight light, Rect area, int rows) {
        int top = area.y() + light.rowsBaked;
        if (top < area.bottom()) {
            light.rowsBaked += rows;
            stamp++;
            baker.bake(light, area, top, Math.min(area.bottom(), top + rows));
        }
    }

    @SuppressWarnings("ReferenceEquality") // The version is a token.
    private LeafLight current(LeafSector leaf) {
        LeafLight light = find(leaf);
        if (light == null) {
            light = spare(leaf.area());
            take(light, leaf);
            light.frame = frame - 1;
            light.tick = Ticks.LONG_AGO;
        } else if (light.frame != frame
                && light.checked != grid.version()
                && Math.abs(tick - light.tick) > HELD_TICKS) {
            light.checked = grid.version();
            if (light.surroundings != LeafLight.surroundings(grid, leaf.area())) {
                take(light, leaf);
            }
        }
        return light;
    }

    private void take(LeafLight light, LeafSector leaf) {
        light.take(grid, leaf, furnished && !tone.flat);
        followLamps(light, leaf.area());
    }

    private @Nullable LeafLight find(LeafSector leaf) {
        for (int i = 0; i < leaves.size(); i++) {
            if (leaf.equals(leaves.get(i).leaf)) {
                return leaves.get(i);
            }
        }
        for (int i = 0; i < leaves.size(); i++) {
            if (leaves.get(i).lights(leaf)) {
                leaves.get(i).leaf = leaf;
                return leaves.get(i);
            }
        }
        return null;
    }

    /** Drops whatever was baked where a leaf now is, and returns the one that has been unused longest. */
    private LeafLight spare(Rect area) {
        LeafLight oldest = null;
        for (int i = 0; i < leaves.size(); i++) {
            LeafLight light = leaves.get(i);
            if (light.leaf != null && light.leaf.area().overlaps(area)) {
                light.leaf = null;
                light.frame = 0;
            }
            oldest = oldest == null || light.frame < oldest.frame ? light : oldest;
        }
        if (oldest == null || oldest.frame >= Math.max(1, frame - 1)) {
            oldest = new LeafLight();
            leaves.add(oldest);
        }
        return oldest;
    }

    /** Bakes again whatever is within reach of a lamp that has died, come back or swung. */
    private void followLamps(LeafLight light, Rect area) {
        changed.clear();
        for (int i = 0; i < light.lampCount(); i++) {
            Lamp lamp = light.lamp(i);
            boolean on = lamp.source == null || !outages.dead(lamp.source, grid);
            boolean swung = lamp.swing(Ticks.seconds(tick - tick % SWING_TICKS));
            if (on != lamp.on || (on && swung)) {
                lamp.on = on;
                changed.add(lamp);
            }
        }
        if (!changed.isEmpty() && light.rowsBaked > 0) {
            stamp++;
            baker.bakeNear(light, area, changed);
        }
    }

    void touch(int cell) {
        stamps[cell] = stamp;
    }

    int stampOf(int cell) {
        return stamps[cell];
    }
}
