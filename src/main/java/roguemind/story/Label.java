package roguemind.story;

import org.jspecify.annotations.Nullable;
import roguemind.core.Ticks;
import roguemind.world.Perceived;
import roguemind.world.Target;
import roguemind.world.WorldView;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.Inventory;

/**
 * Says what {@code interact} would do to something on the screen, or names the item in hand.
 *
 * @param fieldOfView the narrowest, in degrees, that shows the thing
 */
public record Label(String name, double fieldOfView) {
    private static final int NEW_IN_HAND_TICKS = Ticks.of(2);

    /** With {@code teachesItem}, the item is named although it is not new. */
    static @Nullable Label of(WorldView world, boolean teachesItem) {
        Perceived.Near near = world.perceived().inReach();
        if (near != null && near.inView() && world.player().posture().glance() == 0 && worthNaming(near, world)) {
            return new Label(nameOf(near.target(), world), near.fieldOfView());
        }
        if (world.perceived().canPin()
                && !world.player().posture().moving()
                && world.eyes().closure() == 0) {
            return new Label(world.act().hasAllKeys() ? "reach.pin-run" : "reach.pin", 0);
        }
        Inventory inventory = world.inventory();
        return (teachesItem || world.tick() - inventory.chosenAt() < NEW_IN_HAND_TICKS)
                        && !inventory.slots().isEmpty()
                ? new Label("item." + inventory.slots().get(inventory.inHand()).item(), 0)
                : null;
    }

    /** Whether a target gets a label. A breakable does only if the player stands still, and an open door only with the creature close. */
    private static boolean worthNaming(Perceived.Near near, WorldView world) {
        if (near.target() instanceof Target.Handle handle && handle.door().open()) {
            return world.perceived().dread() > 0.3 && !world.player().sprinting() && !world.playerHidden();
        }
        return !(near.target() instanceof Target.Breakable)
                || !world.player().posture().moving();
    }

    private static String nameOf(Target target, WorldView world) {

        if (target instanceof Target.SealedDoor) {
            return world.keys().locksOpen() == DoorKeys.COUNT
                    ? "reach.leave"
                    : world.keys().inPocket() ? "reach.lock" : "reach.no-key";
        }
        if (target instanceof Target.Chore chore) {
            return chore.label();
        }
        if (target instanceof Target.Handle handle) {
            return handle.door().open() ? "reach.shut" : "reach.open";
        }
        if (target instanceof Target.PinnedPrint) {
            return "reach.tear";
        }
        if (target instanceof Target.Paper) {
            return "reach.read";
        }
        if (target instanceof Target.MemoryFound) {
            return "reach.memory";
        }
        if (target instanceof Target.LiftButton) {
            return world.player().floor() == world.setup().floors() - 1 ? "reach.lift-up" : "reach.lift-down";
        }
        return target instanceof Target.Breakable ? "reach.break" : "reach.take";
    }
}
