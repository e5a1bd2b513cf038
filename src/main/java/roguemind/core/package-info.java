/**
 * Geometry, time and chance. One cell is one metre, x grows to the right and y downward, and headings are degrees from
 * +x toward +y. Nothing here knows about the game.
 */
package roguemind.core;
