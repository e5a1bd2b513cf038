/** Pages of rows, drawn into a picture and worked by keys, the mouse or a gamepad. */
package roguemind.front.page;
