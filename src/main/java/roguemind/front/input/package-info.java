/** Keys, the mouse and gamepads, turned into one command a tick or a move in a menu. */
package roguemind.front.input;
