/** Gamepads, through SDL. */
package roguemind.desktop.pad;
