/**
 * Pixels in an {@code int[]}, and the arithmetic of their colours.
 */
package roguemind.render.pixel;
