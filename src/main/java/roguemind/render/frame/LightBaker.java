package roguemind.render.frame;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import roguemind.content.Prop;
import roguemind.core.Numbers;
import roguemind.core.geometry.Rect;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.Placement;
import roguemind.maze.Portal;
import roguemind.maze.Room;
import roguemind.maze.Tile;
import roguemind.maze.WallFace;
import roguemind.render.pixel.Noise;
import roguemind.render.pixel.RgbMath;

/** Works out the light in one leaf: pools under its lamps, the shadows of its walls, and shade in corners and under props. */
final class LightBaker {
    private static final int SAMPLES = LightMap.SAMPLES;
    private static final double SPILL_RADIUS = 5.5;
    private static final double CORNER_SHADE = 0.34;
    private static final double CORNER_METRES = 0.85;
    private static final double CONTACT_SHADE = 0.42;
    private static final int TONES = 512;
    private static final float BRIGHTEST = 2.5f;

    private final LightMap map;

    private final int[] tone = new int[TONES];
    private Grid grid;

    // Working space for one leaf, a sample each. It fits any usual leaf, so that baking allocates nothing.
    private float[] red = new float[1400 * SAMPLES * SAMPLES];
    private float[] green = new float[red.length];
    private float[] blue = new float[red.length];
    private float[] contact = new float[red.length];
    private Rect area = new Rect(0, 0, 0, 0);
    private int across;
    private boolean walled;
    /** The link that the lamp being baked shines out of, if any. */
    private @Nullable WallFace through;

    LightBaker(LightMap map) {
        this.map = map;
        grid = map.grid;
    }

    /** Follows the map to its floor and brightness. */
    void reset() {
        grid = map.grid;
        for (int i = 0; i < TONES; i++) {
            // Bright light rolls off toward white instead of clipping, so no pixel needs a clamp.
            tone[i] = (int) (255 * Math.tanh(1.5 * map.brightness * i * BRIGHTEST / TONES));
        }
    }

