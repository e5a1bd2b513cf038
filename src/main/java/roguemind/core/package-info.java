/**
 * Time, chance, messages and small tools. Nothing here knows about the game.
 */
package roguemind.core;
