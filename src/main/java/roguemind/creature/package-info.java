/**
 * The creature: a body that walks by A*, and a {@link roguemind.creature.Mood} that decides where. It knows only what
 * its {@link roguemind.creature.Senses} tell it, and remembers next to nothing.
 */
package roguemind.creature;
