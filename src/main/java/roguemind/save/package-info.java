/**
 * Saved games and records. One that cannot be read is refused with the cause, and left as it is. Start at {@link
 * roguemind.save.SavedGame}.
 */
package roguemind.save;
