/** A run that is being played: its loop, its sound, its saves and the settings in force. */
package roguemind.front.session;
