package roguemind.render.hud;

import java.util.function.BiPredicate;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.generation.stages.Watcher;
import roguemind.maze.Doorway;
import roguemind.maze.Grid;
import roguemind.maze.Room;
import roguemind.render.pixel.Picture;
import roguemind.render.text.Font;
import roguemind.render.text.TextLayout;

/** The true plan of a floor, for the {@code map} command and the workshop. Each kind of cell has a pattern, so it reads without colour. */
public final class Blueprint {
    private static final int LEGEND_WIDTH = 132;
    private static final int TITLE_HEIGHT = 22;
    private static final int GROUND = 0x23262E;
    private static final int PAPER = 0xF4EFE0;
    private static final int PICKED = 0xF0A030;

    private enum Mark {
        ROOM("room", PAPER, PAPER, (x, y) -> false),
        HUB("hub", 0xF0D8A0, 0xB89040, (x, y) -> x % 4 == 0 && y % 4 == 0),
        HALLWAY("hallway", 0xB8D8E8, 0x7CA8C0, (x, y) -> y % 3 == 0),
        AUTHORED("authored room", 0xD0E4C0, 0x98B880, (x, y) -> (x + y) % 6 == 0),
        LANDMARK("landmark", 0xF0B8A8, 0xC06858, (x, y) -> (x + y) % 4 == 0 || Math.floorMod(x - y, 4) == 0),
        KNOT("knot", 0xD8B8F0, 0x8848B8, (x, y) -> Math.floorMod(x - y, 4) == 0),
        DOORWAY("doorway", 0x60C880, 0x60C880, (x, y) -> false),
        DOOR("door", 0xC88830, 0x503008, (x, y) -> (x + y) % 2 == 0),
        WINDOW("window", 0x78A0E0, GROUND, (x, y) -> x % 2 == 0 && y % 2 == 0),
        LINK("link", 0x10B0B8, 0xFFFFFF, (x, y) -> (x + y) % 2 == 0),
        PROP("prop", 0x9C9888, 0x9C9888, (x, y) -> false),
        BREAKABLE("breakable", 0xB08858, 0xFFFFFF, (x, y) -> x % 3 == 0),
        TRAP("trap", 0xE03030, 0xFFFFFF, (x, y) -> (x + y) % 3 == 0),
        WALL("wall or ground", GROUND, GROUND, (x, y) -> false);

        private final String title;
        private final int colour;
        private final int ink;

        @SuppressWarnings("ImmutableEnumChecker") // The lambdas hold no state.
        private final BiPredicate<Integer, Integer> pattern;

        Mark(String title, int colour, int ink, BiPredicate<Integer, Integer> pattern) {
            this.title = title;
            this.colour = colour;
            this.ink = ink;
            this.pattern = pattern;
        }
    }

    /** A letter on a place that matters. */
    public enum Badge {
        KEY("K", "key"),
        SEALED_DOOR("D", "sealed door"),
        LIFT("L", "lift");
        private final String letter;
        private final String title;

        Badge(String letter, String title) {
            this.letter = letter;
            this.title = title;
        }
    }

    private final Picture picture;
    private final TextLayout layout;
    private final int scale;
    private final int side;
    private final int columns;
    private int left;
    private int top;

    /** A blank sheet with its legend, and room for some floors. */
    public Blueprint(Font font, int floorSize, int floors) {
        scale = Math.max(3, 600 / floorSize);
        side = floorSize * scale;
        columns = (int) Math.ceil(Math.sqrt(floors));
        picture = new Picture(
                columns * (side + 8) + 8 + LEGEND_WIDTH, (floors + columns - 1) / columns * (side + TITLE_HEIGHT + 8));
        layout = new TextLayout(picture, font);
        picture.fill(0, 0, picture.width, picture.height, 0xFFFFFF);
        int x = picture.width - LEGEND_WIDTH + 4;
        int y = TITLE_HEIGHT;
        for (Mark mark : Mark.values()) {
            hatch(x, y, 14, mark);
            picture.outline(x, y, 14, 14, 1, GROUND);
            layout.clear().words(mark.title).set(1, LEGEND_WIDTH).draw(x + 20, y + 4, GROUND);
            y += 20;
        }
        for (Badge badge : Badge.values()) {
            badge(x + 7, y + 7, badge);
            layout.clear().words(badge.title).set(1, LEGEND_WIDTH).draw(x + 20, y + 4, GROUND);
            y += 20;
        }
    }

    public Picture picture() {
        return picture;
    }

