/**
 * The game's own letters, and setting them in lines.
 */
package roguemind.render.text;
