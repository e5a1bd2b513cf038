package roguemind.memory;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import roguemind.content.Content;
import roguemind.content.Theme;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.generation.Brief;
import roguemind.generation.Builder;
import roguemind.generation.Leads;
import roguemind.generation.stages.Watcher;
import roguemind.maze.Doorway;
import roguemind.maze.FloorLayout;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.Maze;
import roguemind.maze.Room;
import roguemind.maze.Sector;

/** Rebuilds the parts of one floor that are not spared. Each method returns the areas that it rebuilt. */
public final class Forgetting {
    private static final int SMALLEST_SECTOR = 450;
    private static final int LARGEST_SECTOR = 1800;
    private static final double SETTLES_FOR_LESS = 0.3;
    private static final int LONG_BLIND_WALL = 14;

    /** Shut eyes reach the room behind a wall, whether or not it has been seen. */
    private static final double BESIDE_METRES = 8;

    private final Maze maze;
    private final WorkingMemory memory;
    private final Theme theme;
    private final double loops;
    private final Leads leads;
    private final Dice dice;
    private final Builder builder;

    public Forgetting(
            Content content, Maze maze, WorkingMemory memory, Theme theme, double loops, Leads leads, Dice dice) {
        this.leads = leads;
        this.maze = maze;
        this.memory = memory;
        this.theme = theme;
        this.loops = loops;
        this.dice = dice;
        builder = new Builder(content, dice, Watcher.NOBODY);
    }

    /** Forgets one sector: round the nearest room of an old theme, or else round the nearest that has been seen. That is the one most likely to be seen again. */
    public List<Rect> rebuildOneSector(Spared spared, Point player) {
        int most = dice.between(SMALLEST_SECTOR, LARGEST_SECTOR);
        Optional<Rect> due = maze.leaves().stream()
                .filter(leaf -> !leaf.theme().id().equals(theme.id()))
                .map(LeafSector::area)
                .filter(area -> !spared.touches(area))
                .min(Comparator.comparingDouble(area -> area.distanceTo(player)))
                .or(() -> memory.seenSectors().stream()
                        .filter(area -> !spared.touches(area))
                        .min(Comparator.comparingDouble(area -> area.distanceTo(player))))
                // Rebuilding such a room alone would only bring it back again.
                .or(() -> Lists.first(
                        memory.cameBackTheSame(),
                        area -> !spared.touches(area)
                                && !sectorRound(area, spared, most).equals(area)));
        return due.map(area -> rebuildNoticeably(area, sectorRound(area, spared, most), spared))
                .orElse(List.of());
    }

    /** Rebuilds a sector. People miss small changes, so if the player could turn straight back in, a similar draft is usually rejected. */
    private List<Rect> rebuildNoticeably(Rect leaf, Rect sector, Spared spared) {
        List<Cell> waysBack = maze.layout().bordering(leaf).stream()
                .filter(doorway ->
                        doorway.passable() && spared.touches(doorway.cells().grown(1)))
                .flatMap(doorway -> doorway.thresholds().stream())
                .filter(leaf::contains)
                .map(Rect::corner)
                .toList();
        return rebuild(
                sector,
                spared,
                layout -> Lists.all(waysBack, cell -> differsAt(cell, layout)) || dice.chance(SETTLES_FOR_LESS));
    }

    /** Rebuilds the sector round a cell. If {@code choosy}, it does so only if the room there comes out unmistakably another size. */
    public List<Rect> change(Cell cell, Spared spared, boolean choosy) {
        LeafSector leaf = maze.grid().leaf(cell);
        return leaf == null || spared.touches(leaf.area())
                ? List.of()
                : rebuild(
                        sectorRound(leaf.area(), spared, LARGEST_SECTOR),
                        spared,
                        layout -> !choosy || differsAt(cell, layout));
    }

