/** The title screen's scene and lettering. */
package roguemind.render.title;
