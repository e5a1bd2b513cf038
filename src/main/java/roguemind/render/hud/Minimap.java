package roguemind.render.hud;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.maze.Tile;
import roguemind.memory.MentalMap;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;
import roguemind.render.text.TextLayout;

/** Draws a mental map as ink on paper. It is given the map and the pose, and cannot see the maze. */
final class Minimap {
    static final int PAPER = 0xE8DDBC;
    static final int EDGE = 0xB09C68;
    static final int INK = 0x1C2444;
    static final int RED = 0xC02C24;

    private static final int WASH = 0xC8B888;
    private static final int FADED_SECONDS = 110;
    private static final double FAINTEST = 0.36;
    private static final int STRUCK_TICKS = Ticks.of(5);
    private static final int CREEP_TICKS = Ticks.of(3);

    private final Picture picture;
    private final int unit;

    /** How dark ink is in this frame, by its age in seconds. */
    private final int[] strengths = new int[FADED_SECONDS + 1];

    // The sheet of paper, the pixels to a cell, and where cell (0, 0) falls.
    private int left;
    private int top;
    private int across;
    private int down;
    private double scale;
    private int originX;
    private int originY;

    Minimap(Picture picture) {
        this.picture = picture;
        unit = picture.unit();
    }

    /** Lays out a blank sheet, with a point of the floor in its middle. */
    void frame(int sheetLeft, int sheetTop, int width, int height, double pixelsACell, double middleX, double middleY) {
        left = sheetLeft;
        top = sheetTop;
        across = width;
        down = height;
        scale = pixelsACell;
        originX = left + across / 2 - (int) (middleX * scale);
        originY = top + down / 2 - (int) (middleY * scale);
        picture.fill(left, top, across, down, PAPER);
        picture.clip(left, top, across, down);
    }

    /** With {@code lifting} at 1 the old ink has left the paper, and at 2 all of it has. */
    void ink(MentalMap map, int tick, double lifting) {
        for (int seconds = 0; seconds < strengths.length; seconds++) {
            double age = Numbers.ramp(seconds, MentalMap.FRESH_SECONDS / 2.0, FADED_SECONDS);
            strengths[seconds] = RgbMath.amount(1
                    - (1 - FAINTEST) * Math.sqrt(age)
                    - lifting * Math.min(1, 4 * age) * 0.7
                    - Math.max(0, lifting - 1));
        }
        int side = map.bounds().width();
        int firstX = Math.max(0, (int) ((left - originX) / scale));
        int lastX = Math.min(side - 1, (int) ((left + across - originX) / scale));
        int lastY = Math.min(side - 1, (int) ((top + down - originY) / scale));
        for (int y = Math.max(0, (int) ((top - originY) / scale)); y <= lastY; y++) {
            for (int x = firstX; x <= lastX; x++) {
                Tile tile = map.shown(y * side + x);
                if (tile != null) {
                    inkCell(map, x, y, tile, tick);
                }
            }
        }
    }