    private boolean differsAt(Cell cell, FloorLayout layout) {
        Room before = maze.grid().room(cell);
        Room after = layout.root().smallestHolding(Rect.of(cell)) instanceof LeafSector leaf
                ? leaf.roomAt(cell.x(), cell.y())
                : null;
        return before != null && after != null && Room.unmistakablyDifferent(before.cells(), after.cells());
    }

    /**
     * Rebuilds at once all that the player could know of and is not spared: what they have seen, what is beside them, and what is in an
     * old theme. Nobody could tell the rest from new, and leaving it keeps the cost the same on any size of floor.
     */
    public List<Rect> rebuildAllKnown(Spared spared, Point player) {
        Spared seen = new Spared(memory.seenSectors()).and(new Spared(memory.cameBackTheSame()));
        Predicate<LeafSector> known = leaf -> seen.touches(leaf.area())
                || leaf.area().distanceTo(player) < BESIDE_METRES
                || !leaf.theme().id().equals(theme.id());
        List<Rect> sectors = new ArrayList<>();
        maze.layout()
                .root()
                .sectorsWithout(leaf -> spared.touches(leaf.area()))
                .forEach(free -> addKnown(free, known, sectors));

        Optional<FloorLayout> layout = Optional.of(maze.layout());
        for (Rect area : sectors) {
            layout = layout.flatMap(soFar -> builder.rebuild(soFar, new Brief(area, theme, loops, leads)));
        }
        return layout.map(rebuilt -> install(rebuilt, sectors)).orElse(List.of());
    }

    private static void addKnown(Sector sector, Predicate<LeafSector> known, List<Rect> found) {
        List<LeafSector> leaves = sector.leaves();
        if (sector instanceof Sector.Split split
                && sector.area().area() > LARGEST_SECTOR
                && !Lists.all(leaves, known)) {
            addKnown(split.first(), known, found);
            addKnown(split.second(), known, found);
        } else if (Lists.any(leaves, known)) {
            found.add(sector.area());
        }
    }

    /** The largest subtree round a leaf that holds nothing spared. The leaf itself always qualifies. */
    private Rect sectorRound(Rect leaf, Spared spared, int mostCells) {
        return maze.layout().root().descentTo(leaf).stream()
                .map(Sector::area)
                .filter(area -> area.area() <= mostCells && !spared.touches(area))
                .findFirst()
                .orElse(leaf);
    }

    private List<Rect> rebuild(Rect area, Spared spared, Predicate<FloorLayout> wanted) {
        return builder.rebuild(withDoorwayInBlindWalls(area, spared), new Brief(area, theme, loops, leads))
                .filter(wanted)
                .map(layout -> install(layout, List.of(area)))
                .orElse(List.of());
    }

    /** A wall above a landmark in the tree is never rebuilt, so a long one with no doorway is given one here. */
    private FloorLayout withDoorwayInBlindWalls(Rect sector, Spared spared) {
        Grid grid = maze.grid();
        FloorLayout layout = maze.layout();
        for (Side side : Side.ALL) {
            Rect wall = sector.beside(side);
            if (wall.area() >= LONG_BLIND_WALL && wall.all(cell -> grid.doorway(cell) == null)) {
                List<Doorway> sites = Lists.only(
                        Doorway.sitesIn(wall, side),
                        site -> grid.takesDoorway(site)
                                && site.cells().beside(side).all(grid::bareFloor)
                                && site.clearing()
                                        .intersection(grid.bounds())
                                        .all(cell -> sector.contains(cell) || grid.furniture(grid.index(cell)) == null)
                                && !spared.touches(site.cells().beside(side)));
                layout = dice.pickAny(sites).map(layout::cut).orElse(layout);
            }
        }
        return layout;
    }

    /** Makes real a layout in which some areas have been rebuilt. */
    public List<Rect> install(FloorLayout layout, List<Rect> areas) {
        maze.install(layout);
        areas.forEach(area -> memory.forget(area, maze.grid()));
        return areas;
    }
}
