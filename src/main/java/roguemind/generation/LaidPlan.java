package roguemind.generation;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import roguemind.content.Prop;
import roguemind.content.RoomPlan;
import roguemind.content.RoomQuirk;
import roguemind.content.RoomStyle;
import roguemind.content.Theme;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Orientation;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Doorway;
import roguemind.maze.KnotSite;
import roguemind.maze.LeafSector;
import roguemind.maze.Link;
import roguemind.maze.Placement;
import roguemind.maze.Room;
import roguemind.maze.WallFace;

/** An authored room, turned, mirrored and put down on a floor with its top left cell at {@code corner}. */
public record LaidPlan(RoomPlan plan, Cell corner, Orientation way) {
    /** The plan in one of the places where a knot's entrance opens straight into it. */
    static LaidPlan outside(KnotSite knot, RoomPlan plan, Dice dice) {
        Rect porch = knot.porch();
        Side out = knot.forward().opposite();
        LaidPlan laid = new LaidPlan(plan, porch.corner(), dice.pick(Orientation.ALL));
        Rect edge = laid.area().beside(knot.forward()).shifted(out.dx(), out.dy());
        Cell meets = edge.corner().step(edge.width() > 1 ? Side.EAST : Side.SOUTH, dice.below(edge.area() - 1));
        return laid.shifted(porch.x() - meets.x(), porch.y() - meets.y());
    }

    public Rect area() {
        return way.cover(corner, plan.width(), plan.height());
    }

    LaidPlan shifted(int dx, int dy) {
        return new LaidPlan(plan, new Cell(corner.x() + dx, corner.y() + dy), way);
    }

    public Cell mark(char symbol) {
        return way.lay(plan.mark(symbol), area());
    }

    /** Standing on the {@code @} and facing the {@code *}. */
    public Pose stance() {
        return new Pose(
                mark('@').centre(), mark('@').centre().headingTo(mark('*').centre()));
    }

    /** The middle of the start room's great door, facing into the room. */
    public Pose sealedDoor() {
        return placements().stream()
                .filter(piece -> piece.prop().role() == Prop.Role.SEALED_DOOR)
                .map(door -> new Pose(door.at(), door.heading()))
                .findFirst()
                .orElseThrow();
    }

    public List<Doorway> doorways() {
        return Lists.map(
                plan.gaps(),
                gap -> new Doorway(
                        way.lay(gap.cells(), area()),
                        gap.symbol() == '+'
                                ? Doorway.Kind.DOOR
                                : gap.symbol() == '=' ? Doorway.Kind.WINDOW : Doorway.Kind.OPEN));
    }

    /** The plan as a leaf of its own. */
    public LeafSector leaf(Theme theme) {
        Draft draft = new Draft(area(), theme, doorways());
        List<Cell> floor = area().cells();
        floor.removeAll(new HashSet<>(walls()));
        draft.open(Room.Kind.AUTHORED, floor, plan);
        furnish(draft, draft.spaces().get(0), new Dice(0));
        return draft.finish();
    }

    private WallFace face(RoomPlan.Mouth mouth) {
        return new WallFace(
                way.lay(mouth.cells(), area()),
                Side.nearest(way.lay(mouth.through().heading())));
    }

    private Stream<List<WallFace>> facesByName() {
        return plan.mouths().stream()
                .map(RoomPlan.Mouth::name)
                .distinct()
                .map(name -> plan.mouths().stream()
                        .filter(mouth -> mouth.name() == name)
                        .map(this::face)
                        .toList());
    }

    /** The links that have both faces in this room. */
    public List<Link> links() {
        Link.Kind kind = plan.role() == RoomPlan.Role.KNOT ? Link.Kind.KNOT : Link.Kind.BUILT;
        return facesByName()
                .filter(faces -> faces.size() == 2)
                .map(faces -> new Link(faces.get(0), faces.get(1), kind))
                .toList();
    }

    boolean hasLinkBeside(Rect other) {
        return Lists.any(plan.mouths(), mouth -> face(mouth).cells().touches(other));
    }

    /** A doorway-wide face that is to be linked to one in another room, if the plan has one. */
    Optional<WallFace> port() {
        return facesByName()
                .filter(faces -> faces.size() == 1 && faces.get(0).cells().area() == 2)
                .map(faces -> faces.get(0))
                .findFirst();
    }

