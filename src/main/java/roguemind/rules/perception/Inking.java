package roguemind.rules.perception;

import java.util.Map;
import roguemind.content.Sound;
import roguemind.core.Ticks;
import roguemind.maze.Grid;
import roguemind.maze.LeafSector;
import roguemind.maze.Room;
import roguemind.rules.Rule;
import roguemind.world.Command;
import roguemind.world.Floor;
import roguemind.world.SavedParts;
import roguemind.world.World;

/** Inks what the player sees onto their map, and strikes out what was wrong. */
public final class Inking implements Rule {
    private static final String NAME = "inking";
    private static final int PEN_RESTS_TICKS = Ticks.of(4);
    private static final int STROKES_TO_HEAR = 2;

    /** When the pen was last heard. */
    public record State(int penAt) {}

    private final World world;
    private State state;

    public Inking(World world, SavedParts saved) {
        this.world = world;
        state = saved.get(NAME, State.class, new State(0));
    }

    @Override
    public When when() {
        return When.ALWAYS;
    }

    @Override
    public void save(Map<String, Object> parts) {
        parts.put(NAME, state);
    }

    @Override
    public void open(boolean newRun) {
        if (newRun) {
            ink();
        }
    }

    @Override
    public void tick(Command command) {
        if (ink() >= STROKES_TO_HEAR && world.tick() - state.penAt() > PEN_RESTS_TICKS) {
            state = new State(world.tick());
            world.sound(Sound.PEN);
        }
    }

    /** Returns how many cells were struck out. */
    private int ink() {
        Floor floor = world.floor();
        Grid grid = floor.grid();
        int struck = 0;
        LeafSector last = null;
        for (int index = world.vision().next(0);
                index >= 0;
                index = world.vision().next(index + 1)) {
            struck += floor.map().see(index, grid.tile(index), world.tick()) ? 1 : 0;
            LeafSector leaf = grid.leaf(index);
            if (leaf != null && !leaf.equals(last)) {
                floor.memory().saw(leaf);
                last = leaf;
            }
        }
        world.kept().forEach(area -> floor.map().keepTrue(grid, area.grown(1), world.tick()));
        Room room = world.room();
        if (room != null) {
            floor.drift().remember(room.bounds());
        }
        return struck;
    }
}
