package roguemind.generation;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.maze.FloorLayout;

/**
 * A new building: its floors as first built, and where the rooms that never change lie.
 *
 * @param sealed the top floor as it is until the full opening is over
 * @param lift the same room on every floor, or null in a building of one
 */
public record NewBuilding(
        List<FloorLayout> floors,
        FloorLayout sealed,
        OpeningWing wing,
        LaidPlan start,
        List<KeyRoom> keyRooms,
        @Nullable LaidPlan lift) {

    /** One of the two far keys' rooms. */
    public record KeyRoom(int floor, Landmark landmark) {
        public LaidPlan room() {
            return landmark.room();
        }
    }
}
