package roguemind.world.state;

import java.util.Optional;
import roguemind.core.geometry.Point;

/**
 * The lift, which stands in the same place on every floor.
 *
 * @param button none in a building of one floor
 * @param arrivesAt 0 unless it is moving
 */
public record Lift(Optional<Point> button, int arrivesAt, int arrivedAt) {
    public boolean riding() {
        return arrivesAt > 0;
    }
}
