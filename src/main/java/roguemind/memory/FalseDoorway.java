package roguemind.memory;

import roguemind.maze.WallFace;

/**
 * A doorway that is only on the map.
 *
 * @param noticed whether the player has seen the wall that stands there
 */
public record FalseDoorway(WallFace face, boolean noticed) {}
