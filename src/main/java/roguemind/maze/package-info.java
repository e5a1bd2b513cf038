/**
 * The building as it stands, and questions about it. A floor is an immutable tree of sectors and a list of doorways; the
 * grid that is walked on and drawn is projected from them.
 */
package roguemind.maze;
