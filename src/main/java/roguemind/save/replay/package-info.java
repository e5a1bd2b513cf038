/**
 * Recordings: a run as its commands.
 */
package roguemind.save.replay;
