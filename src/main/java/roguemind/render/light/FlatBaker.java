package roguemind.render.light;

import java.util.List;
import roguemind.core.geometry.Rect;
import roguemind.maze.Doorway;
import roguemind.maze.Room;
import roguemind.maze.Tile;
import roguemind.render.pixel.Noise;

/** Bakes the light on a leaf's floors and ceilings: pools under its lamps, shadows, and shade in corners and under furniture. */
final class FlatBaker {
    private static final float CONTACT_METRES = 0.4f;
    private static final float CONTACT_SHADE = 0.5f;

    private final LightMap map;
    private final LightMeter meter = new LightMeter();

    FlatBaker(LightMap map) {
        this.map = map;
    }

    /** Bakes some rows of a leaf's cells. */
    void bake(LeafLight light, Rect area, int top, int bottom) {
        for (int y = top; y < bottom; y++) {
            for (int x = area.x(); x < area.right(); x++) {
                bakeCell(light, x, y);
            }
        }
        blendDoorways(area, top, bottom);
    }

    /** Bakes again those of a leaf's cells that are within reach of any of some lamps. */
    void bakeNear(LeafLight light, Rect area, List<Lamp> lamps) {
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                boolean reached = false;
                for (int i = 0; i < lamps.size(); i++) {
                    reached |= lamps.get(i).within(x + 0.5f, y + 0.5f);
                }
                if (reached) {
                    bakeCell(light, x, y);
                }
            }
        }
        blendDoorways(area, area.y(), area.bottom());
    }

    private void blendDoorways(Rect area, int top, int bottom) {
        for (int y = top - 1; y <= bottom; y++) {
            for (int x = area.x() - 1; x <= area.right(); x++) {
                Doorway doorway = map.grid.doorway(map.grid.index(x, y));
                if (doorway != null) {
                    map.touch(map.grid.index(x, y));
                    map.floor.blend(doorway, x, y, 256);
                    map.ceiling.blend(doorway, x, y, 200);
                }
            }
        }
    }

    private void bakeCell(LeafLight light, int x, int y) {
        Room room = map.grid.room(map.grid.index(x, y));
        if (room == null) {
            return;
        }
        map.touch(map.grid.index(x, y));
        int walls = wallsRound(x, y);
        float level = map.grid.level(map.grid.index(x, y)) / 100f;
        meter.enter(room);
        int count = lay(map.floor.perMetre, x, y, level + 0.01f, walls);
        shadeUnderFurniture(light.blockers, x, y, level, count);
        // A knot may move the player by a few metres, which a stain would give away.
        if (room.kind() != Room.Kind.KNOT) {
            stain(x, y, count);
        }
        meter.measure(light, count, 0, 0, 1);
        map.floor.set(x, y, meter, map.tone);

        meter.measure(light, lay(map.ceiling.perMetre, x, y, (float) room.height() - 0.01f, walls), 0, 0, -1);
        map.ceiling.set(x, y, meter, map.tone);

        for (int near = 0; near < 9 && walls != 0; near++) {
            if (has(walls, near)) {
                map.floor.bleed(x, y, near % 3 - 1, near / 3 - 1);
                map.ceiling.bleed(x, y, near % 3 - 1, near / 3 - 1);
            }
        }
    }

    /** A bit for each of the nine cells, row by row, that is wall. Nine more say which of those make a corner, as a link does not. */
    private int wallsRound(int x, int y) {
        int walls = 0;
        for (int near = 0; near < 9; near++) {
            int index = map.grid.index(x + near % 3 - 1, y + near / 3 - 1);
            walls |= map.grid.tile(index) != Tile.WALL ? 0 : (map.grid.linked(index) ? 1 : 513) << near;
        }
        return walls;
    }

    /** Spreads the meter's samples over a cell, and returns how many there are. */
    private int lay(int side, int x, int y, float z, int walls) {
        int corners = walls >> 9;
        for (int row = 0, sample = 0; row < side; row++) {
            float down = (row + 0.5f) / side;
            for (int column = 0; column < side; column++, sample++) {
                float over = (column + 0.5f) / side;
                meter.x[sample] = x + over;
                meter.y[sample] = y + down;
                meter.z[sample] = z;
                meter.shade[sample] = corners == 0 ? 1 : cornerShade(corners, over, down);
            }
        }
        return side * side;
    }

    private static float cornerShade(int walls, float over, float down) {
        int beside = over < 0.5f ? 3 : 5;
        int beyond = down < 0.5f ? 1 : 7;
        float toSide = Math.min(over, 1 - over);
        float toEnd = Math.min(down, 1 - down);
        if (!has(walls, beside) && !has(walls, beyond) && has(walls, beside + beyond - 4)) {
            return LightMeter.corner(toSide + toEnd - 0.1f);
        }
        return (has(walls, 1) ? LightMeter.corner(down) : 1)
                * (has(walls, 7) ? LightMeter.corner(1 - down) : 1)
                * (has(walls, 3) ? LightMeter.corner(over) : 1)
                * (has(walls, 5) ? LightMeter.corner(1 - over) : 1);
    }

    private static boolean has(int walls, int near) {
        return ((walls >> near) & 1) != 0;
    }

    private void shadeUnderFurniture(Blockers all, int x, int y, float level, int count) {
        for (int box = all.firstProp; box < all.count; box++) {
            if (all.gapTo(box, x + 0.5f, y + 0.5f) < 0.5f + CONTACT_METRES) {
                float most = CONTACT_SHADE * Math.max(0, Math.min(1, 1 - (all.bottom(box) - level) / 1.4f));
                for (int i = 0; i < count; i++) {
                    float gap = all.gapTo(box, meter.x[i], meter.y[i]) + 0.15f;
                    meter.shade[i] *= 1 - most * Math.max(0, Math.min(1, 1 - gap / CONTACT_METRES));
                }
            }
        }
    }

    /** Damp that is larger than any texture, so that the floor does not repeat. */
    private void stain(int x, int y, int count) {
        float upperLeft = damp(x, y);
        float upperRight = damp(x + 1, y);
        float lowerLeft = damp(x, y + 1);
        float lowerRight = damp(x + 1, y + 1);
        for (int i = 0; i < count; i++) {
            float left = upperLeft + (lowerLeft - upperLeft) * (meter.y[i] - y);
            float right = upperRight + (lowerRight - upperRight) * (meter.y[i] - y);
            meter.shade[i] *= 1 - 0.4f * Math.max(0, left + (right - left) * (meter.x[i] - x) - 0.25f);
        }
    }

    private static float damp(int x, int y) {
        return Noise.smooth(x * 0.6f, y * 0.6f, 0);
    }
}
