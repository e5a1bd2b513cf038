/** Figures made of soft strokes: the creature, and Jo. */
package roguemind.render.figure;
