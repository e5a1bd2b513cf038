package roguemind.memory;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.core.Lists;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Doorway;
import roguemind.maze.Grid;
import roguemind.maze.GridRay;
import roguemind.maze.LeafSector;
import roguemind.maze.Room;
import roguemind.maze.Sight;
import roguemind.maze.Tile;
import roguemind.maze.WallFace;

/** Plans openings ("ways") through walls: straight on to the next room, turning aside once at whatever cannot be dug. */
public final class WayFinder {
    /** An opening begins within this many metres of the spot that the player faces, unless that is in a corner too tight for any. */
    private static final double USUALLY_ASIDE = 2;

    private static final double MOST_ASIDE = 4;

    // Penalties for a place to begin an opening, as extra metres from the spot that is faced.
    private static final double ROUND_THE_CORNER = 1.5;
    private static final double OFF_THE_SPOT = 2;
    private static final double RAGGED = 0.7;
    private static final double BESIDE_A_DOORWAY = 1;

    private final Grid grid;

    public WayFinder(Grid grid) {
        this.grid = grid;
    }

    /** The wall ahead within some metres, if any, with an opening planned near it. Furniture does not hide a wall, but a door or bars do. */
    public Optional<Aim> ahead(Pose pose, double metres, Predicate<WallFace> suits) {
        return wallAhead(pose, metres)
                .map(wall -> wall.brick()
                        ? wall
                        : new Aim(
                                wall.spot(),
                                wall.through(),
                                false,
                                near(wall, pose, USUALLY_ASIDE, suits).or(() -> near(wall, pose, MOST_ASIDE, suits))));
    }

    /** The bars that are ahead within some metres, with the opening that they would leave. */
    public Optional<Aim> barsAhead(Pose pose, double metres) {
        GridRay ray = new GridRay();
        ray.start(pose.at().x(), pose.at().y(), Angles.cos(pose.heading()), Angles.sin(pose.heading()));
        for (ray.step(); ray.depth() <= metres && !grid.opaque(grid.index(ray.x(), ray.y())); ray.step()) {
            Doorway bars = grid.doorway(grid.index(ray.x(), ray.y()));
            if (bars != null && bars.kind() == Doorway.Kind.BARRED) {
                Way way = new Way(
                        new WallFace(bars.cells(), ray.side()),
                        List.of(),
                        List.of(new Doorway(bars.cells(), Doorway.Kind.OPEN)),
                        bars.cells().beside(ray.side()).corner());
                return Optional.of(
                        new Aim(pose.at().moved(pose.heading(), ray.depth()), ray.side(), false, Optional.of(way)));
            }
        }
        return Optional.empty();
    }

    /** The wall that {@link #ahead} finds, with no opening planned. */
    public Optional<Aim> wallAhead(Pose pose, double metres) {
        GridRay ray = new GridRay();
        ray.start(pose.at().x(), pose.at().y(), Angles.cos(pose.heading()), Angles.sin(pose.heading()));
        for (ray.step(); ray.depth() <= metres; ray.step()) {
            Cell cell = new Cell(ray.x(), ray.y());
            if (grid.portal(grid.index(cell), ray.side()) != null) {
                break;
            }
            if (grid.tile(cell) == Tile.WALL) {
                Point spot = pose.at().moved(pose.heading(), ray.depth());
                return Optional.of(new Aim(spot, ray.side(), grid.brick(cell, ray.side()), Optional.empty()));
            }
            if ((grid.doorway(cell) != null && !grid.tile(cell).free()) || grid.opaque(grid.index(cell))) {
                break;
            }
        }
        return Optional.empty();
    }

    private Optional<Way> near(Aim wall, Pose pose, double aside, Predicate<WallFace> suits) {
        Point spot = wall.spot();
        Cell faced = spot.moved(wall.through().heading(), 0.5).cell();
        return Rect.around(spot, aside + 1).cells().stream()
                .flatMap(cell -> Side.ALL.stream().map(side -> WallFace.at(cell, side)))
                .filter(face -> face.middle().distanceTo(spot) <= aside
                        && mayBegin(face)
                        && suits.test(face)
                        && inView(face, pose))
                .sorted(Comparator.comparingDouble(face -> face.middle().distanceTo(spot)
                        + (face.cells().contains(faced) ? 0 : OFF_THE_SPOT)
                        + (face.through() == wall.through() ? 0 : ROUND_THE_CORNER)
                        + (flat(face) ? 0 : RAGGED)
                        + (withEnds(face.cells(), face.through()).all(cell -> grid.doorway(cell) == null)
                                ? 0
                                : BESIDE_A_DOORWAY)))
                .map(this::through)
                .filter(Optional::isPresent)
                .findFirst()
                .orElse(Optional.empty());
    }

