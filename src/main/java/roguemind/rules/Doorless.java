package roguemind.rules;

import org.jspecify.annotations.Nullable;
import roguemind.maze.Door;
import roguemind.world.Command;
import roguemind.world.WorldView;
import roguemind.world.state.Law;

/** While there are no doors, keeps every one on the player's floor wide open, and silently. When they come back, they stand open. */
public final class Doorless implements Rule {
    private final WorldView world;
    private final Doors doors;
    private @Nullable Object opened;

    public Doorless(WorldView world, Doors doors) {
        this.doors = doors;
        this.world = world;
    }

    @Override
    public When when() {
        return When.ALWAYS;
    }

    @Override
    public void tick(Command command) {
        if (!world.law(Law.DOORS) && !world.grid().version().equals(opened)) {
            for (Door door : world.floor().maze().doors()) {
                if (!door.locked() && (!door.open() || door.moving())) {
                    doors.fold(door);
                }
            }
            opened = world.grid().version();
        }
    }
}
