/**
 * The building in perspective: walls, floors, props and the creature, with their light and fog. Start at {@link
 * roguemind.render.scene.Strip}.
 */
package roguemind.render.scene;
