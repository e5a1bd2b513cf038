/** The form that every content file has, and mistakes in it, each with its file and line. */
package roguemind.content.syntax;
