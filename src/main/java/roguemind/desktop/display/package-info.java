/** The window, and getting frames into it on time. */
package roguemind.desktop.display;
