/**
 * The rules that come last in a tick: what the player sees, hears and inks on their map.
 */
package roguemind.rules.perception;
