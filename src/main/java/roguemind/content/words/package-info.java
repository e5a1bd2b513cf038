/** What the game says, in each language. */
package roguemind.content.words;
