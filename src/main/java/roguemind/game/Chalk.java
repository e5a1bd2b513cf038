package roguemind.game;

import java.util.List;
import roguemind.content.Sound;
import roguemind.core.Cell;
import roguemind.core.Pose;
import roguemind.core.Rect;
import roguemind.core.Side;
import roguemind.core.Ticks;
import roguemind.maze.Doorway;
import roguemind.maze.Grid;
import roguemind.maze.Sight;
import roguemind.maze.Tile;

/** Finds where a door can be drawn, or says why none can. */
final class Chalk {
    private static final double ARM_METRES = 2.5;
    private static final int CROSS_TICKS = Ticks.of(2);

    private Chalk() {}

    /** Draws a door on the wall ahead, or as near to there as one can be. Says whether it could. */
    static boolean draw(Game game) {
        Grid grid = game.grid();
        Pose pose = game.player().pose();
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
                return drawOn(game, cell, Side.nearest(before.centre().headingTo(cell.centre())));
            }
            if (grid.opaque(grid.index(cell))) {
                break;
            }
            before = cell;
        }
        game.narrator().say(game, "chalk.no-wall");
        return false;
    }

    private static boolean drawOn(Game game, Cell wall, Side through) {
        Side along = through.dx() != 0 ? Side.SOUTH : Side.EAST;
        Side back = through.opposite();
        for (int offset : List.of(0, -1, 1, -2, 2, -3)) {
            Doorway site = Doorway.at(wall.step(along, offset), through, Doorway.Kind.CHALK);
            Rect front = site.cells().beside(back);
            if (canDraw(game, site)
                    && Sight.clear(game.grid(), game.player().pose().at(), front.centre())) {
                game.traces()
                        .draw(
                                game,
                                new Traces.Drawing(game.player().floor(), site, front.corner()),
                                new Pose(front.centre(), back.heading()));
                game.sound(Sound.CHALK);
                return true;
            }
        }
        game.traces()
                .leave(
                        game,
                        "chalk-cross",
                        new Pose(wall.step(back).centre(), back.heading()),
                        game.tick() + CROSS_TICKS);
        game.narrator()
                .say(game, game.grid().room(wall.step(through)) == null ? "chalk.nothing-behind" : "chalk.in-the-way");
        return false;
    }

    private static boolean canDraw(Game game, Doorway site) {
        Grid grid = game.grid();
        return grid.takesDoorway(site)
                && site.thresholds().stream().allMatch(cells -> cells.all(grid::bareFloor))
                && game.traces().drawingsOn(game.player().floor()).stream()
                        .noneMatch(other -> other.doorway().cells().touches(site.cells()));
    }
}
