package roguemind.rules.player;

import roguemind.content.Sound;
import roguemind.rules.Doors;
import roguemind.rules.Rule;
import roguemind.world.Event;
import roguemind.world.Target;
import roguemind.world.World;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.Outcome;

/** Taking a key, and trying the sealed door. */
public final class KeyRules implements Rule {

    private final World world;
    private final Doors doors;

    public KeyRules(World world, Doors doors) {
        this.world = world;
        this.doors = doors;
    }

    @Override
    public void hear(Event event) {
        if (event instanceof Event.Interacted touch && touch.target() instanceof Target.KeyFound found) {
            world.setKeys(world.keys().taken(found.key(), world.tick()));
            world.emit(new Event.KeyTaken(found.key()), Sound.KEY_TAKEN);
        } else if (event instanceof Event.Interacted touch && touch.target() instanceof Target.SealedDoor) {
            tryDoor(world.keys());
        }
    }

    private void tryDoor(DoorKeys keys) {
        if (keys.locksOpen() == DoorKeys.COUNT) {
            world.end(Outcome.ESCAPED);
        } else if (keys.inPocket()) {
            world.setKeys(keys.unlocked());
            world.emit(new Event.LockOpened());
            world.sound(Sound.LOCK, keys.door().at());
            if (keys.locksOpen() == 0) {
                world.floor().doorsOf(keys.doorstep()).forEach(doors::open);
            }
        } else {
            world.sound(Sound.RATTLE, keys.door().at());
        }
    }
}