    /** Whether a doorway keeps clear of its links, walls, notes and furniture, and has nothing tall in front of it. */
    boolean admits(Doorway doorway) {
        if (!area().touches(doorway.cells())) {
            return true;
        }
        List<Placement> pieces = placements();
        List<Cell> walls = walls();
        return Lists.none(plan.mouths(), mouth -> face(mouth).cells().touches(doorway.cells()))
                && Lists.none(wallsWithNotes(pieces), doorway.cells()::overlaps)
                && (!doorway.borders(area())
                        || (Lists.none(doorway.thresholds(), cells -> Lists.any(walls, cells::contains))
                                && pieces.stream()
                                        .filter(Placement::takesFloor)
                                        .noneMatch(piece -> piece.footprint()
                                                .overlaps(Draft.inFrontOf(
                                                        doorway, piece.prop().tall() ? Draft.CLEAR_VIEW : 1)))));
    }

    /** Whether the plan's walls and furniture keep clear of every way into the space. */
    boolean fits(Draft draft, Draft.Space space) {
        Predicate<Cell> spare = cell -> draft.isVacant(cell.x(), cell.y())
                && Side.ALL.stream().map(cell::step).allMatch(next -> draft.within(space, next) || draft.isWall(next));
        List<Placement> pieces = placements();
        List<Cell> walls = walls();
        return Lists.all(walls, spare)
                && Lists.all(
                        wallsWithNotes(pieces), wall -> wall.all(cell -> draft.isWall(cell) || walls.contains(cell)))
                && pieces.stream()
                        .filter(Placement::takesFloor)
                        .allMatch(piece -> piece.footprint().all(spare) && !draft.wouldBlockAView(piece));
    }

    void furnish(Draft draft, Draft.Space space, Dice dice) {
        RoomStyle decor = Objects.requireNonNullElse(plan.decor(), draft.theme().decor());
        walls().forEach(cell -> draft.raiseWall(Rect.of(cell)));
        for (int i = 0; i < plan.levels().size(); i++) {
            draft.setLevel(
                    way.lay(new Cell(i % plan.width(), i / plan.width()), area()),
                    plan.levels().get(i));
        }
        placements().stream()
                .filter(piece ->
                        !piece.prop().role().needsWall() || piece.behind().all(draft::isWall))
                .filter(piece -> !inTheWay(piece, draft))
                .forEach(draft::add);
        if (!plan.ownLamps()) {
            Lamps.hang(draft, space, decor, null, Lamps.Mood.EVEN, dice);
        }
        Room.Kind kind = switch (plan.role()) {
            case START -> Room.Kind.START;
            case KEY -> Room.Kind.KEY;
            case LIFT -> Room.Kind.LIFT;
            case KNOT -> Room.Kind.KNOT;
            case ORDINARY, GREAT, IMPOSSIBLE, SCENE -> Room.Kind.AUTHORED;
        };
        double ceiling = plan.ceiling() > 0 ? plan.ceiling() : Furnisher.ceiling(decor, space, dice);

        draft.settle(space, kind, decor, ceiling, RoomQuirk.NONE, 1, plan);
        plan.mouths().forEach(mouth -> face(mouth).front().cells().forEach(draft::keepClear));
    }

    /** Whether a piece stands by a doorway, and can be left out. What guards a drop cannot. */
    private boolean inTheWay(Placement piece, Draft draft) {
        return plan.makesWay()
                && piece.takesFloor()
                && draft.isByADoorway(piece.footprint())
                && draft.isLevel(piece.footprint());
    }

    private static List<Rect> wallsWithNotes(List<Placement> pieces) {
        return pieces.stream()
                .filter(piece -> piece.prop().role() == Prop.Role.NOTE)
                .map(Placement::behind)
                .toList();
    }

    private List<Cell> walls() {
        Rect area = area();
        return Lists.map(plan.walls(), cell -> way.lay(cell, area));
    }

    private List<Placement> placements() {
        Rect area = area();
        return Lists.map(
                plan.pieces(),
                piece -> new Placement(piece.prop(), way.lay(piece.at(), area), way.lay(piece.heading())));
    }
}
