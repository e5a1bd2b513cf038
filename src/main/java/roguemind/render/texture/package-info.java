/**
 * Textures, painted from the content's materials when they are first needed.
 */
package roguemind.render.texture;
