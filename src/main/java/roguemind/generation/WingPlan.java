package roguemind.generation;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import roguemind.content.Content;
import roguemind.content.Furnishing;
import roguemind.content.RoomPlan;
import roguemind.content.Theme;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Orientation;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Doorway;
import roguemind.maze.FloorLayout;
import roguemind.maze.LeafSector;
import roguemind.maze.Placement;
import roguemind.maze.Room;

/**
 * The rooms where a run begins, with sizes and doorways from the seed, laid on the floor as one piece.
 *
 * <pre>
 *     +-------+     +------+    The way leads from the start through the first room, and up
 *     |       |     | cage |    a corridor toward the creature's bars, to the dead end.
 *     | start +-----+===+--+
 *     |       |dead     |       The first room lies behind the dead end's wall, in a leaf
 *     |       |end  |   |       that is mostly solid. When a way is made, all of that leaf
 * +---+-- ----+-----+   |       becomes a hall with exits, so the player looks into a room
 * |      L___  first|   |       that they have just left, and finds another.
 * |           |room     |
 *    (hall)   +-----+---+
 * |                 |
 * +------- ---------+
 * </pre>
 */
final class WingPlan {
    private static final int CORRIDOR_WIDTH = 3;
    private static final int CAGE_WIDTH = 7;

    private final Content content;
    private final Orientation way;
    private final Rect area;
    private final LaidPlan start;

    // In the picture's own coordinates.
    private final Rect hall;
    private final Rect first;
    private final Rect deadEnd;
    private final Rect corridor;
    private final Rect cage;
    private final Rect lobby;
    private final Doorway intoFirst;
    private final Doorway pencilled;
    private final List<Doorway> exits;
    private final List<Doorway> doorways;

    /** {@code placing} gives the corner at which a block of cells is to lie. */
    WingPlan(Content content, Dice dice, Function<Rect, Cell> placing) {
        this.content = content;
        RoomPlan plan = content.plans().get("start");
        // The partition cannot leave a strip of one to three cells, so edges either line up or are four apart.
        int startX = dice.pick(List.of(0, 4, 5));
        int cageDepth = dice.between(4, 5);
        deadEnd = new Rect(
                startX + plan.width() + 1, cageDepth + 1 + dice.between(0, 2), dice.between(5, 6), dice.between(4, 5));
        hall = new Rect(0, deadEnd.bottom() + 1, deadEnd.right(), dice.between(12, 15));
        // Its doorways are at one end, which leaves the other for the furniture of the first afterimage.
        first = new Rect(deadEnd.x(), hall.y(), deadEnd.width(), 8);
        intoFirst = Doorway.at(new Cell(first.x() - 1, first.y() + dice.between(1, 2)), Side.EAST, Doorway.Kind.OPEN);
        Doorway outOfFirst =
                Doorway.at(new Cell(first.right(), first.y() + dice.between(1, 2)), Side.EAST, Doorway.Kind.OPEN);
        corridor = new Rect(
                hall.right() + 1,
                cageDepth + 1,
                CORRIDOR_WIDTH,
                outOfFirst.cells().bottom() - cageDepth);
        cage = new Rect(corridor.x(), 0, CAGE_WIDTH, cageDepth);
        Rect home = new Rect(startX, hall.y() - 1 - plan.height(), plan.width(), plan.height());
        lobby = Rect.spanning(
                new Cell(startX + plan.gaps().get(0).cells().x(), hall.y()),
                new Cell(first.x() - 2, intoFirst.cells().bottom() - 1));
        pencilled = Doorway.at(
                new Cell(deadEnd.x() + dice.between(1, deadEnd.width() - 4), deadEnd.bottom()),
                Side.SOUTH,
                Doorway.Kind.OPEN);
        exits = List.of(
                Doorway.at(new Cell(-1, hall.y() + dice.between(2, hall.height() - 4)), Side.EAST, Doorway.Kind.OPEN),
                Doorway.at(new Cell(dice.between(2, hall.width() - 4), hall.bottom()), Side.SOUTH, Doorway.Kind.OPEN));
        doorways = List.of(
                outOfFirst,
                Doorway.at(new Cell(deadEnd.right(), deadEnd.y()), Side.EAST, Doorway.Kind.OPEN),
                new Doorway(corridor.beside(Side.NORTH), Doorway.Kind.WINDOW),
                Doorway.at(new Cell(cage.right(), 1), Side.EAST, Doorway.Kind.DOOR));

        way = dice.pick(Orientation.ALL);
        Rect size = way.cover(new Cell(0, 0), cage.right(), hall.bottom());
        area = way.cover(placing.apply(size), cage.right(), hall.bottom());
        start = new LaidPlan(plan, laid(home).corner(), way);
    }

