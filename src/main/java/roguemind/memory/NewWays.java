package roguemind.memory;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import roguemind.core.Dice;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Doorway;
import roguemind.maze.FloorLayout;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.Maze;
import roguemind.maze.Sight;

/** Cuts doorways ahead of a rebuild. Where one leads into a sector that is to be rebuilt, its architect has to join it. */
final class NewWays {
    private static final double HIDDEN_DEGREES = 90;
    /** A way to somewhere new is worth a small turn of the head. */
    private static final double FAMILIAR_DEGREES = 20;

    private static final int LONG_BLIND_WALL = 14;

    private final Maze maze;
    private final Grid grid;
    private final List<Rect> sectors;
    private final Dice dice;

    NewWays(Maze maze, List<Rect> sectors, Dice dice) {
        this.maze = maze;
        this.sectors = sectors;
        this.dice = dice;
        grid = maze.grid();
    }

    /** A wall above a landmark in the tree is never rebuilt, so a long one with no doorway is given one here. */
    FloorLayout breach(Rect sector, Spared spared) {
        FloorLayout layout = maze.layout();
        for (Side side : Side.ALL) {
            Rect wall = sector.beside(side);
            if (wall.area() >= LONG_BLIND_WALL && wall.all(cell -> grid.doorway(cell) == null)) {
                List<Doorway> sites = Doorway.sitesIn(wall, side).stream()
                        .filter(site -> grid.takesDoorway(site)
                                && site.cells().beside(side).all(grid::bareFloor)
                                && !spared.touches(site.cells().beside(side)))
                        .toList();
                layout = dice.pickAny(sites).map(layout::cut).orElse(layout);
            }
        }
        return layout;
    }

    boolean exist(Pose player) {
        return !waysFor(player).isEmpty();
    }

    /**
     * Cuts a way out where the player faces, and moves the room's other ways out of its leaf. Every sector that it opened into
     * keeps a doorway, so nothing is cut off.
     */
    FloorLayout recut(Pose player) {
        LeafSector leaf = grid.leaf(player.cell());
        List<PassageFinder.Way> ways = waysFor(player);
        if (leaf == null || ways.isEmpty()) {
            return maze.layout();
        }
        List<PassageFinder.Way> chosen = new ArrayList<>(
                List.of(Collections.min(ways, Comparator.comparingDouble(way -> outOfTheWay(way, player)))));
        FloorLayout layout = maze.layout();
        for (Doorway old : layout.bordering(leaf.area())) {
            boolean own = old.thresholds().stream().anyMatch(cells -> inPlayersRoom(cells, player));
            Optional<PassageFinder.Way> moved = dice.pickAny(ways.stream()
                    .filter(way -> inPlayersRoom(way.mouth(), player)
                            && sectorBeyond(way).filter(old::borders).isPresent()
                            && chosen.stream().noneMatch(other -> crowd(way, other)))
                    .toList());
            if (own && old.passable() && old.kind() != Doorway.Kind.CHALK && moved.isPresent()) {
                chosen.add(moved.get());
                layout = layout.without(old::equals);
            }
        }
        for (PassageFinder.Way way : chosen) {
            leaf = leaf.withPassage(way.passage(), way.mouth().corner());
        }
        layout = layout.altered(leaf);
        for (PassageFinder.Way way : chosen) {
            layout = layout.unmounted(way.passage()).cut(way.doorway());
        }
        return layout;
    }

    /** In degrees from where the player faces, or what is as bad. */
    private double outOfTheWay(PassageFinder.Way way, Pose player) {
        Rect mouth = way.mouth();
        Point opening =
                mouth.centre().moved(mouth.centre().headingTo(way.beyond().centre()), 0.5);
        return Math.abs(player.turnTo(opening))
                + (inSight(way, player) ? 0 : HIDDEN_DEGREES)
                + (sectorBeyond(way).isPresent() ? 0 : FAMILIAR_DEGREES);
    }

    private static boolean crowd(PassageFinder.Way one, PassageFinder.Way other) {
        return one.passage()
                .union(one.doorway().cells())
                .touches(other.passage().union(other.doorway().cells()));
    }

    private Optional<Rect> sectorBeyond(PassageFinder.Way way) {
        return sectors.stream().filter(sector -> sector.contains(way.beyond())).findFirst();
    }

    private boolean inPlayersRoom(Rect cells, Pose player) {
        return Objects.equals(grid.room(cells.corner()), grid.room(player.cell()));
    }

    /**
     * A way begins in the player's room, or in sight of it in the same leaf. It leads into a sector that is about to be rebuilt,
     * or to another room of the leaf.
     */
    private List<PassageFinder.Way> waysFor(Pose player) {
        LeafSector leaf = grid.leaf(player.cell());
        return Stream.ofNullable(leaf)
                .flatMap(own -> PassageFinder.of(grid, own).stream())
                .filter(way -> inPlayersRoom(way.mouth(), player) || inSight(way, player))
                .filter(way -> sectorBeyond(way).isPresent()
                        || Objects.equals(grid.leaf(way.beyond().corner()), leaf))
                .toList();
    }

    private boolean inSight(PassageFinder.Way way, Pose player) {
        return Sight.clear(grid, player.at(), way.mouth().centre());
    }
}
