/** Lamplight, baked in three dimensions a leaf at a time: on floors and ceilings, on walls, and on whatever stands in a room. */
package roguemind.render.light;
