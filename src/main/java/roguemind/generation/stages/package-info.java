/** The stages of building a sector, for whoever wants to watch them. */
package roguemind.generation.stages;
