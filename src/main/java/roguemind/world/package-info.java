/**
 * The state of a run, and questions about it. Most parts are immutable records, which a rule replaces in the {@link
 * roguemind.world.World}. All else gets a {@link roguemind.world.WorldView}, which cannot change it.
 */
package roguemind.world;