    /** Whether the player will see into an opening here, from in front of it or from a doorway in the same wall. */
    private boolean inView(WallFace face, Pose pose) {
        Point middle = face.middle();
        Side through = face.through();
        IntPredicate clear = index -> !grid.opaque(index) || face.cells().contains(grid.cell(index));
        return (middle.x() - pose.at().x()) * through.dx()
                                + (middle.y() - pose.at().y()) * through.dy()
                        > -1
                && Lists.any(
                        face.cells().cells(), cell -> Sight.unbroken(grid.bounds(), pose.at(), cell.centre(), clear));
    }

    /** Whether every cell of a face is wall. At a cave's ragged edge, half may be floor already. */
    public boolean flat(WallFace face) {
        return face.cells().all(this::isWall);
    }

    private boolean mayBegin(WallFace face) {
        return face.front().all(this::isFloor)
                && !face.cells().all(cell -> !isWall(cell))
                && face.cells().all(cell -> !grid.brick(cell, face.through()));
    }

    /** The opening that begins exactly at this face, if one can. */
    public Optional<Way> through(WallFace face) {
        return mayBegin(face)
                ? dig(new Way(face, List.of(), List.of(), face.front().corner()), face.front(), face.through())
                : Optional.empty();
    }

    private Optional<Way> dig(Way begun, Rect from, Side toward) {
        List<Rect> ground = new ArrayList<>(begun.ground());
        List<Doorway> doorways = new ArrayList<>(begun.doorways());
        Room left = grid.room(begun.face().front().corner());
        boolean pierced = !ground.isEmpty();
        for (Rect slice = from.beside(toward); canDig(slice, toward); slice = slice.beside(toward)) {
            if (grid.leaf(slice.corner()) == null) {
                doorways.add(new Doorway(slice, Doorway.Kind.OPEN));
            } else {
                if (!slice.all(this::isFloor)) {
                    ground.add(slice);
                }
                Optional<Cell> floor = arrival(slice, toward, left, pierced);
                if (floor.isPresent()) {
                    return Optional.of(new Way(begun.face(), ground, doorways, floor.get()));
                }
            }
            pierced |= slice.all(this::isWall);
        }
        return begun.ground().isEmpty() && doorways.isEmpty() ? turnAside(begun, ground) : Optional.empty();
    }

    /** The floor that the opening comes out on at this slice, if any. The room it began in does not count while it runs along that room's edge. */
    private Optional<Cell> arrival(Rect slice, Side toward, @Nullable Room left, boolean pierced) {
        boolean through = pierced || slice.all(this::isFloor);
        Rect wider = withEnds(slice, toward);
        return (through ? Lists.first(slice.cells(), this::isFloor) : Optional.<Cell>empty())
                .or(() -> Lists.first(
                        wider.cells(),
                        cell -> isFloor(cell) && !slice.contains(cell) && !Objects.equals(grid.room(cell), left)));
    }

    /** Turns a blocked passage left or right, whichever is shorter, from as deep in as possible. */
    private Optional<Way> turnAside(Way begun, List<Rect> straight) {
        Side right = begun.face().through().right();
        for (int depth = straight.size(); depth >= 2; depth--) {
            Way dug = new Way(begun.face(), straight.subList(0, depth), List.of(), begun.beyond());
            Rect corner = straight.get(depth - 1).union(straight.get(depth - 2));
            Optional<Way> turned = Stream.of(right, right.opposite())
                    .flatMap(side -> dig(dug, corner, side).stream())
                    .min(Comparator.comparingInt(Way::length));
            if (turned.isPresent()) {
                return turned;
            }
        }
        return Optional.empty();
    }

    /** Whether a slice can be dug: it is all in one leaf, or fits a doorway between two. Links stay, and so do a window and the wall that holds it. */
    private boolean canDig(Rect slice, Side toward) {
        return slice.all(cell -> !grid.unyielding(cell) && !grid.linked(cell) && !holdsUpSteps(cell))
                && withEnds(slice, toward)
                        .all(cell -> grid.doorway(cell) == null
                                || Objects.requireNonNull(grid.doorway(cell)).kind() != Doorway.Kind.WINDOW)
                && (slice.all(cell -> grid.leaf(cell) == null)
                        ? inOneLeaf(slice.beside(toward)) && !slice.all(cell -> !isWall(cell))
                        : inOneLeaf(slice));
    }

    private boolean holdsUpSteps(Cell cell) {
        LeafSector leaf = grid.leaf(cell);
        return leaf != null && !leaf.levels().isEmpty() && isWall(cell);
    }

    private boolean inOneLeaf(Rect cells) {
        LeafSector leaf = grid.leaf(cells.corner());
        return leaf != null && leaf.area().contains(cells);
    }

    static Rect withEnds(Rect slice, Side toward) {
        return slice.beside(toward.right()).union(slice.beside(toward.right().opposite()));
    }

    private boolean isWall(Cell cell) {
        return grid.tile(cell) == Tile.WALL;
    }

    private boolean isFloor(Cell cell) {
        return grid.room(cell) != null;
    }
}
