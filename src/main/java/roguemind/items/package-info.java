/**
 * One file for each thing that can be carried. Each owns its state and its effects.
 */
package roguemind.items;
