/**
 * The window, input, menus and speaker. The game is ticked and drawn on a thread of its own, and the menus run on Swing's;
 * whichever touches the game holds its {@link roguemind.front.session.Session}'s lock. Start at {@link roguemind.front.App}.
 */
package roguemind.desktop;
