/** What the player does in a tick. */
package roguemind.rules.player;
