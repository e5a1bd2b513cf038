/**
 * What is drawn flat: the HUD, the maps, the effects over the whole screen, and the ending.
 */
package roguemind.render.hud;
