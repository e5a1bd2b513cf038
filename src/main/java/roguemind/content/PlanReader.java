package roguemind.content;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import roguemind.content.syntax.ContentLine;
import roguemind.content.syntax.ContentSection;
import roguemind.core.BadInput;
import roguemind.core.EnumNames;
import roguemind.core.Lists;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.FloodFill;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;

/** Reads a room's drawing and legend, and refuses one that could not be built or walked through. */
final class PlanReader {
    private static final int LARGEST_SIDE = 40;
    private static final int LARGEST_KEY_ROOM = 10;

    private final ContentSection entry;
    private final Content content;
    private final List<ContentLine> rows;
    private final Rect inside;
    private final Set<Cell> blocked = new HashSet<>();
    private final List<RoomPlan.Piece> pieces = new ArrayList<>();

    PlanReader(ContentSection entry, Content content) {
        this.entry = entry;
        this.content = content;
        rows = entry.drawing();
        for (ContentLine row : rows) {
            if (row.size() > 0) {
                throw row.mistake("a drawing has no spaces in it: floor is '.', and comments start with //");
            }
        }
        if (rows.size() < 5 || rows.get(0).text().length() < 5) {
            throw entry.mistake("a room is drawn with its outer wall, and is at least 3 by 3 inside");
        }
        inside = new Rect(0, 0, rows.get(0).text().length() - 2, rows.size() - 2);
        if (inside.longerSide() > LARGEST_SIDE) {
            throw entry.mistake("a room is at most " + LARGEST_SIDE + " cells a side");
        }
        for (ContentLine row : rows) {
            if (row.text().length() != inside.width() + 2) {
                throw row.mistake(
                        "this row has " + row.text().length() + " cells, and the first has " + (inside.width() + 2));
            }
        }
    }

    RoomPlan read() {
        RoomPlan.Role role = entry.choice("role", RoomPlan.Role.ORDINARY);
        if (role == RoomPlan.Role.KNOT) {
            throw entry.one("role").mistake("the game lays out a knot's room itself");
        }
        if (role == RoomPlan.Role.START || role == RoomPlan.Role.LIFT || role == RoomPlan.Role.SCENE) {
            content.refuseInAPack(entry.one("role"));
        }
        List<Cell> walls = cellsOf('#');
        blocked.addAll(walls);
        readLegend(role);
        List<RoomPlan.Gap> gaps = readGaps();
        checkWalkable();
        Map<Character, Cell> marks = new HashMap<>();
        for (char symbol : List.of('@', '*')) {
            cellsOf(symbol).forEach(cell -> marks.put(symbol, cell));
        }
        if (!role.landmark() && !gaps.isEmpty()) {
            throw entry.mistake("an ordinary room is drawn without doorways: the architect cuts them");
        }
        if (role.landmark() && (gaps.size() != 1 || marks.size() != 2)) {

            throw entry.mistake("a " + EnumNames.of(role) + " room needs exactly one doorway, an @ and a *");
        }
        if (role == RoomPlan.Role.KEY) {
            checkKeyRoom(gaps.get(0));
        }
        List<Integer> levels = new LevelReader(entry, inside, blocked, walls).read();
        boolean fixed = role.landmark() || role == RoomPlan.Role.SCENE;
        return new RoomPlan(
                entry.id(),
                role,
                entry.pickAll("themes", content.themes()),
                inside.width(),
                inside.height(),
                entry.orNull(
                        "decor", line -> fixed ? line.pick(0, content.decors()) : RoomStyle.forgettable(line, content)),
                entry.orElse("height", 0.0, line -> RoomStyle.ceiling(line, 0)),
                entry.has("own-lamps"),
                walls,
                List.copyOf(pieces),
                gaps,
                marks,
                role == RoomPlan.Role.KEY ? Sound.ongoing(entry.one("sound")) : null,
                levels,
                readMouths(role, levels),
                gaps.isEmpty() && content.packs().isEmpty());
    }

    private void checkKeyRoom(RoomPlan.Gap door) {
        if (inside.longerSide() > LARGEST_KEY_ROOM) {
            throw entry.mistake("a key's room is at most " + LARGEST_KEY_ROOM
                    + " cells a side, so that it fits on the smallest floor");
        }
        if (door.symbol() != '+') {
            throw mistake(door.cells().corner(), "a key's room has a door, drawn as ++");
        }
        if (cellsOf('*').size() > 1 && !blocked.containsAll(cellsOf('*'))) {
            throw mistake(cellsOf('*').get(1), "the key hangs over one *");
        }
    }

