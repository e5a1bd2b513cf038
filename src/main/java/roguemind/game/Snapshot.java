package roguemind.game;

import java.util.Map;
import roguemind.world.WorldState;

/**
 * The whole state of a run, as immutable values. A game made from one goes on exactly as the original does.
 *
 * @param parts the state of each rule, item and scene, and of the story, by name
 */
public record Snapshot(WorldState world, Map<String, Object> parts) {}
