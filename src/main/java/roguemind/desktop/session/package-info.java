/**
 * A run in the window: its thread, its saves and the settings in force.
 */
package roguemind.desktop.session;
