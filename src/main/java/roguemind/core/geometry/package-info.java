/**
 * One cell is one metre, x grows to the right and y downward, and headings are degrees from +x toward +y.
 */
package roguemind.core.geometry;