    private void inkCell(MentalMap map, int x, int y, Tile tile, int tick) {
        int side = map.bounds().width();
        int index = y * side + x;
        int amount = strengths[Numbers.clamp(map.ageSeconds(index, tick), 0, FADED_SECONDS)];
        if (map.inventedAt(index) > 0) {
            amount = amount * Numbers.clamp(tick - map.inventedAt(index), 0, CREEP_TICKS) / CREEP_TICKS;
        }
        int px = originX + (int) (x * scale);
        int py = originY + (int) (y * scale);
        int width = originX + (int) ((x + 1) * scale) - px;
        int height = originY + (int) ((y + 1) * scale) - py;
        if (tile == Tile.WALL || tile == Tile.SEALED || tile == Tile.SHUT_DOOR) {
            // A line through the middle of the wall, joined to its neighbours, reads as a pen stroke.
            int colour = RgbMath.mix(PAPER, tile == Tile.WALL ? INK : tile == Tile.SEALED ? RED : 0xB08030, amount);
            int middle = (int) (scale - unit) / 2;
            boolean east = x + 1 < side && closed(map.shown(index + 1));
            boolean south = y + 1 < side && closed(map.shown(index + side));
            int west = x > 0 && closed(map.shown(index - 1)) ? 0 : middle;
            int north = y > 0 && closed(map.shown(index - side)) ? 0 : middle;
            picture.dab(px + west, py + middle, (east ? width : middle + unit) - west, unit, colour);
            picture.dab(px + middle, py + north, unit, (south ? height : middle + unit) - north, colour);
        } else {
            picture.fill(
                    px,
                    py,
                    width,
                    height,
                    RgbMath.mix(PAPER, tile == Tile.TRAP ? RED : WASH, amount * (tile.free() ? 3 : 8) / 8));
        }
        int struck = tick - map.struckAt(index);
        if (map.struckAt(index) > 0 && struck < STRUCK_TICKS) {
            int red = RgbMath.mix(
                    RED, PAPER, RgbMath.amount(Numbers.ramp(struck, STRUCK_TICKS * 0.6, STRUCK_TICKS * 1.2)));
            picture.line(px - unit, py + height, px + width, py - unit, unit, red);
        }
    }

    private static boolean closed(@Nullable Tile tile) {
        return tile == Tile.WALL || tile == Tile.SEALED || tile == Tile.SHUT_DOOR;
    }

    void markPhotograph(Point at) {
        picture.fill((int) screenX(at) - 2 * unit, (int) screenY(at) - 2 * unit, 5 * unit, 5 * unit, 0xFFFFFF);
        picture.outline((int) screenX(at) - 2 * unit, (int) screenY(at) - 2 * unit, 5 * unit, 5 * unit, unit, INK);
    }

    /** The player's arrow, and at the edge of the paper the needle, with a little door at its tip. */
    void markPlayer(Pose pose, double needle) {
        double x = screenX(pose.at());
        double y = screenY(pose.at());
        double cos = Math.cos(Math.toRadians(needle));
        double sin = Math.sin(Math.toRadians(needle));
        double reach = Math.min(across, down) / 2.0 - 5 * unit;
        picture.arrow(x + cos * (reach - 7 * unit), y + sin * (reach - 7 * unit), needle, 3.5 * unit, 0x286858);
        int doorX = (int) (x + cos * reach) - 2 * unit;
        int doorY = (int) (y + sin * reach) - 3 * unit;
        picture.fill(doorX, doorY, 5 * unit, 7 * unit, 0x286858);
        picture.dot(doorX + 3 * unit, doorY + 3 * unit, unit, PAPER);
        picture.arrow(x, y, pose.heading(), 4.0 * unit, RED);
    }

    /** A jump of more than a few strides is a capture or a lift ride, and is not drawn. */
    void markRoute(List<Place> route, int floor) {
        for (int i = 1; i < route.size(); i++) {
            Point from = route.get(i - 1).at();
            Point to = route.get(i).at();
            if (route.get(i).floor() == floor && route.get(i - 1).floor() == floor && from.distanceTo(to) < 14) {
                picture.line(screenX(from), screenY(from), screenX(to), screenY(to), unit, RED);
            }
        }
    }

    /** Rules the edge, and writes the text that has been set in the corner. */
    void finish(TextLayout note) {
        if (note.width() > 0) {
            picture.fill(
                    left,
                    top + down - note.height() - 4 * unit,
                    note.width() + 5 * unit,
                    note.height() + 4 * unit,
                    INK);
            note.draw(left + 3 * unit, top + down - note.height() - 2 * unit, PAPER);
        }
        picture.outline(left, top, across, down, unit, EDGE);
        picture.unclip();
    }

    private double screenX(Point at) {
        return originX + at.x() * scale;
    }

    private double screenY(Point at) {
        return originY + at.y() * scale;
    }
}
