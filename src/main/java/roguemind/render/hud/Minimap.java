package roguemind.render.hud;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Tile;
import roguemind.maze.WallFace;
import roguemind.memory.MentalMap;
import roguemind.render.pixel.Noise;
import roguemind.render.pixel.Picture;
import roguemind.render.pixel.RgbMath;
import roguemind.render.text.TextLayout;

/** Draws a mental map as ink on paper. It is given the map and the pose, and cannot see the maze. */
final class Minimap {
    static final int PAPER = 0xF0E8D0;
    static final int EDGE = 0xB09C68;
    static final int INK = 0x141C48;
    /** The player's colour, which nothing else on the map has. */
    static final int RED = 0xE02418;

    private static final int WASH = 0x7C94CC;
    private static final int DOORWAY = 0xFFC838;
    private static final int IMAGINED = 0xA028C8;
    private static final int HOME = 0x1C7858;
    private static final int LINK = 0x10B0B8;
    private static final double STILL_CELLS = 4;
    private static final int DECOY_TICKS = Ticks.of(20);
    private static final int DRAINS_TICKS = Ticks.of(1.5);
    private static final String[] SHUT_EYE = {"#.......#", ".#.....#.", "..#####..", ".#..#..#.", "#...#...#"};

    private static final String[] MUG = {"#####..", "#######", "#####.#", "#######", "#####.."};

    /** What the legend explains. */
    enum Symbol {
        IN_MIND("map.in-mind"),
        FORGOTTEN("map.forgotten"),
        DOORWAY("map.doorway"),
        IMAGINED("map.imagined"),
        LINK("map.link"),
        MEMORY("map.memory"),
        HOME("map.home");

        static final List<Symbol> ALL = List.of(values());

        final String words;

        Symbol(String words) {
            this.words = words;
        }
    }

    private final Picture picture;
    private final int unit;

    // The sheet of paper, the pixels to a cell, and where cell (0, 0) falls.
    private int left;
    private int top;
    private int across;
    private int down;
    private double scale;
    private int originX;
    private int originY;
    /** While the way is forgotten, the one spot round which the map keeps still. */
    private @Nullable Point stillAt;

    Minimap(Picture picture, int unit) {
        this.picture = picture;
        this.unit = unit;
    }

    /** Lays out a sheet, with a point of the floor in its middle. */
    void frame(int sheetLeft, int sheetTop, int width, int height, double pixelsACell, double middleX, double middleY) {
        left = sheetLeft;
        top = sheetTop;
        across = width;
        down = height;
        scale = pixelsACell;
        originX = left + across / 2 - (int) (middleX * scale);
        originY = top + down / 2 - (int) (middleY * scale);
        picture.clip(left, top, across, down);
    }

    void crawl(@Nullable Point except) {
        stillAt = except;
    }

    /** Pale ink goes down first, so that it never crosses dark. With {@code lifting} at 1, most of it has left the paper. */
    void ink(MentalMap map, int tick, double lifting) {
        picture.fill(left, top, across, down, PAPER);
        int side = map.bounds().width();
        int firstX = Math.max(1, (int) ((left - originX) / scale));
        int lastX = Math.min(side - 2, (int) ((left + across - originX) / scale));
        int lastY = Math.min(side - 2, (int) ((top + down - originY) / scale));
        for (int pass = 0; pass < 2; pass++) {
            for (int y = Math.max(1, (int) ((top - originY) / scale)); y <= lastY; y++) {
                for (int x = firstX, index = y * side + x; x <= lastX; x++, index++) {
                    Tile tile = map.shown(index);
                    boolean dark = pass == 1;
                    if (tile != null && tile != Tile.WALL && map.dark(index) == dark && !map.falseDoorway(index)) {
                        int strength = dark ? 256 : (int) ((96 + 10 * map.strength(index, tick)) * (1 - 0.6 * lifting));
                        inkCell(map, x, y, tile, strength, tick);
                    }
                }
            }
        }
        for (int i = 0; i < map.falseDoorways().size(); i++) {
            markFalseDoorway(map.falseDoorways().get(i).face(), tick);
        }
    }

