/**
 * The menus, which are Swing's controls in the game's own letters.
 */
package roguemind.desktop.menu;