    void bake(LeafSector leaf) {
        area = leaf.area();
        across = area.width() * SAMPLES;
        walled = leaf.ground().indexOf(LeafSector.SOLID) >= 0;
        int count = area.area() * SAMPLES * SAMPLES;
        if (count > red.length) {
            red = new float[count];
            green = new float[count];
            blue = new float[count];
            contact = new float[count];
        }
        Arrays.fill(red, 0, count, 0);
        Arrays.fill(green, 0, count, 0);
        Arrays.fill(blue, 0, count, 0);
        Arrays.fill(contact, 0, count, 1);
        for (int i = 0; i < leaf.props().size(); i++) {
            Placement placement = leaf.props().get(i);
            Prop.Light light = placement.prop().light();
            if (light != null && !map.dead(placement)) {
                shine(placement.at().x(), placement.at().y(), light.colour(), light.strength(), light.radius());
            }
            if (placement.takesFloor()
                    && placement.prop().role() != Prop.Role.TRAP
                    && !placement.prop().is(Prop.Trait.LOOSE)) {
                shade(placement);
            }
        }
        spillIn();
        shineThroughLinks(leaf);
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                develop(x, y);
            }
        }
        bleedIntoWalls();
    }

    /** The glow of a landmark next door, which is safe to bake because a landmark never changes. */
    private void spillIn() {
        for (int step = 0; step < 2 * (area.width() + area.height()); step++) {
            int index = map.onBorder(area, step);
            int x = index % grid.width();
            int y = index / grid.width();
            int insideX = Numbers.clamp(x, area.x(), area.right() - 1);
            int insideY = Numbers.clamp(y, area.y(), area.bottom() - 1);
            Room beyond = grid.doorway(index) == null ? null : grid.room(grid.index(2 * x - insideX, 2 * y - insideY));
            if (beyond != null && beyond.decor().spill() != 0) {
                shine(insideX + 0.5, insideY + 0.5, beyond.decor().spill(), 0.6, SPILL_RADIUS);
            }
        }
    }

    /** The lamps on the far side of each link, from where they seem to be. Linked leaves never change, so this is safe to bake too. */
    private void shineThroughLinks(LeafSector leaf) {
        for (int i = 0; i < grid.portals().size(); i++) {
            Portal inward = grid.portals().get(i);
            LeafSector far = inside(inward.in());
            for (int j = 0;
                    far != null
                            && leaf.equals(inside(inward.out()))
                            && j < far.props().size();
                    j++) {
                Placement lamp = far.props().get(j);
                Prop.Light light = lamp.prop().light();
                if (light != null && !map.dead(lamp) && inward.in().cells().distanceTo(lamp.at()) < light.radius()) {
                    through = inward.out();
                    shine(
                            inward.x(lamp.at().x(), lamp.at().y()),
                            inward.y(lamp.at().x(), lamp.at().y()),
                            light.colour(),
                            light.strength(),
                            light.radius());
                    through = null;
                }
            }
        }
    }

    private @Nullable LeafSector inside(WallFace face) {
        return grid.leaf(grid.index(
                face.cells().x() - face.through().dx(),
                face.cells().y() - face.through().dy()));
    }

    /** 1 if the line from a point back toward a lamp passes through a face. */
    private static float passes(WallFace face, double lampX, double lampY, double x, double y) {
        Rect cells = face.cells();
        boolean upright = face.through().dx() != 0;
        double plane = upright
                ? cells.x() + (1 - face.through().dx()) / 2.0
                : cells.y() + (1 - face.through().dy()) / 2.0;
        double share = upright ? (plane - x) / (lampX - x) : (plane - y) / (lampY - y);
        double along = upright ? y + share * (lampY - y) - cells.y() : x + share * (lampX - x) - cells.x();
        return share >= 0 && share <= 1 && along >= 0 && along <= cells.area() ? 1 : 0;
    }

    private void shine(double lampX, double lampY, int colour, double strength, double radius) {
        float r = (float) (RgbMath.red(colour) * strength / 255);
        float g = (float) (RgbMath.green(colour) * strength / 255);
        float b = (float) (RgbMath.blue(colour) * strength / 255);
        float inverse = (float) (1 / (radius * radius));
        for (int y = Math.max(area.y(), (int) (lampY - radius)); y < Math.min(area.bottom(), lampY + radius); y++) {
            for (int x = Math.max(area.x(), (int) (lampX - radius)); x < Math.min(area.right(), lampX + radius); x++) {
                if (grid.room(grid.index(x, y)) == null) {
                    continue;
                }
                // Shadows are traced to a cell's corners and blended across it, which also makes them soft.
                float upperLeft = reaches(lampX, lampY, x + 0.05, y + 0.05);
                float upperRight = reaches(lampX, lampY, x + 0.95, y + 0.05);
                float lowerLeft = reaches(lampX, lampY, x + 0.05, y + 0.95);
                float lowerRight = reaches(lampX, lampY, x + 0.95, y + 0.95);
                for (int row = 0; row < SAMPLES && upperLeft + upperRight + lowerLeft + lowerRight > 0; row++) {
                    float down = (row + 0.5f) / SAMPLES;
                    float dy = (float) (y + down - lampY);
                    float left = upperLeft + (lowerLeft - upperLeft) * down;
                    float right = upperRight + (lowerRight - upperRight) * down;
                    int at = sample(x, y) + row * across;
                    for (int column = 0; column < SAMPLES; column++) {
                        float over = (column + 0.5f) / SAMPLES;
                        float dx = (float) (x + over - lampX);
                        float far = (dx * dx + dy * dy) * inverse;
                        float share = far >= 1 ? 0 : (left + (right - left) * over) * (1 - far) / (1 + 5 * far);
                        red[at + column] += r * share;
                        green[at + column] += g * share;
                        blue[at + column] += b * share;
                    }
                }
            }
        }
    }

    /** 1 if no wall stands between two points, and 0 if one does. */
    private float reaches(double fromX, double fromY, double toX, double toY) {
        if (through != null) {
            return passes(through, fromX, fromY, toX, toY);
        }
        int steps = walled ? (int) (2 * (Math.abs(toX - fromX) + Math.abs(toY - fromY))) : 0;
        double stepX = (toX - fromX) / Math.max(1, steps);
        double stepY = (toY - fromY) / Math.max(1, steps);
        for (int i = 1; i < steps; i++) {
            if (grid.room(grid.index((int) (fromX + stepX * i), (int) (fromY + stepY * i))) == null) {
                return 0;
            }
        }
        return 1;
    }

    private void shade(Placement placement) {
        boolean sideways = Math.round(placement.heading() / 90) % 2 == 0;
        double halfX = (sideways ? placement.prop().depth() : placement.prop().width()) / 2.0 - 0.32;
        double halfY = (sideways ? placement.prop().width() : placement.prop().depth()) / 2.0 - 0.32;
        double centreX = (placement.at().x() - area.x()) * SAMPLES;
        double centreY = (placement.at().y() - area.y()) * SAMPLES;
        for (int v = Math.max(0, (int) (centreY - (halfY + 1) * SAMPLES));
                v < Math.min(area.height() * SAMPLES, centreY + (halfY + 1) * SAMPLES);
                v++) {
            for (int u = Math.max(0, (int) (centreX - (halfX + 1) * SAMPLES));
                    u < Math.min(across, centreX + (halfX + 1) * SAMPLES);
                    u++) {
                double dx = Math.max(0, Math.abs(u + 0.5 - centreX) / SAMPLES - halfX);
                double dy = Math.max(0, Math.abs(v + 0.5 - centreY) / SAMPLES - halfY);
                contact[v * across + u] *=
                        (float) (1 - CONTACT_SHADE * Numbers.ramp(Math.sqrt(dx * dx + dy * dy), 0.5, 0));
            }
        }
    }

    /** Turns one cell's sums into colours on the map. */
    private void develop(int x, int y) {
        int index = grid.index(x, y);
        Room room = grid.room(index);
        if (room == null) {
            return;
        }
        int ambient = RgbMath.scaled(room.decor().ambient(), room.ambience());
        int width = grid.width();
        // A knot may move the player by a few metres, which a stain would give away.
        int stained = room.kind() == Room.Kind.KNOT ? 0 : 1;
        float upperLeft = stained * damp(x, y);
        float upperRight = stained * damp(x + 1, y);
        float lowerLeft = stained * damp(x, y + 1);
        float lowerRight = stained * damp(x + 1, y + 1);
        for (int row = 0; row < SAMPLES; row++) {
            double down = (row + 0.5) / SAMPLES;
            double dampLeft = upperLeft + (lowerLeft - upperLeft) * down;
            double dampRight = upperRight + (lowerRight - upperRight) * down;
            int beyond = row < SAMPLES / 2 ? -width : width;
            double toRow = Math.min(down, 1 - down);
            double rowShade = cornerShade(index - width, down) * cornerShade(index + width, 1 - down);
            for (int column = 0; column < SAMPLES; column++) {
                double over = (column + 0.5) / SAMPLES;
                int beside = column < SAMPLES / 2 ? -1 : 1;
                double shade = rowShade * cornerShade(index - 1, over) * cornerShade(index + 1, 1 - over);
                if (!isWall(index + beyond) && !isWall(index + beside)) {
                    shade *= cornerShade(index + beyond + beside, toRow + Math.min(over, 1 - over) - 0.1);
                }
                int at = sample(x, y) + row * across + column;
                int colour = (toned((red[at] + RgbMath.red(ambient) / 255f) * shade) << 16)
                        | (toned((green[at] + RgbMath.green(ambient) / 255f) * shade) << 8)
                        | toned((blue[at] + RgbMath.blue(ambient) / 255f) * shade);
                int out = (y * SAMPLES + row) * map.stride + x * SAMPLES + column;
                map.upper[out] = colour;
                double damp = dampLeft + (dampRight - dampLeft) * over;
                map.floor[out] =
                        RgbMath.dim(colour, RgbMath.amount(contact[at] * (1 - 0.2 * Math.max(0, damp - 0.25))));
            }
        }
    }

    /** Stains that are larger than any texture, so that the floor does not repeat. */
    private static float damp(int x, int y) {
        return Noise.smooth(x * 0.6f, y * 0.6f, 1000, 1000, 0);
    }

    private double cornerShade(int index, double metres) {
        double nearness = isWall(index) && !grid.linked(index) ? Math.max(0, 1 - metres / CORNER_METRES) : 0;
        return 1 - CORNER_SHADE * nearness * nearness;
    }

    private boolean isWall(int index) {
        return grid.tile(index) == Tile.WALL;
    }

    private int toned(double light) {
        return tone[Math.min(TONES - 1, (int) (light * (TONES / BRIGHTEST)))];
    }

    /** Blending looks half a sample into a wall, so the samples there repeat those of the floor beside them. */
    private void bleedIntoWalls() {
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                for (int neighbour = 0; neighbour < 9 && grid.room(grid.index(x, y)) != null; neighbour++) {
                    int dx = neighbour % 3 - 1;
                    int dy = neighbour / 3 - 1;
                    if (isWall(grid.index(x + dx, y + dy))) {
                        bleed(x, y, dx, dy);
                    }
                }
            }
        }
    }

    private void bleed(int x, int y, int dx, int dy) {
        for (int i = 0; i < (dx != 0 && dy != 0 ? 1 : SAMPLES); i++) {
            int from = (y * SAMPLES + (dy == 0 ? i : dy < 0 ? 0 : SAMPLES - 1)) * map.stride
                    + x * SAMPLES
                    + (dx == 0 ? i : dx < 0 ? 0 : SAMPLES - 1);
            map.floor[from + dy * map.stride + dx] = map.floor[from];
            map.upper[from + dy * map.stride + dx] = map.upper[from];
        }
    }

    private int sample(int x, int y) {
        return ((y - area.y()) * across + x - area.x()) * SAMPLES;
    }
}
