/**
 * One file for each set piece. Each owns its state, its effects, and what it spares or holds off.
 */
package roguemind.scenes;
