/**
 * The sound device.
 */
package roguemind.desktop.sound;
