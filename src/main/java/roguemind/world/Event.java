package roguemind.world;

import java.util.Optional;
import roguemind.content.KnotKind;
import roguemind.content.Mark;
import roguemind.content.Sense;
import roguemind.content.Thing;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Place;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.maze.Doorway;
import roguemind.memory.Way;
import roguemind.world.state.DoorKey;
import roguemind.world.state.Memories;

/** Something that has just happened. Rules hear it as soon as the rule that emitted it has finished, and the story and the mixer at the end of the tick. */
public sealed interface Event {
    /** An event that a player would notice. {@code drive} reports it by its name, so that {@code KeyTaken} is key-taken. */
    sealed interface Milestone extends Event {}

    record KeyTaken(DoorKey key) implements Milestone {}

    record ItemTaken(String item) implements Milestone {}

    /** The player sees wall where their map has a doorway. */
    record MapLied() implements Milestone {}

    record FalseDoorTaken() implements Milestone {}

    /** Shut eyes have opened a wall, and the rebuild that follows is done. */
    record WayMade(Way way, boolean costsMemory) implements Milestone {}

    record MemoryLost(String id, Optional<Thing> holds, Memories.Cause cause) implements Milestone {}

    /** Shut eyes have forgotten the room that the creature was in, and it with it. */
    record CreatureForgotten(Pose was) implements Milestone {}

    record MemoryFound(String id) implements Milestone {}

    /** An afterimage, the ghost of a rebuilt room, has filled a quarter of the screen. */
    record Afterimage() implements Milestone {}

    record OpeningEnded() implements Milestone {}

    record LockOpened() implements Milestone {}

    record ChangeMet() implements Milestone {}

    record CreatureMet() implements Milestone {}

    record CreatureNoticed() implements Milestone {}

    /** The player has got into cover. */
    record Hid() implements Milestone {}

    /** The creature has been seen to hunt by a sense that is new. */
    record SenseShown(Sense sense) implements Event {}

    record LinkCrossed() implements Milestone {}

    record PrintPinned() implements Milestone {}

    record GreatRoomEntered(String id) implements Milestone {}

    record KnotMet(KnotKind kind) implements Milestone {}

    /** One of a knot's beats is done. With the last, {@link KnotSolved} follows. */
    record KnotBeat(KnotKind kind) implements Milestone {}

    record KnotSolved(KnotKind kind) implements Milestone {}

    /** The player has done what Jo asked. */
    record ScenePlayed(String scene) implements Milestone {}

    record HuntBegan() implements Milestone {}

    record HuntEnded() implements Milestone {}

    record Caught() implements Milestone {}

    record Woke() implements Milestone {}

    record NoteRead() implements Milestone {}

    record ItemUsed(String item) implements Milestone {}

    record EyesShut() implements Milestone {}

    record LiftRidden() implements Milestone {}

    record DoorSlammed() implements Milestone {}

    record Escaped() implements Milestone {}

    record Lost() implements Milestone {}

    /** {@code roomsSeen} counts those that the player had seen, of the rooms that stood there. */
    record Rebuilt(int floor, Rect area, int roomsSeen) implements Event {
        public boolean covers(Place place) {
            return place.floor() == floor && area.contains(place.at().cell());
        }
    }

    /** A wall has been opened, by whatever means. */
    record WayCut(Way way) implements Event {}

    /** The eyes have been shut for long enough. Any opening in the wall has been cut, and the floor is rebuilt in answer. */
    record FloorLetGo() implements Event {}

    /** A link, a doorway between distant places, has come or gone, or a knot has opened. */
    record LinksChanged() implements Event {}

    /** The player has opened some bars. The {@link WayCut} follows. */
    record BarsOpened() implements Event {}

    /** Doorways that are out of view have been barred or unbarred. */
    record BarsMoved() implements Event {}

    /** A sound that reaches the player, and happens once. Those that go on are in {@link Perceived}. */
    record Sounded(Heard heard) implements Event {}

    /** A sound of the player's that the creature hears, if it is within some steps of them. */
    record Noise(Cell where, int carries) implements Event {
        public static final int SOFT = 10;
        public static final int LOUD = 20;
    }

    /** The creature has opened a door. */
    record DoorForced(Doorway door) implements Event {}

    record Interacted(Target target) implements Event {}

    /** The player drops whatever they were reading or listening to. */
    record Startled() implements Event {}

    /** The player has walked away from an open page. */
    record PageLeft() implements Event {}

    /** A beat of a scene, or an item's answer, that no rule cares about. The story has a line for it under this name. */
    record Cue(String name, boolean onlyOnce) implements Event {}

    /** Something that lies in a direction, which the story shows as a caption. */
    record Sign(String name, Mark mark, double heading) implements Event {}
}
