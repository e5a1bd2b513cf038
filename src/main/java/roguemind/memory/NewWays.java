package roguemind.memory;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import roguemind.core.Cell;
import roguemind.core.Dice;
import roguemind.core.Pose;
import roguemind.core.Rect;
import roguemind.core.Side;
import roguemind.maze.Doorway;
import roguemind.maze.Grid;
import roguemind.maze.Layout;
import roguemind.maze.Leaf;
import roguemind.maze.Maze;
import roguemind.maze.Room;
import roguemind.maze.Tile;

/** Cuts doorways into sectors that are about to be rebuilt, whose architects will then have to join them. */
final class NewWays {
    private static final int LONGEST_PASSAGE = 8;
    private static final int LONG_BLIND_WALL = 14;

    private final Maze maze;
    private final Grid grid;
    private final List<Rect> sectors;
    private final Dice dice;

    /** A possible doorway, the sector behind it, and the ground to dig between it and the room. */
    private record Way(Doorway doorway, Rect sector, Rect passage) {}

    NewWays(Maze maze, List<Rect> sectors, Dice dice) {
        this.maze = maze;
        this.sectors = sectors;
        this.dice = dice;
        grid = maze.grid();
    }

    /** A wall above a landmark in the tree is never rebuilt, so a long one with no doorway is given one here. */
    Layout breach(Rect sector, Spared spared) {
        Layout layout = maze.layout();
        for (Side side : Side.ALL) {
            Rect wall = sector.beside(side);
            if (wall.area() >= LONG_BLIND_WALL && wall.all(cell -> grid.doorway(cell) == null)) {
                List<Doorway> sites = sitesIn(wall, side).stream()
                        .filter(site -> site.cells().beside(side).all(grid::bareFloor)
                                && !spared.touches(site.cells().beside(side)))
                        .toList();
                layout = dice.pickAny(sites).map(layout::cut).orElse(layout);
            }
        }
        return layout;
    }

    boolean exist(Pose player) {
        return !waysFrom(player.cell()).isEmpty();
    }

    /**
     * Cuts a way out where the player faces, and moves the room's other ways. Every sector that it opened into keeps a
     * doorway, so nothing is cut off.
     */
    Layout recut(Pose player) {
        Leaf leaf = grid.leaf(player.cell());
        List<Way> ways = waysFrom(player.cell());
        if (leaf == null || ways.isEmpty()) {
            return maze.layout();
        }
        List<Way> chosen = new ArrayList<>(List.of(Collections.min(
                ways,
                Comparator.comparingDouble(
                        way -> Math.abs(player.turnTo(way.doorway().cells().centre()))))));
        Layout layout = maze.layout();
        for (Doorway old : layout.bordering(leaf.area())) {
            boolean own = old.thresholds().stream()
                    .anyMatch(cells -> Objects.equals(grid.room(cells.corner()), grid.room(player.cell())));
            Optional<Way> moved = dice.pickAny(ways.stream()
                    .filter(way -> old.borders(way.sector())
                            && chosen.stream()
                                    .noneMatch(other -> other.doorway()
                                            .cells()
                                            .grown(1)
                                            .overlaps(way.doorway().cells())))
                    .toList());
            if (own && old.passable() && old.kind() != Doorway.Kind.CHALK && moved.isPresent()) {
                chosen.add(moved.get());
                layout = layout.without(old::equals);
            }
        }
        for (Way way : chosen) {
            leaf = leaf.withPassage(way.passage(), player.cell());
        }
        layout = layout.altered(leaf);
        for (Way way : chosen) {
            layout = layout.unmounted(way.passage()).cut(way.doorway());
        }
        return layout;
    }

    private List<Way> waysFrom(Cell player) {
        Leaf leaf = grid.leaf(player);
        Room room = grid.room(player);
        List<Way> ways = new ArrayList<>();
        if (leaf == null || room == null) {
            return ways;
        }
        for (Side side : Side.ALL) {
            for (Doorway site : sitesIn(leaf.area().beside(side), side)) {
                sectors.stream()
                        .filter(sector -> sector.contains(site.cells().beside(side)))
                        .findFirst()
                        .ifPresent(sector -> passage(site.cells(), side.opposite(), leaf, room)
                                .ifPresent(passage -> ways.add(new Way(site, sector, passage))));
            }
        }
        return ways;
    }

    /** The cells from a doorway in to the room's bare floor, if there is only solid ground between. */
    private Optional<Rect> passage(Rect doorway, Side inward, Leaf leaf, Room room) {
        Predicate<Cell> arrived = cell -> grid.bareFloor(cell) && room.equals(grid.room(cell));
        Rect mouth = doorway.beside(inward);
        Rect face = mouth;
        for (int depth = 0; depth < LONGEST_PASSAGE && leaf.area().contains(face); depth++) {
            if (face.all(arrived)) {
                return Optional.of(mouth.union(face));
            }
            if (!face.all(arrived.or(cell -> grid.tile(cell) == Tile.WALL))
                    || !face.grown(1).all(cell -> grid.doorway(cell) == null)) {
                break;
            }
            face = face.beside(inward);
        }
        return Optional.empty();
    }

    /** Every place for a doorway in a wall, away from its corners unless it is very short. */
    private List<Doorway> sitesIn(Rect wall, Side through) {
        List<Cell> cells = wall.cells();
        int margin = cells.size() >= 4 ? 1 : 0;
        return cells.subList(margin, cells.size() - 1 - margin).stream()
                .map(first -> Doorway.at(first, through, Doorway.Kind.OPEN))
                .filter(grid::takesDoorway)
                .toList();
    }
}
