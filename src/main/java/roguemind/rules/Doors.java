package roguemind.rules;

import java.util.List;
import roguemind.content.Sound;
import roguemind.core.Lists;
import roguemind.core.geometry.Rect;
import roguemind.maze.Door;
import roguemind.maze.Feet;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.Floor;
import roguemind.world.Target;
import roguemind.world.WorldView;

/** Swings the doors of the player's floor, and opens and shuts them with the noise that makes. */
public record Doors(WorldView world, Events events) implements Rule {

    @Override
    public When when() {
        return When.ALWAYS;
    }

    @Override
    public void tick(Command command) {
        world.floor().maze().swingDoors();
    }

    @Override
    public void hear(Event event) {
        if (event instanceof Event.Interacted touch && touch.target() instanceof Target.Handle handle) {
            push(handle.door());
        }
    }

    private void push(Door door) {
        Rect cells = door.doorway().cells();
        if (door.locked()) {
            events.sound(Sound.RATTLE, cells.centre());
            events.cue("door-held");
        } else if (!door.open()) {
            open(door);
            events.emit(new Event.Noise(cells.corner(), Event.Noise.SOFT));
        } else {
            shut(List.of(door), Sound.DOOR_SHUTS);
        }
    }

    public void open(Door door) {
        world.floor().maze().open(door);
        events.sound(Sound.DOOR_OPENS, door.doorway().cells().centre());
    }

    /** Puts a door wide open at once, without a sound. */
    void fold(Door door) {
        world.floor().maze().set(door, true, false, Door.SWING_TICKS);
    }

    /** Holds shut some doors of any floor, or lets go of them, without a sound. */
    public void hold(Floor floor, List<Door> doors, boolean held) {
        doors.forEach(held ? floor.maze()::lock : floor.maze()::shut);
    }

    /** Shuts every one of the doors, or none if any is blocked. */
    public boolean shut(List<Door> doors, Sound sound) {
        if (Lists.any(doors, door -> blocked(world, door))) {
            return false;
        }
        for (Door door : doors) {
            if (door.open()) {
                world.floor().maze().shut(door);
                events.sound(sound, door.doorway().cells().centre());
            }
        }
        return true;
    }

    /** Whether a door cannot be shut: a body is in it, or the creature has forced or erased it. */
    public static boolean blocked(WorldView world, Door door) {
        Rect cells = door.doorway().cells();
        return cells.overlaps(Feet.under(world.player().pose().at()))
                || (world.creatureHere()
                        && (cells.overlaps(Feet.under(world.creature().pose().at()))
                                || world.erased(cells.corner())
                                || world.creature().holds(door, world.grid())));
    }
}
