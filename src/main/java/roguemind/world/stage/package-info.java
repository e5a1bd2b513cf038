/** What a knot or a scene shows that is not part of the building. It is worked out from the state, and never saved. */
package roguemind.world.stage;