    private List<RoomPlan.Mouth> readMouths(RoomPlan.Role role, List<Integer> levels) {
        List<RoomPlan.Mouth> mouths = new ArrayList<>();
        for (Cell cell : inside.grown(1).cells()) {
            if (at(cell) != drawn(cell)
                    && !Lists.any(mouths, mouth -> mouth.cells().contains(cell))) {
                mouths.add(readMouth(cell, mouths, role, levels));
            }
        }
        return List.copyOf(mouths);
    }

    private RoomPlan.Mouth readMouth(
            Cell cell, List<RoomPlan.Mouth> earlier, RoomPlan.Role role, List<Integer> levels) {
        Rect cells = FloodFill.from(inside.grown(1), List.of(cell), next -> drawn(next) == drawn(cell)).stream()
                .map(Rect::of)
                .reduce(Rect::union)
                .orElseThrow();
        List<Side> ways = Lists.only(Side.ALL, side -> {
            Rect front = cells.beside(side.opposite());
            return front.area() == cells.area() && front.all(each -> inside.contains(each) && !blocked.contains(each));
        });
        if (cells.area() < 2 || ways.size() != 1) {
            throw mistake(
                    cell, "a link is a straight run of 2 or more of one digit, with free floor along just one side");
        }
        List<RoomPlan.Mouth> twins = Lists.only(earlier, mouth -> mouth.name() == drawn(cell));
        if (twins.size() > 1 || Lists.any(twins, twin -> twin.cells().area() != cells.area())) {
            throw mistake(cell, "a link has two faces at most, and they are as wide as each other");
        }
        if (role != RoomPlan.Role.GREAT && role != RoomPlan.Role.IMPOSSIBLE) {
            throw mistake(cell, "only a room with 'role great' or 'role impossible' can have a link");
        }
        Rect front = cells.beside(ways.get(0).opposite());
        if (!levels.isEmpty() && !front.all(each -> levels.get(inside.indexOf(each)) == 0)) {
            throw mistake(cell, "the floor before a link is at level 0");
        }
        return new RoomPlan.Mouth(drawn(cell), cells, ways.get(0));
    }

    private void readLegend(RoomPlan.Role role) {
        StringBuilder known = new StringBuilder(role == RoomPlan.Role.SCENE ? "#." : "#.@");
        for (ContentLine use : entry.all("use")) {
            if (use.typed(0).length() != 1) {
                throw use.mistake("'use' starts with the one character that stands for the prop");
            }
            char symbol = use.typed(0).charAt(0);
            if (known.indexOf(use.typed(0)) >= 0 || linkAsWall(symbol) != symbol) {
                throw use.mistake("'" + symbol + "' already stands for something");
            }
            known.append(symbol);
            boolean start = role == RoomPlan.Role.START;
            place(use, symbol, start ? use.pick(1, content.props()) : PropReader.forAnyRoom(use, 1, content));
        }
        for (Cell cell : inside.cells()) {
            if (at(cell) != '*' && at(cell) != '@' && known.indexOf(String.valueOf(at(cell))) < 0) {
                throw mistake(cell, "'" + at(cell) + "' has no 'use' line");
            }
        }
    }

    /** A prop covers a block of its character. With no heading given, it stands with its back to a wall. */
    private void place(ContentLine use, char symbol, Prop prop) {
        Set<Cell> left = new HashSet<>(cellsOf(symbol));
        for (Cell corner : cellsOf(symbol)) {
            if (!left.contains(corner)) {
                continue;
            }
            List<Double> headings = use.size() > 2 ? List.of(heading(use)) : List.of(90.0, 270.0, 0.0, 180.0);
            boolean needsWall = use.size() <= 2 || prop.role().needsWall();
            double heading = headings.stream()
                    .filter(way -> footprint(prop, corner, way).all(left::contains))
                    .min(Comparator.comparing(way -> needsWall && !backsOntoWall(footprint(prop, corner, way), way)))
                    .orElseThrow(() -> mistake(
                            corner,
                            prop.id() + " covers " + prop.width() + " by " + prop.depth()
                                    + " cells (across its front, and front to back), and '" + symbol + "' does not"
                                    + (use.size() > 2 ? " when it faces " + use.word(2) : "")));
            Rect footprint = footprint(prop, corner, heading);
            if (prop.role().needsWall() && !backsOntoWall(footprint, heading)) {
                throw mistake(corner, prop.id() + " needs a wall behind it");
            }
            footprint.cells().forEach(left::remove);
            if (prop.role().takesFloor()) {
                blocked.addAll(footprint.cells());
            }
            pieces.add(new RoomPlan.Piece(prop, footprint.centre(), heading));
        }
    }