    /** Starts on one of the floors, as solid ground under a title. */
    public void begin(int floor, String title) {
        left = 8 + floor % columns * (side + 8);
        top = TITLE_HEIGHT + floor / columns * (side + TITLE_HEIGHT + 8);
        picture.fill(left, top - TITLE_HEIGHT, side, TITLE_HEIGHT, 0xFFFFFF);
        layout.clear().plain(title, side / 2 - 8).set(2, side).draw(left, top - TITLE_HEIGHT + 3, GROUND);
        picture.fill(left, top, side, side, GROUND);
    }

    public void draw(Grid grid) {
        for (Cell cell : grid.bounds().cells()) {
            hatch(x(cell.x()), y(cell.y()), scale, markOf(grid, cell));
        }
    }

    public void draw(Watcher.Sketch sketch) {
        fill(sketch.area(), GROUND);
        sketch.spaces().forEach(space -> fill(space, PAPER));
        sketch.picked().forEach(picked -> fill(picked, PICKED));
        sketch.spaces().stream().filter(space -> space.area() > 1).forEach(space -> outline(space, 1, 0x787C88));
        for (Watcher.Link link : sketch.links()) {
            double fromX = left + link.from().x() * scale;
            double fromY = top + link.from().y() * scale;
            picture.line(
                    fromX, fromY, left + link.to().x() * scale, top + link.to().y() * scale, 2, 0x30A0F0);
        }
    }

    public void walker(Pose pose) {
        picture.arrow(x(pose.at().x()), y(pose.at().y()), pose.heading(), 14, 0);
        picture.arrow(x(pose.at().x()), y(pose.at().y()), pose.heading(), 11, Minimap.RED);
    }

    /** The place on the floor that a pixel shows. */
    public Point pointAt(double x, double y) {
        return new Point((x - left) / scale, (y - top) / scale);
    }

    public void highlight(Rect area) {
        outline(area.grown(1), scale, Minimap.RED);
    }

    /** A name, on a patch of paper. */
    public void label(Point at, String name) {
        int x = x(at.x());
        int y = y(at.y());
        layout.clear().words(name).set(1, side);
        picture.fill(x - layout.width() / 2 - 2, y - 6, layout.width() + 4, 13, PAPER);
        layout.drawCentred(x, y - 3, GROUND);
    }

    public void badge(Point at, Badge badge) {
        badge(x(at.x()), y(at.y()), badge);
    }

    private void badge(int x, int y, Badge badge) {
        picture.fill(x - 6, y - 6, 13, 13, 0);
        picture.outline(x - 7, y - 7, 15, 15, 1, 0xFFFFFF);
        layout.clear().words(badge.letter).set(1, 20).drawCentred(x, y - 3, 0xFFE060);
    }

    private static Mark markOf(Grid grid, Cell cell) {
        Doorway doorway = grid.doorway(cell);
        Room room = grid.room(cell);
        if (doorway != null) {
            return doorway.hasDoor() ? Mark.DOOR : doorway.passable() ? Mark.DOORWAY : Mark.WINDOW;
        }
        if (room == null) {
            return grid.linked(cell) ? Mark.LINK : Mark.WALL;
        }
        return switch (grid.tile(cell)) {
            case OBSTACLE, SEALED -> Mark.PROP;
            case BREAKABLE -> Mark.BREAKABLE;
            case TRAP -> Mark.TRAP;
            default ->
                switch (room.kind()) {
                    case PLAIN -> Mark.ROOM;
                    case HUB -> Mark.HUB;
                    case HALLWAY -> Mark.HALLWAY;
                    case AUTHORED -> Mark.AUTHORED;
                    case START, KEY, LIFT -> Mark.LANDMARK;
                    case KNOT -> Mark.KNOT;
                };
        };
    }

    private void hatch(int x, int y, int size, Mark mark) {
        for (int row = y; row < y + size; row++) {
            for (int column = x; column < x + size; column++) {
                picture.dot(column, row, 1, mark.pattern.test(column, row) ? mark.ink : mark.colour);
            }
        }
    }

    private void fill(Rect cells, int colour) {
        picture.fill(x(cells.x()), y(cells.y()), cells.width() * scale, cells.height() * scale, colour);
    }

    private void outline(Rect cells, int thickness, int colour) {
        picture.outline(x(cells.x()), y(cells.y()), cells.width() * scale, cells.height() * scale, thickness, colour);
    }

    private int x(double metres) {
        return left + (int) (metres * scale);
    }

    private int y(double metres) {
        return top + (int) (metres * scale);
    }
}
