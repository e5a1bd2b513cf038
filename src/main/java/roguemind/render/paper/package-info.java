/** The creature's white: surfaces drawn again in pencil, straight after they are painted. */
package roguemind.render.paper;
