/**
 * The files: saved games, recordings, settings and records. Each is written whole under another name and then renamed,
 * and one that cannot be read is refused with the cause and left as it is.
 */
package roguemind.save;
