/** What the front end needs from a window or a browser, and the pacing of frames that both use. */
package roguemind.front.platform;
