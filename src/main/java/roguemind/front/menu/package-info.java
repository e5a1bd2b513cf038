/** What is on each page of the menus. */
package roguemind.front.menu;
