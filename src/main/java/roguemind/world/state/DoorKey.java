package roguemind.world.state;

import java.util.Optional;
import roguemind.content.Sound;
import roguemind.core.IfAbsent;
import roguemind.core.geometry.Orientation;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;

/**
 * One of the three keys to the sealed door.
 *
 * @param stance where a player who took it last wakes after a capture
 * @param sound what its room sounds like; the first key's is silent
 * @param stage the scene with Jo that it comes out of, if its room has one
 */
public record DoorKey(
        Place place,
        Pose stance,
        Optional<Sound> sound,
        @IfAbsent("[]") Optional<Stage> stage) {
    /** A scene, and how its room has been laid on the floor. */
    public record Stage(String scene, Rect room, Orientation way) {
        public Point lay(Point point) {
            return way.lay(point, room);
        }

        public Pose lay(Pose pose) {
            return new Pose(lay(pose.at()), way.lay(pose.heading()));
        }
    }

    public DoorKey {
        sound.ifPresent(Sound::requireContinuous);
    }

    /** Whether this is a far key: one with a room of its own, out in the building. */
    public boolean far() {
        return sound.isPresent();
    }
}