    Rect area() {
        return area;
    }

    LaidPlan start() {
        return start;
    }

    OpeningWing wing() {
        return new OpeningWing(
                laid(hall),
                laid(exits),
                laid(deadEnd),
                List.of(start.area(), laid(hall), laid(corridor), laid(deadEnd), laid(cage)),
                way.lay(new Cell(cage.x() + 1, cage.bottom() - 1), area));
    }

    /** The wing's doorways as they are once the hall has replaced the first room, which is how the floor is built and checked. */
    List<Doorway> doorways() {
        return Stream.of(start.doorways(), laid(doorways), laid(exits))
                .flatMap(List::stream)
                .toList();
    }

    /** The wing's furnished leaves, with the hall in place of the first room. */
    List<LeafSector> leaves(Theme theme, Leads leads, Dice dice) {
        Draft end = draft(deadEnd, theme);
        Rect before = pencilled.thresholds().get(0);
        end.add(new Placement(
                content.props().get("pencil-door"), laid(before).centre(), way.lay(Side.NORTH.heading())));
        before.shifted(0, -1).cells().forEach(cell -> end.keepClear(way.lay(cell, area)));
        Cell seat = new Cell(before.x() - 1, before.y() - 2);
        end.add(new Placement(
                content.props().get("red-chair"),
                way.lay(seat, area).centre(),
                way.lay(seat.centre().headingTo(pencilled.cells().centre()))));
        Draft den = draft(cage, theme);
        den.keepClear(wing().post());
        return List.of(
                start.leaf(theme),
                wing().buildHall(doorways(), theme, leads, content, dice),
                furnished(end, Furnishing.Use.DEAD_END, dice),
                furnished(draft(corridor, theme), Furnishing.Use.HALLWAY, dice),
                furnished(den, Furnishing.Use.CAGE, dice));
    }

    /** The floor with the first room in the hall's place, and no way out. */
    FloorLayout sealed(FloorLayout open, Theme theme, Dice dice) {
        FloorLayout closed = open.without(laid(exits)::contains);
        Draft draft = new Draft(laid(hall), theme, Lists.plus(closed.bordering(laid(hall)), laid(pencilled)));
        draft.open(Room.Kind.AUTHORED, laid(first).cells(), null);
        draft.open(Room.Kind.HALLWAY, laid(lobby).cells(), null);
        draft.cut(laid(intoFirst));
        new Furnisher(content, draft, Leads.NONE, dice)
                .furnishFor(List.of(Furnishing.Use.FIRST_ROOM, Furnishing.Use.HALLWAY));
        return closed.altered(draft.finish()).plus(draft.innerDoorways());
    }

    private Draft draft(Rect room, Theme theme) {
        Draft draft = new Draft(laid(room), theme, doorways());
        draft.open(Room.Kind.AUTHORED, laid(room).cells(), null);
        return draft;
    }

    private LeafSector furnished(Draft draft, Furnishing.Use use, Dice dice) {
        new Furnisher(content, draft, Leads.NONE, dice).furnishFor(List.of(use));
        return draft.finish();
    }

    private Rect laid(Rect cells) {
        return way.lay(cells, area);
    }

    private Doorway laid(Doorway doorway) {
        return new Doorway(laid(doorway.cells()), doorway.kind());
    }

    private List<Doorway> laid(List<Doorway> all) {
        return Lists.map(all, this::laid);
    }
}
