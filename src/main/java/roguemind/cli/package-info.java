/**
 * {@code main}, and one class for each command. They all run the same {@code Game.tick} and the same renderer as the
 * window. Bad input reaches {@link roguemind.cli.Main} as a {@code BadInput}, and leaves as one line and status 2.
 */
package roguemind.cli;
