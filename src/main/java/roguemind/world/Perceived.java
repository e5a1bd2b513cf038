package roguemind.world;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.maze.Sight;

/**
 * What the player hears, feels and could touch at the end of a tick. It is worked out afresh each time, and never saved.
 *
 * @param sounds those that are going on, the creature's first
 * @param inReach what {@code interact} would act on
 *
 * @param needle the heading of the needle on the map
 * @param dread how near the creature feels, from 0 to 1; the hum dies, the lights sag and the map's old lines fade with it
 * @param canPin whether {@code use} would pin up a photograph
 * @param itemWanted whether this is a moment for the item in hand
 * @param cover the nearest place to hide, while there is reason to
 * @param wayHome where the lamps stay lit in the last act
 */
public record Perceived(
        List<Heard> sounds,
        @Nullable Near inReach,
        double needle,
        double dread,
        Optional<Point> cover,
        boolean canPin,
        boolean itemWanted,
        List<Rect> wayHome) {

    public static final Perceived NOTHING =
            new Perceived(List.of(), null, 0, 0, Optional.empty(), false, false, List.of());

    /** {@code fieldOfView} is the narrowest, in degrees, in which the target is on the screen. */
    public record Near(Target target, double fieldOfView) {
        public boolean inView() {
            return fieldOfView <= 2 * Sight.HALF_CONE;
        }
    }

    public @Nullable Target target() {
        return inReach == null ? null : inReach.target();
    }
}
