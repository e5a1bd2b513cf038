package roguemind.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import roguemind.core.Cell;
import roguemind.core.Pose;
import roguemind.core.Rect;
import roguemind.maze.Door;
import roguemind.maze.Doorway;
import roguemind.maze.Maze;
import roguemind.maze.Placement;

/** What the player's items leave on walls and floors, and the chalk doors that are waiting for shut eyes. */
public final class Traces {
    static final int UNTIL_FORGOTTEN = 0;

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

    void draw(Game game, Drawing drawing, Pose outline) {
        drawings.add(drawing);
        leave(game, "chalk-outline", outline, UNTIL_FORGOTTEN);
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
