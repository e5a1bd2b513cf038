package roguemind.rules.player;

import java.util.Optional;
import roguemind.content.Sound;
import roguemind.core.Ticks;
import roguemind.core.geometry.Pose;
import roguemind.rules.Acts;
import roguemind.rules.Doors;
import roguemind.rules.Rule;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.Target;
import roguemind.world.WorldState;
import roguemind.world.WorldView;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.Outcome;

/** Owns the keys and the locks: taking a key, and trying the sealed door. With the last key, one press turns lock after lock while the player keeps their back to the room. The door then opens by itself, and stays open. */
public final class KeyRules implements Rule {
    private static final int CLICKS_TICKS = Ticks.of(0.67);

    private final WorldView world;
    private final Events events;
    private final Doors doors;
    private final Acts acts;
    private DoorKeys keys;

    public KeyRules(WorldView world, Events events, Doors doors, Acts acts, WorldState state) {
        this.world = world;
        this.events = events;
        this.doors = doors;
        this.acts = acts;
        keys = state.keys();
    }

    public DoorKeys keys() {
        return keys;
    }

    @Override
    public void hear(Event event) {
        if (event instanceof Event.Interacted touch && touch.target() instanceof Target.KeyFound found) {
            keys = keys.taken(found.key(), world.tick());
            events.emit(new Event.KeyTaken(found.key()), Sound.KEY_TAKEN);
        } else if (event instanceof Event.Interacted touch && touch.target() instanceof Target.SealedDoor) {
            tryDoor();
        } else if (event instanceof Event.Caught && keys.inPocket()) {
            keys = keys.turning(Optional.empty());
        }
    }

    private void tryDoor() {
        if (keys.left().isEmpty()) {
            keys = keys.turning(Optional.of(world.tick()));
        } else if (keys.inPocket()) {
            unlock();
        } else {
            events.sound(Sound.RATTLE, keys.door().at());
        }
    }

    @Override
    public void tick(Command command) {
        if (keys.turningSince().isEmpty()) {
            return;
        }
        Pose player = world.player().pose();
        if (keys.inPocket() && !keys.workableFrom(player)) {
            keys = keys.turning(Optional.empty());
        } else if (keys.turned(world.tick()) < 1) {
            if ((world.tick() - keys.turningSince().get()) % CLICKS_TICKS == 0) {
                events.sound(Sound.RATTLE, keys.door().at());
            }
        } else if (keys.inPocket()) {
            unlock();
            keys = keys.turning(Optional.of(world.tick()));
        } else if (world.player().floor() == 0 && keys.within(player.at())) {
            acts.endRun(Outcome.ESCAPED);
        }
    }

    private void unlock() {
        keys = keys.unlocked();
        events.emit(new Event.LockOpened());
        events.sound(Sound.LOCK, keys.door().at());
        if (keys.locksOpen() == 1) {
            world.floor().doorsOf(keys.doorstep()).forEach(doors::open);
        }
    }
}
