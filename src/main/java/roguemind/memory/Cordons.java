package roguemind.memory;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import roguemind.core.Lists;
import roguemind.core.UnionFind;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Doorway;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.Maze;
import roguemind.maze.WallFace;

/** Bars the doorways into the rooms round each of some goals, all but those that are needed to get in. Those are the farthest from where the player set out. */
public record Cordons(List<Point> goals, Point origin) {
    /** A leaf that comes this near to a goal is inside its cordon. */
    private static final double METRES = 11;

    private static final int APART = 5;

    /** The goal whose cordon holds a leaf, if any. */
    public Optional<Point> round(@Nullable LeafSector leaf) {
        return leaf == null
                ? Optional.empty()
                : Lists.first(goals, goal -> leaf.area().distanceTo(goal) < METRES);
    }

    /** The goal whose cordon an opening would lead into, if any. */
    public Optional<Point> breachedBy(Way way, Grid grid) {
        Optional<Point> from = round(grid.leaf(way.face().front().corner()));
        return round(grid.leaf(way.beyond())).filter(goal -> !from.equals(Optional.of(goal)));
    }

    /** The maze's doorways, with bars in those that should have them and in no others. A cordon does not change at a spared leaf, and bars that are left over stay at one that {@code keepsBars}. */
    public List<Doorway> doorways(Maze maze, Spared spared, Spared keepsBars) {
        Grid grid = maze.grid();
        Map<Rect, Integer> numbers = new HashMap<>();
        maze.leaves().forEach(leaf -> numbers.put(leaf.area(), numbers.size()));
        UnionFind joined = new UnionFind(numbers.size());
        List<Doorway> doorways = new ArrayList<>(maze.layout().doorways());
        doorways.addAll(inBlindWalls(maze, spared));
        List<Crossing> crossings = new ArrayList<>();
        for (int i = 0; i < doorways.size(); i++) {
            Doorway doorway = doorways.get(i);
            LeafSector near = grid.leaf(doorway.cells().corner().step(doorway.through(), -1));
            LeafSector far = grid.leaf(doorway.cells().corner().step(doorway.through()));
            if (near == null || far == null || doorway.kind() == Doorway.Kind.WINDOW) {
                continue;
            }
            Crossing crossing = new Crossing(
                    i, doorway.cells(), numbers.getOrDefault(near.area(), 0), numbers.getOrDefault(far.area(), 0));
            boolean crosses = !round(near).equals(round(far));
            boolean free = (crosses || !doorway.passable())
                    && !(crosses ? spared : keepsBars).touches(doorway.cells().grown(1));
            if (free && crosses) {
                crossings.add(crossing);
            } else if (free || doorway.passable()) {
                joined.join(crossing.near(), crossing.far());
                doorways.set(i, opened(doorway));
            }
        }
        crossings.sort(Comparator.comparingDouble(crossing -> -crossing.cells().distanceTo(origin)));
        for (Crossing crossing : crossings) {
            doorways.set(
                    crossing.index(),
                    joined.join(crossing.near(), crossing.far())
                            ? opened(doorways.get(crossing.index()))
                            : new Doorway(crossing.cells(), Doorway.Kind.BARRED));
        }
        return doorways;
    }

    /** More bars, wherever there is room in a long stretch of a cordon that has none, so that whoever comes up against it can see through. */
    private List<Doorway> inBlindWalls(Maze maze, Spared spared) {
        Grid grid = maze.grid();
        List<Doorway> more = new ArrayList<>();
        for (LeafSector leaf :
                Lists.only(maze.leaves(), leaf -> round(leaf).isPresent() && !spared.touches(leaf.area()))) {
            for (Side side : Side.ALL) {
                Rect wall = leaf.area().beside(side);
                for (Doorway site : Doorway.sitesIn(wall, side)) {
                    Rect beyond = site.cells().beside(side);
                    Rect near = site.cells().grown(APART).intersection(wall);
                    if (!round(grid.leaf(beyond.corner())).equals(round(leaf))
                            && grid.takesDoorway(site)
                            && !spared.touches(beyond)
                            && near.all(cell -> grid.doorway(cell) == null)
                            && Lists.none(more, other -> other.cells().overlaps(near))
                            && isClear(site, grid)) {
                        more.add(new Doorway(site.cells(), Doorway.Kind.BARRED));
                    }
                }
            }
        }
        return more;
    }

    private static boolean isClear(Doorway site, Grid grid) {
        return Lists.all(
                        site.thresholds(),
                        cells -> cells.all(cell -> grid.bareFloor(cell) && grid.level(grid.index(cell)) == 0))
                && site.clearing()
                        .intersection(grid.bounds())
                        .all(cell -> grid.furniture(grid.index(cell)) == null && !grid.linked(cell))
                && grid.bareWall(new WallFace(site.cells(), site.through()))
                && grid.bareWall(new WallFace(site.cells(), site.through().opposite()));
    }

    /** A doorway, by its place in the list, and the numbers of the leaves on its two sides. */
    private record Crossing(int index, Rect cells, int near, int far) {}

    private static Doorway opened(Doorway doorway) {
        return doorway.passable() ? doorway : new Doorway(doorway.cells(), Doorway.Kind.OPEN);
    }
}
