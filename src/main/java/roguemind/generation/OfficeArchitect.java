package roguemind.generation;

import org.jspecify.annotations.Nullable;
import roguemind.content.RoomPlan;
import roguemind.core.Dice;
import roguemind.maze.Room;

/** The partition has done the work: the whole leaf is one room. */
record OfficeArchitect(@Nullable RoomPlan plan) implements Architect {
    @Override
    public void fill(Draft draft, Dice dice, Watcher watcher) {
        draft.open(Room.Kind.PLAIN, draft.area().cells(), plan);
    }
}
