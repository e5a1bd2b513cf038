package roguemind.generation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import roguemind.content.Furnishing;
import roguemind.content.Prop;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.CellTest;
import roguemind.core.geometry.Orientation;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Placement;

/** Puts props where they would stand, and skips any that would block a doorway or cut a cell off. */
final class Arranger {
    private static final int TRIES = 6;
    /** Something of this radius stays in its own cell whichever way it is turned. */
    private static final double TURNS_IN_A_CELL = 0.56;

    private final Draft draft;
    private final Draft.Space space;
    private final Dice dice;

    private final CellTest vacant;

    Arranger(Draft draft, Draft.Space space, Dice dice) {
        this.draft = draft;
        this.space = space;
        this.dice = dice;

        vacant = (x, y) -> draft.within(space, x, y) && draft.isVacant(x, y);
    }

    void arrange(Furnishing.Rule rule) {
        Point middle = space.bounds().centre();
        arrange(rule, middle, middle);
    }

    /** Places a rule's props. {@code home} is where the key is, and {@code middle} is taken as the middle of the room. */
    void arrange(Furnishing.Rule rule, Point home, Point middle) {
        int wanted = (int) (rule.count() + rule.perHundred() * space.cells().size() / 100 + dice.unit());
        if (wanted == 0) {
            return;
        }
        Prop prop = rule.prop();
        List<Placement> candidates = switch (rule.pattern()) {
            case ROWS -> rows(prop, wanted);
            case WALLS -> alongWalls(prop, wanted * TRIES, 0);
            case FACING_WALL -> alongWalls(prop, wanted * TRIES, 180);
            case HOMEWARD ->
                alongWalls(prop, 2 * (wanted + 1) * TRIES, 0).stream()
                        .sorted(Comparator.comparingDouble(place -> place.at().distanceTo(home)))
                        .toList();
            case CORNERS -> corners(prop);
            case MIDDLE -> around(prop, middle.cell());
            case SCATTER -> scattered(prop, wanted * TRIES, false);
            case OVERHEAD -> scattered(prop, wanted * TRIES, true);
            case ACROSS -> across(prop);
            case RING -> ring(prop, wanted);
            case SPOTS ->
                draft.spots().stream()
                        .flatMap(spot ->
                                around(prop, spot).stream().filter(this::fits).limit(1))
                        .toList();
        };

        for (int i = 0, placed = 0; placed < wanted && i < candidates.size(); i++) {
            Placement candidate = candidates.get(i);
            if (fits(candidate)) {
                draft.add(candidate);
                addSeats(candidate);
                placed++;
            }
        }
    }

    private boolean fits(Placement placement) {
        Rect footprint = placement.footprint();
        return footprint.allAt(vacant)
                && (!placement.prop().role().needsWall() || draft.isStretchOfWall(placement.behind()))
                && !draft.wouldBlockAView(placement)
                && (!placement.isSteppedInto()
                        || footprint.beside(placement.front()).allAt(draft::isBare))
                && (!placement.takesFloor() || (!draft.isByADoorway(footprint) && draft.canDoWithout(footprint)));
    }

    private void addSeats(Placement table) {
        Prop seat = table.prop().seat();
        Side front = Side.nearest(table.heading());
        if (seat == null || table.upsideDown()) {
            return;
        }
        // A deep table is sat at from both sides, and a desk by one person.
        boolean deep = table.prop().depth() > 1;
        for (Side side : deep ? List.of(front, front.opposite()) : List.of(front)) {
            List<Cell> places = table.footprint().beside(side).cells();
            for (Cell cell : deep ? places : List.of(dice.pick(places))) {
                Placement chair = new Placement(
                        seat,
                        cell.centre().moved(side.heading(), -0.15),
                        Angles.wrap(side.opposite().heading() + dice.range(-25, 25)));
                if (dice.chance(0.8) && fits(chair)) {
                    draft.add(chair);
                }
            }
        }
    }

    /** A block of rows in the middle of the room, all facing one way, with aisles between. */
    private List<Placement> rows(Prop prop, int wanted) {
        Side facing = dice.pick(Side.ALL);
        int across = prop.width() + (prop.width() > 1 ? 1 : 0);
        int deep = prop.depth() + (prop.seat() == null ? 2 : 3);
        int stepX = facing.dx() == 0 ? across : deep;
        int stepY = facing.dx() == 0 ? deep : across;
        Rect room = space.bounds();
        int columns = Math.max(1, (room.width() - 2) / stepX);
        int rows = Math.max(1, (room.height() - 2) / stepY);
        while ((columns - 1) * (rows - 1) >= wanted) {
            columns--;
            rows--;
        }
        Rect size = footprint(prop, room.corner(), facing);
        int left = room.x() + (room.width() - (columns - 1) * stepX - size.width()) / 2;
        int top = room.y() + (room.height() - (rows - 1) * stepY - size.height()) / 2;
        return Lists.map(
                new Rect(0, 0, columns, rows).cells(),
                slot -> at(prop, new Cell(left + slot.x() * stepX, top + slot.y() * stepY), facing, 0));
    }

