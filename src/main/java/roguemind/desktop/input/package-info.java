/**
 * The keyboard and the mouse, turned into one command a tick.
 */
package roguemind.desktop.input;
