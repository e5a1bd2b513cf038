/** What the creature does in a tick, and the director who paces it. */
package roguemind.rules.creature;
