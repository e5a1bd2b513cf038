/** A window for making packs. It is the only user of FlatLaf, and the game never loads it. */
package roguemind.workshop;
