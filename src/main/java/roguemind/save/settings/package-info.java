/**
 * What a player has chosen, and the files that keep it.
 */
package roguemind.save.settings;
