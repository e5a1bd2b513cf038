package roguemind.memory;

import java.util.Optional;
import roguemind.core.IfAbsent;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Side;

/**
 * What the wall that the player faces would do.
 *
 * @param spot where their gaze meets it
 * @param way none if it would refuse
 */
public record Aim(
        Point spot,
        Side through,
        boolean brick,
        Optional<Way> way,
        boolean costsMemory,
        @IfAbsent("false") boolean creature) {
    public Aim(Point spot, Side through, boolean brick, Optional<Way> way) {
        this(spot, through, brick, way, false, false);
    }

    public Aim costing() {
        return new Aim(spot, through, brick, way, true, false);
    }

    /** The same wall or door, with the creature behind it to be forgotten, in place of a way. */
    public Aim atTheCreature() {
        return new Aim(spot, through, false, Optional.empty(), true, true);
    }
}
