package roguemind.story;

import org.jspecify.annotations.Nullable;
import roguemind.world.Perceived;
import roguemind.world.Target;
import roguemind.world.WorldView;
import roguemind.world.state.DoorKeys;

/**
 * Says what {@code interact} would do to something on the screen.
 *
 * @param fieldOfView the narrowest, in degrees, that shows the thing
 */
public record Label(String name, double fieldOfView) {
    static @Nullable Label of(WorldView world) {
        Perceived.Near inReach = world.perceived().inReach();
        Perceived.Near near = inReach != null ? inReach : world.perceived().nearlyInReach();
        return near == null || !near.inView()
                ? null
                : new Label(inReach == null ? "reach.closer" : nameOf(near.target(), world), near.fieldOfView());
    }

    private static String nameOf(Target target, WorldView world) {
        if (target instanceof Target.ItemFound found) {
            return "reach." + found.pickup().item();
        }
        if (target instanceof Target.SealedDoor) {
            return world.keys().locksOpen() == DoorKeys.COUNT
                    ? "reach.leave"
                    : world.keys().inPocket() ? "reach.lock" : "reach.no-key";
        }
        if (target instanceof Target.Handle handle) {
            return handle.door().open() ? "reach.shut" : "reach.open";
        }
        if (target instanceof Target.Paper) {
            return world.journal().page().isEmpty() ? "reach.read" : "reach.put-back";
        }
        if (target instanceof Target.LiftButton) {
            return world.player().floor() == world.setup().floors() - 1 ? "reach.lift-up" : "reach.lift-down";
        }
        return target instanceof Target.Breakable ? "reach.break" : "reach.key";
    }
}
