package roguemind.maze;

import roguemind.content.RoomQuirk;
import roguemind.content.RoomStyle;
import roguemind.core.geometry.Rect;

/**
 * One space with one ceiling.
 *
 * @param bounds its inside, or the box round that if it is not a rectangle
 * @param height of the ceiling, in metres
 */
public record Room(Kind kind, Rect bounds, int cells, RoomStyle decor, double height, RoomQuirk quirk) {
    /** What part a room plays. */
    public enum Kind {
        PLAIN,
        HUB,
        HALLWAY,
        AUTHORED,
        START,
        KEY,
        LIFT;

        public boolean landmark() {
            return this == START || this == KEY || this == LIFT;
        }
    }

    /** Whether one of the two is at least half as large again as the other: a change that nobody misses. */
    public static boolean unmistakablyDifferent(int cells, int otherCells) {
        return 2 * Math.max(cells, otherCells) >= 3 * Math.min(cells, otherCells);
    }
}
