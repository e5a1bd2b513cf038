/**
 * What the player retains, and gets wrong. {@link roguemind.memory.WorkingMemory} says what is held in mind,
 * {@link roguemind.memory.Forgetting} rebuilds the rest, and {@link roguemind.memory.MentalMap} is the ink that the
 * minimap shows.
 */
package roguemind.memory;
