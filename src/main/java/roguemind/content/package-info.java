/**
 * What there is to find: themes, rooms, props, materials and words. All of it is read from the text files under
 * {@code roguemind/content} in the resources, and a mistake in one is reported with its file and line.
 */
package roguemind.content;
