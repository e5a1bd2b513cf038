/**
 * Players that are programs. They send the same commands as a keyboard, and are fair: they know only what a person could
 * have seen or heard.
 */
package roguemind.autoplay;
