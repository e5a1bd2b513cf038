package roguemind.items;

import java.util.List;
import roguemind.content.Sound;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.maze.Doorway;
import roguemind.maze.Grid;
import roguemind.maze.Sight;
import roguemind.maze.Tile;
import roguemind.rules.Building;
import roguemind.rules.Item;
import roguemind.world.Event;
import roguemind.world.World;
import roguemind.world.state.Traces;

/** Draws a door on a wall, which shut eyes make real. */
public final class Chalk implements Item {
    public static final String NAME = "chalk";

    private static final double ARM_METRES = 2.5;
    private static final int CROSS_TICKS = Ticks.of(2);

    private final World world;
    private final Building building;

    public Chalk(World world, Building building) {
        this.world = world;
        this.building = building;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public int dueSeconds() {
        return 85;
    }

    @Override
    public int uses() {
        return world.setup().difficulty().chalkUses();
    }

    @Override
    public Result use() {
        return draw() ? Result.USED : Result.REFUSED;
    }

    /** Both sides of each door that is waiting. */
    @Override
    public List<Place> spares() {
        return world.traces().drawings().stream()
                .flatMap(drawing -> drawing.doorway().thresholds().stream()
                        .map(cells -> new Place(drawing.floor(), cells.centre())))
                .toList();
    }

    @Override
    public void hear(Event event) {
        if (event instanceof Event.EyesShut) {
            world.traces().drawingsOn(world.player().floor()).forEach(this::makeReal);
        }
    }

    private void makeReal(Traces.Drawing drawing) {
        building.cutDoor(drawing.doorway(), drawing.before());
        world.setTraces(world.traces()
                .without(trace -> trace.floor() == drawing.floor()
                        && trace.placement().behind().equals(drawing.doorway().cells()))
                .withDrawings(Lists.without(world.traces().drawings(), drawing::equals)));
    }

    /** Draws a door on the wall ahead, or as near to there as one can be. Says whether it could. */
    private boolean draw() {
        Grid grid = world.grid();
        Pose pose = world.player().pose();
        Cell before = pose.cell();
        for (double metres = 0.05; metres <= ARM_METRES; metres += 0.05) {
            Cell cell = pose.at().moved(pose.heading(), metres).cell();
            if (cell.x() != before.x() && cell.y() != before.y()) {
                // A step across a corner goes round it, so that a wall is always met from the floor beside it.
                Cell corner = new Cell(cell.x(), before.y());
                cell = grid.opaque(grid.index(corner)) ? corner : cell;
                before = cell.equals(corner) ? before : corner;
            }
            if (grid.tile(cell) == Tile.WALL) {
                return drawOn(cell, Side.nearest(before.centre().headingTo(cell.centre())));
            }
            if (grid.opaque(grid.index(cell))) {
                break;
            }
            before = cell;
        }
        world.cue("chalk.no-wall");
        return false;
    }

    private boolean drawOn(Cell wall, Side through) {
        Side along = through.dx() != 0 ? Side.SOUTH : Side.EAST;
        Side back = through.opposite();
        for (int offset : List.of(0, -1, 1, -2, 2, -3)) {
            Doorway site = Doorway.at(wall.step(along, offset), through, Doorway.Kind.CHALK);
            Rect front = site.cells().beside(back);
            if (canDraw(site) && Sight.clear(world.grid(), world.player().pose().at(), front.centre())) {
                world.setTraces(world.traces()
                        .withDrawings(Lists.plus(
                                world.traces().drawings(),
                                new Traces.Drawing(world.player().floor(), site, front.corner()))));
                world.leaveTrace("chalk-outline", new Pose(front.centre(), back.heading()), Traces.UNTIL_FORGOTTEN);
                world.sound(Sound.CHALK);
                return true;
            }
        }
        world.leaveTrace("chalk-cross", new Pose(wall.step(back).centre(), back.heading()), world.tick() + CROSS_TICKS);
        world.cue(world.grid().room(wall.step(through)) == null ? "chalk.nothing-behind" : "chalk.in-the-way");
        return false;
    }

    private boolean canDraw(Doorway site) {
        Grid grid = world.grid();
        return grid.takesDoorway(site)
                && site.thresholds().stream().allMatch(cells -> cells.all(grid::bareFloor))
                && world.traces().drawingsOn(world.player().floor()).stream()
                        .noneMatch(other -> other.doorway().cells().touches(site.cells()));
    }
}
