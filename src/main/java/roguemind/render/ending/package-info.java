/** What is shown once a run has ended: the swim, Bay 4 and the kitchen. */
package roguemind.render.ending;
