package roguemind.knots;

import java.util.List;
import roguemind.maze.Placement;
import roguemind.world.Command;
import roguemind.world.stage.KnotScene;

/** What is particular to one kind of knot. Each also has a static {@code hall}, which lays out its room. */
interface Puzzle {
    /** Advances the puzzle. Called only while the player is in the hall, and has not solved it. */
    void tick(Command command);

    /** Sets the room for the second beat, in the dark, once the first is done. */
    void twist();

    /** What the puzzle shows until it is solved. */
    KnotScene scene();

    /** Props that are added to the scene as a wordless hint, for a player who is stuck. */
    List<Placement> nudge();

    /** Called in place of {@link #tick} once the puzzle is solved, while the player is in the hall. */
    default void settle() {}

    /** The props that stay once the puzzle is solved. */
    default List<Placement> remains() {
        return List.of();
    }
}
