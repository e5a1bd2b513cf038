/**
 * The rules of a run. {@link roguemind.game.Game#tick} takes one {@link roguemind.game.Command} and returns what
 * happened; it knows nothing of screens, speakers, files or clocks. Each part keeps a {@code State} record, which is
 * both how it starts and what a save holds of it.
 */
package roguemind.game;
