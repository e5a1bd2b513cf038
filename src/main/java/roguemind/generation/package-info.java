/**
 * Builds a sector in named stages: partition, connect, fill, furnish, verify. The first floor and every later rebuild
 * take that one path, in {@link roguemind.generation.Builder}, and a draft that fails leaves the old sector standing.
 */
package roguemind.generation;