    private List<Placement> alongWalls(Prop prop, int tries, double turn) {
        List<Placement> places = new ArrayList<>();
        for (int i = 0; i < tries; i++) {
            Side facing = dice.pick(Side.ALL);
            Rect cells = backedUp(footprint(prop, dice.pick(space.cells()), facing), facing.opposite());
            // Furniture tends to stand in runs.
            int run = prop.role().takesFloor() && turn == 0 ? dice.between(1, 3) : 1;
            int pitch = prop.width() + prop.depth() - 1;
            for (int along = 0; along < run; along++) {
                cells = along == 0
                        ? cells
                        : cells.shifted(
                                facing.right().dx() * pitch, facing.right().dy() * pitch);
                if (cells.allAt(vacant) && draft.isAllWall(cells.beside(facing.opposite()))) {
                    places.add(new Placement(prop, cells.centre(), Angles.wrap(facing.heading() + turn)));
                }
            }
        }
        return places;
    }

    private List<Placement> corners(Prop prop) {
        List<Placement> places = new ArrayList<>();
        for (Side facing : dice.shuffled(Side.ALL)) {
            Rect cells = backedUp(
                    backedUp(footprint(prop, dice.pick(space.cells()), facing), facing.opposite()), facing.right());
            if (draft.isAllWall(cells.beside(facing.opposite()))) {
                places.add(new Placement(prop, cells.centre(), facing.heading()));
            }
        }
        return places;
    }

    /** Slides some cells toward a side until they meet the edge of the room. */
    private Rect backedUp(Rect start, Side toward) {
        Rect edge = start.beside(toward);
        int steps = 0;
        while (draft.within(space, edge, toward.dx() * steps, toward.dy() * steps)) {
            steps++;
        }
        return steps == 0 ? start : start.shifted(toward.dx() * steps, toward.dy() * steps);
    }

    private static Rect footprint(Prop prop, Cell corner, Side facing) {
        return Orientation.ALL.get(facing.dx() == 0 ? 0 : 1).cover(corner, prop.width(), prop.depth());
    }

    private List<Placement> around(Prop prop, Cell centre) {
        Side facing = dice.pick(Side.ALL);
        return Rect.of(centre).grown(3).cellsWhere(vacant).stream()
                .map(cell -> at(prop, cell, facing, 0))
                .sorted(Comparator.comparingDouble(place -> place.at().distanceTo(centre.x() + 0.5, centre.y() + 0.5)))
                .toList();
    }

    private List<Placement> scattered(Prop prop, int tries, boolean upsideDown) {
        List<Placement> places = new ArrayList<>();
        for (int i = 0; i < tries; i++) {
            Placement place = at(
                    prop,
                    dice.pick(space.cells()),
                    dice.pick(Side.ALL),
                    prop.radius() < TURNS_IN_A_CELL ? dice.range(-35, 35) : dice.range(-6, 6));
            places.add(upsideDown ? new Placement(prop, place.at(), place.heading(), true) : place);
        }
        return places;
    }

    /** A line of props, with a gap, that divides the room about half way along its length. */
    private List<Placement> across(Prop prop) {
        Rect room = space.bounds();
        boolean upright = room.width() > room.height();
        int along = room.longerSide() / 2 + dice.between(-1, 1);
        List<Cell> line = (upright
                        ? new Rect(room.x() + along, room.y(), 1, room.height())
                        : new Rect(room.x(), room.y() + along, room.width(), 1))
                .cells();
        int gap = dice.between(1, Math.max(1, line.size() - 3));
        return IntStream.range(0, line.size())
                .filter(i -> i < gap || i > gap + 1)
                .mapToObj(i -> new Placement(prop, line.get(i).centre(), upright ? 0 : 90))
                .toList();
    }

    /** A circle, all facing its middle. */
    private List<Placement> ring(Prop prop, int count) {
        Point middle = space.bounds().centre();
        double radius = Math.min(count / 3.0, space.bounds().shorterSide() / 2.0 - 1.2);
        return IntStream.range(0, count)
                .mapToObj(i -> middle.moved(360.0 * i / count, radius).cell().centre())
                .map(place -> new Placement(prop, place, place.headingTo(middle)))
                .toList();
    }

    private static Placement at(Prop prop, Cell corner, Side facing, double askew) {
        return new Placement(prop, footprint(prop, corner, facing).centre(), Angles.wrap(facing.heading() + askew));
    }
}
