/**
 * What the player is told: prompts, captions, labels and figures, as the names of words. It only listens, and no rule
 * reads it.
 */
package roguemind.story;
