/**
 * Puts a run together: the world, the rules in their order, and the story.
 */
package roguemind.game;
