package roguemind.world;

import roguemind.maze.Door;
import roguemind.maze.LeafSector;
import roguemind.maze.Link;
import roguemind.maze.Placement;
import roguemind.world.state.DoorKey;
import roguemind.world.state.Memories;
import roguemind.world.state.Pickup;

/** Something within reach. */
public sealed interface Target {
    record KeyFound(DoorKey key) implements Target {}

    record ItemFound(Pickup pickup) implements Target {}

    record MemoryFound(Memories.Lost thing) implements Target {}

    /** The small thing that Jo has asked for. */
    record Chore(String label) implements Target {}

    record SealedDoor() implements Target {}

    record Handle(Door door) implements Target {}

    record Breakable(LeafSector leaf, Placement placement) implements Target {}

    record Paper(Placement placement) implements Target {}

    record PinnedPrint(Link link) implements Target {}

    record LiftButton() implements Target {}
}
