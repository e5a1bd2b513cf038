/**
 * The parts of the world that are plain values. A rule changes one by putting a new one in its place.
 */
package roguemind.world.state;
