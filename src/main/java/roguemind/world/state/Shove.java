package roguemind.world.state;

import roguemind.core.Ticks;
import roguemind.maze.Placement;

/** A loose thing that has been knocked aside. To the rules it is in its new place at once, and the picture catches up. */
public record Shove(Placement from, Placement to, int tick) {
    public static final int SLIDES_TICKS = Ticks.of(0.35);
}