    /** A room's outline is drawn from inside it, so each room has one of its own, in its own strength of ink. */
    private void inkCell(MentalMap map, int x, int y, Tile tile, int strength, int tick) {
        int side = map.bounds().width();
        int index = y * side + x;
        boolean dark = map.dark(index);
        double astray =
                stillAt == null ? 0 : Numbers.ramp(stillAt.distanceTo(x + 0.5, y + 0.5), STILL_CELLS, 2 * STILL_CELLS);
        int width = (int) ((x + 1) * scale) - (int) (x * scale);
        int height = (int) ((y + 1) * scale) - (int) (y * scale);
        int px = originX
                + (int) (x * scale)
                + (astray == 0 ? 0 : (int) (astray * 1.5 * scale * Noise.smooth(y / 6f, tick / 70f, 0)));
        int py = originY
                + (int) (y * scale)
                + (astray == 0 ? 0 : (int) (astray * 1.5 * scale * Noise.smooth(x / 6f, tick / 70f, 9)));
        // The colour drains from a room as it slips, which catches the eye.
        int wash = dark ? 256 : strength / 4 + (int) (110 * Numbers.ramp(map.ticksPale(index, tick), DRAINS_TICKS, 0));
        int floor = dark && !tile.free() ? RgbMath.mix(WASH, INK, 70) : RgbMath.mix(PAPER, WASH, wash);
        boolean doorway = map.doorway(index) && tile != Tile.OBSTACLE;
        int fill = doorway ? RgbMath.mix(PAPER, DOORWAY, dark ? 256 : strength) : tile == Tile.SEALED ? HOME : floor;
        picture.fill(px, py, width, height, fill);
        int pen = RgbMath.mix(PAPER, INK, strength);
        int nib = dark && scale >= 5 * unit ? 2 * unit : unit;
        edge(map, index - side, dark, px - nib, py - nib, width + 2 * nib, nib, pen);
        edge(map, index + side, dark, px - nib, py + height, width + 2 * nib, nib, pen);
        edge(map, index - 1, dark, px - nib, py, nib, height, pen);
        edge(map, index + 1, dark, px + width, py, nib, height, pen);
        for (int i = 0; stillAt != null && i < Side.ALL.size(); i++) {
            Side toward = Side.ALL.get(i);
            if (map.shown(index + toward.dx() + side * toward.dy()) == Tile.WALL
                    && Noise.at(x / 2 + 500 * i, y / 2 + 500 * (tick / DECOY_TICKS)) > 0.72) {
                picture.fill(px + toward.dx() * width, py + toward.dy() * height, width, height, DOORWAY);
            }
        }
    }

    /** A line along a wall, and dots where a room goes on out of sight. */
    private void edge(MentalMap map, int neighbour, boolean dark, int x, int y, int width, int height, int pen) {
        if (map.shown(neighbour) == Tile.WALL && (!dark || map.dark(neighbour))) {
            picture.fill(x, y, width, height, pen);
        } else if (dark && !map.dark(neighbour) && !map.falseDoorway(neighbour)) {
            picture.dot(x + width / 2, y + height / 2, unit, pen);
        }
    }

    /** A false doorway is told from a real one by its pulsing ink and a shut eye. */
    private void markFalseDoorway(WallFace face, int tick) {
        Rect cells = face.cells();
        int x = originX + (int) (cells.x() * scale);
        int y = originY + (int) (cells.y() * scale);
        int width = (int) (cells.width() * scale);
        int height = (int) (cells.height() * scale);
        if (stillAt != null) {
            picture.fill(x, y, width, height, DOORWAY);
            return;
        }
        picture.fill(x, y, width, height, RgbMath.mix(IMAGINED, DOORWAY, (int)
                (50 + 50 * Math.sin(Ticks.seconds(tick) * 3))));
        int beyond = (int) scale / 2 + 6 * unit;
        int eyeX = x + width / 2 + face.through().dx() * beyond;
        drawSymbol(Symbol.IMAGINED, eyeX, y + height / 2 + face.through().dy() * (beyond - 2 * unit));
    }

