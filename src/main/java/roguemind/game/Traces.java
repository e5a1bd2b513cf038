package roguemind.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import roguemind.content.Sound;
import roguemind.core.Cell;
import roguemind.core.Pose;
import roguemind.core.Rect;
import roguemind.core.Side;
import roguemind.core.Ticks;
import roguemind.maze.Door;
import roguemind.maze.Doorway;
import roguemind.maze.Grid;
import roguemind.maze.Maze;
import roguemind.maze.Placement;
import roguemind.maze.Sight;
import roguemind.maze.Tile;

/** What the player's items leave on walls and floors, and the chalk doors that are waiting for shut eyes. */
public final class Traces {
    static final int UNTIL_FORGOTTEN = 0;

    private static final double ARM_METRES = 2.5;
    private static final int CROSS_TICKS = Ticks.of(2);

    public record Trace(int floor, Placement placement, int until) {}

    /** A door that has been drawn, by someone standing on the cell {@code before} it. */
    public record Drawing(int floor, Doorway doorway, Cell before) {}

    public record State(List<Trace> traces, List<Drawing> drawings) {
        static final State NONE = new State(List.of(), List.of());

        public List<Drawing> drawingsOn(int floor) {
            return drawings.stream().filter(drawing -> drawing.floor() == floor).toList();
        }
    }

    private final List<Trace> traces;
    private final List<Drawing> drawings;

    Traces(State state) {
        traces = new ArrayList<>(state.traces());
        drawings = new ArrayList<>(state.drawings());
    }

    State state() {
        return new State(List.copyOf(traces), List.copyOf(drawings));
    }

    /** Not to be changed; it is handed out as it is so that a frame allocates nothing. */
    public List<Trace> all() {
        return traces;
    }

    public List<Drawing> drawingsOn(int floor) {
        return drawings.isEmpty() ? List.of() : state().drawingsOn(floor);
    }

    void leave(Game game, String prop, Pose pose, int until) {
        traces.add(new Trace(
                game.player().floor(),
                new Placement(game.content().props().get(prop), pose.at(), pose.heading()),
                until));
    }

    void tick(Game game) {
        traces.removeIf(trace -> trace.until() != UNTIL_FORGOTTEN && game.tick() >= trace.until());
    }

    void forgotten(Floor floor, Rect area) {
        traces.removeIf(trace -> trace.floor() == floor.number()
                && area.contains(trace.placement().at().cell()));
    }

    /** Draws a door on the wall ahead, or as near to there as one can be. Says whether it could. */
    boolean chalk(Game game) {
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
                return chalk(game, cell, Side.nearest(before.centre().headingTo(cell.centre())));
            }
            if (grid.opaque(grid.index(cell))) {
                break;
            }
            before = cell;
        }
        game.narrator().say(game, "chalk.no-wall");
        return false;
    }

    private boolean chalk(Game game, Cell wall, Side through) {
        Side along = through.dx() != 0 ? Side.SOUTH : Side.EAST;
        Side back = through.opposite();
        for (int offset : List.of(0, -1, 1, -2, 2, -3)) {
            Doorway site = Doorway.at(wall.step(along, offset), through, Doorway.Kind.CHALK);
            Rect front = site.cells().beside(back);
            if (canDraw(game, site)
                    && Sight.clear(game.grid(), game.player().pose().at(), front.centre())) {
                drawings.add(new Drawing(game.player().floor(), site, front.corner()));
                leave(game, "chalk-outline", new Pose(front.centre(), back.heading()), UNTIL_FORGOTTEN);
                game.sound(Sound.CHALK);
                return true;
            }
        }
        leave(game, "chalk-cross", new Pose(wall.step(back).centre(), back.heading()), game.tick() + CROSS_TICKS);
        game.narrator()
                .say(game, game.grid().room(wall.step(through)) == null ? "chalk.nothing-behind" : "chalk.in-the-way");
        return false;
    }

    private boolean canDraw(Game game, Doorway site) {
        Grid grid = game.grid();
        return grid.takesDoorway(site)
                && site.thresholds().stream().allMatch(cells -> cells.all(grid::bareFloor))
                && drawingsOn(game.player().floor()).stream()
                        .noneMatch(other -> other.doorway().cells().grown(1).overlaps(site.cells()));
    }

    /** Makes the doors drawn on the player's floor real, and leaves them open. */
    List<Drawing> makeReal(Floor floor) {
        List<Drawing> real = drawingsOn(floor.number());
        for (Drawing drawing : real) {
            Maze maze = floor.maze();
            maze.install(maze.layout().cut(drawing.doorway()));
            maze.set(
                    Objects.requireNonNull(
                            maze.grid().door(drawing.doorway().cells().corner())),
                    true,
                    false,
                    Door.SWING_TICKS);
            traces.removeIf(trace -> trace.floor() == floor.number()
                    && trace.placement().behind().equals(drawing.doorway().cells()));
        }
        drawings.removeAll(real);
        return real;
    }
}
