/** The front end that a window and a browser share. It goes between menus and play. */
package roguemind.front;
