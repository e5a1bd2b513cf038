package roguemind.generation;

import roguemind.core.Dice;
import org.jspecify.annotations.Nullable;
import roguemind.maze.Room;
import roguemind.content.RoomPlan;

/** The partition has done the work: the whole leaf is one room. */
record OfficeArchitect(@Nullable RoomPlan plan) implements Architect {
    @Override
    public void fill(Draft draft, Dice dice, Watcher watcher) {
        draft.open(Room.Kind.PLAIN, draft.area().cells(), plan);
    }
}
