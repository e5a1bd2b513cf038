/**
 * Turns a game into pixels in an {@code int[]}, with no AWT. Drawing a frame changes nothing in the game and allocates
 * nothing, so the code here keeps to flat arrays and indexed loops. Start at {@link roguemind.render.Renderer}.
 */
package roguemind.render;
