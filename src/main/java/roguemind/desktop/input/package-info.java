/** AWT's keys and pointer, and the keyboard layouts of the system. */
package roguemind.desktop.input;
