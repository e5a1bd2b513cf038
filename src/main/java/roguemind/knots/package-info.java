/** One file for each kind of knot, and what they share: the hall, the hints and the creature's part. */
package roguemind.knots;