    void drawSymbol(Symbol symbol, int x, int y) {
        switch (symbol) {
            case IN_MIND -> swatch(x, y, WASH, INK);
            case FORGOTTEN -> swatch(x, y, RgbMath.mix(PAPER, WASH, 28), RgbMath.mix(PAPER, INK, 116));
            case DOORWAY -> {
                picture.fill(x - 6 * unit, y - 2 * unit, 12 * unit, 4 * unit, INK);
                picture.fill(x - 4 * unit, y - 2 * unit, 8 * unit, 4 * unit, DOORWAY);
            }
            case IMAGINED -> picture.badge(SHUT_EYE, x, y, unit, IMAGINED, PAPER);
            case LINK -> swatch(x, y, LINK, 0xFFFFFF);
            case MEMORY -> picture.badge(MUG, x, y, unit, 0x98C4E4, INK);
            case HOME -> {
                picture.fill(x - 2 * unit, y - 3 * unit, 5 * unit, 7 * unit, HOME);
                picture.dot(x + unit, y, unit, PAPER);
            }
        }
    }

    private void swatch(int x, int y, int fill, int pen) {
        picture.fill(x - 5 * unit, y - 4 * unit, 10 * unit, 8 * unit, fill);
        picture.outline(x - 5 * unit, y - 4 * unit, 10 * unit, 8 * unit, unit, pen);
    }

    void markPhotograph(Point at) {
        swatch((int) screenX(at), (int) screenY(at), 0xFFFFFF, INK);
        picture.fill((int) screenX(at) - 3 * unit, (int) screenY(at) - 2 * unit, 6 * unit, 3 * unit, EDGE);
    }

    void markLink(Rect cells) {
        int x = originX + (int) (cells.x() * scale);
        int y = originY + (int) (cells.y() * scale);
        int width = (int) (cells.width() * scale);
        int height = (int) (cells.height() * scale);
        picture.fill(x - unit, y - unit, width + 2 * unit, height + 2 * unit, 0xFFFFFF);
        picture.fill(x, y, width, height, LINK);
    }

    /** With {@code always}, one that is off the paper is drawn at its edge, with an arrow. */
    void markMemory(Point at, Sketch sketch, boolean always) {
        double dx = screenX(at) - left - across / 2.0;
        double dy = screenY(at) - top - down / 2.0;
        double share = always
                ? Math.min(
                        1, Math.min((across / 2.0 - 16 * unit) / Math.abs(dx), (down / 2.0 - 30 * unit) / Math.abs(dy)))
                : 1;
        double x = left + across / 2.0 + dx * share;
        double y = top + down / 2.0 + dy * share;
        sketch.draw(picture, (int) x, (int) y, unit, 0xFFFFFF, 0);
        if (share < 1) {
            double heading = Math.atan2(dy, dx);
            picture.arrow(
                    x + 11 * unit * Math.cos(heading),
                    y + 11 * unit * Math.sin(heading),
                    Math.toDegrees(heading),
                    3.0 * unit,
                    INK);
        }
    }

    /** At the edge of the paper, with a little door at its tip. */
    void markNeedle(Point player, double needle) {
        double x = screenX(player);
        double y = screenY(player);
        double cos = Math.cos(Math.toRadians(needle));
        double sin = Math.sin(Math.toRadians(needle));
        double reach = Math.min(
                Math.max(1, across / 2.0 - 5 * unit) / Math.abs(cos),
                Math.max(1, down / 2.0 - 12 * unit) / Math.abs(sin));
        picture.arrow(x + cos * (reach - 7 * unit), y + sin * (reach - 7 * unit), needle, 2.6 * unit, HOME);
        drawSymbol(Symbol.HOME, (int) (x + cos * reach), (int) (y + sin * reach));
    }

    void markPlayer(Pose pose) {
        picture.arrow(screenX(pose.at()), screenY(pose.at()), pose.heading(), 6.4 * unit, 0xFFFFFF);
        picture.arrow(screenX(pose.at()), screenY(pose.at()), pose.heading(), 4.4 * unit, RED);
    }

    /** With several floors, a bar for each from the top down, and the player's is full. */
    void markFloor(int floor, int floors) {
        for (int i = 0; i < floors && floors > 1; i++) {
            picture.fill(left + 3 * unit, top + (3 + 4 * i) * unit, 8 * unit, 3 * unit, i == floor ? INK : EDGE);
        }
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
            int height = note.height() + 4 * unit;
            picture.fill(left, top + down - height, note.width() + 5 * unit, height, INK);
            note.draw(left + 3 * unit, top + down - height + 2 * unit, PAPER);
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
