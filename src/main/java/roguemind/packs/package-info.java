/** Players' own content: finding it, reading it within limits, and trying it before it is let into a run. */
package roguemind.packs;
