/** What the painters of one frame share: the camera, the light, the fog and what hides what. */
package roguemind.render.frame;
