package roguemind.world;

import roguemind.maze.Door;
import roguemind.maze.Leaf;
import roguemind.maze.Placement;

/** Something within reach. */
public sealed interface Target {
    record KeyFound(DoorKey key) implements Target {}

    record ItemFound(Find find) implements Target {}

    record SealedDoor() implements Target {}

    record Handle(Door door) implements Target {}

    record Breakable(Leaf leaf, Placement placement) implements Target {}

    record Paper(Placement placement) implements Target {}

    record LiftButton() implements Target {}
}
