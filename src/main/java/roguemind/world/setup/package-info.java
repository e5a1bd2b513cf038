/** What decides a run before its first command. */
package roguemind.world.setup;