    private static double heading(ContentLine use) {
        return Character.isLetter(use.word(2).charAt(0))
                ? use.choice(2, Side.class).heading()
                : use.number(2, 0, 360);
    }

    private static Rect footprint(Prop prop, Cell corner, double heading) {
        boolean sideways = Side.nearest(heading).dx() != 0;
        return new Rect(
                corner.x(), corner.y(), sideways ? prop.depth() : prop.width(), sideways ? prop.width() : prop.depth());
    }

    private boolean backsOntoWall(Rect footprint, double heading) {
        return footprint.beside(Side.nearest(heading).opposite()).all(cell -> at(cell) == '#');
    }

    private List<RoomPlan.Gap> readGaps() {
        for (int x : List.of(-1, inside.width())) {
            for (int y : List.of(-1, inside.height())) {
                if (drawn(new Cell(x, y)) != '#') {
                    throw mistake(new Cell(x, y), "a room's corners are #");
                }
            }
        }
        List<RoomPlan.Gap> gaps = new ArrayList<>();
        for (Side side : Side.ALL) {
            List<Cell> wall = inside.beside(side).cells();
            int start = 0;
            for (int end = 1; end <= wall.size(); end++) {
                char symbol = at(wall.get(start));
                if (end == wall.size() || at(wall.get(end)) != symbol) {
                    if (symbol != '#') {
                        gaps.add(gap(Rect.spanning(wall.get(start), wall.get(end - 1)), symbol, side));
                    }
                    start = end;
                }
            }
        }
        return List.copyOf(gaps);
    }

    private RoomPlan.Gap gap(Rect cells, char symbol, Side side) {
        if ("/+=".indexOf(symbol) < 0) {
            throw mistake(cells.corner(), "the outer wall is made of #, /, + and =, not '" + symbol + "'");
        }
        if (symbol == '=' ? cells.area() < 2 : cells.area() != 2) {
            throw mistake(cells.corner(), "a doorway is 2 cells wide, and a window at least 2");
        }
        if (symbol != '=' && !cells.beside(side.opposite()).all(cell -> !blocked.contains(cell))) {
            throw mistake(cells.corner(), "something stands in this doorway");
        }
        return new RoomPlan.Gap(cells, symbol);
    }

    private void checkWalkable() {
        List<Cell> free = Lists.without(inside.cells(), blocked::contains);
        if (free.isEmpty()) {
            throw entry.mistake("the room has no free floor");
        }
        Set<Cell> reached = new HashSet<>(FloodFill.from(inside, free.subList(0, 1), cell -> !blocked.contains(cell)));
        for (Cell cell : free) {
            if (!reached.contains(cell)) {
                throw mistake(cell, "the floor in column " + (cell.x() + 2) + " is cut off from the rest");
            }
        }
        for (Cell mark : cellsOf('*')) {
            if (Side.ALL.stream().noneMatch(side -> reached.contains(mark.step(side)))) {
                throw mistake(mark, "the * has no free floor beside it");
            }
        }
    }

    private List<Cell> cellsOf(char symbol) {
        List<Cell> cells = new ArrayList<>();
        for (int y = 0; y < inside.height(); y++) {
            String row = rows.get(y + 1).text();
            for (int x = 0; x < inside.width(); x++) {
                if (linkAsWall(row.charAt(x + 1)) == symbol) {
                    cells.add(new Cell(x, y));
                }
            }
        }
        return cells;
    }

    /** A link's cells are wall. */
    private static char linkAsWall(char symbol) {
        return symbol >= '0' && symbol <= '9' ? '#' : symbol;
    }

    private char at(Cell cell) {
        return linkAsWall(drawn(cell));
    }

    private char drawn(Cell cell) {
        return rows.get(cell.y() + 1).text().charAt(cell.x() + 1);
    }

    private BadInput mistake(Cell cell, String cause) {
        return rows.get(cell.y() + 1).mistake(cause);
    }
}
