package roguemind.maze;

import java.util.Optional;
import roguemind.content.RoomQuirk;
import roguemind.content.RoomStyle;
import roguemind.core.IfAbsent;
import roguemind.core.geometry.Rect;

/**
 * One space with one ceiling.
 *
 * @param bounds its inside, or the box round that if it is not a rectangle
 * @param height of the ceiling, in metres
 * @param ambience scales the light that its decor has where no lamp reaches
 * @param great the name of its plan, if it is a great room
 * @param plan the same for any room that was drawn by hand
 */
public record Room(
        Kind kind,
        Rect bounds,
        int cells,
        RoomStyle decor,
        double height,
        RoomQuirk quirk,
        @IfAbsent("1") double ambience,
        @IfAbsent("[]") Optional<String> great,
        @IfAbsent("[]") Optional<String> plan) {
    public Room(Kind kind, Rect bounds, int cells, RoomStyle decor, double height, RoomQuirk quirk) {
        this(kind, bounds, cells, decor, height, quirk, 1, Optional.empty(), Optional.empty());
    }

    /** What part a room plays. */
    public enum Kind {
        PLAIN,
        HUB,
        HALLWAY,
        AUTHORED,
        START,
        KEY,
        LIFT,
        KNOT;

        public boolean landmark() {
            return compareTo(START) >= 0;
        }
    }

    /** Whether one of the two is at least half as large again as the other: a change that nobody misses. */
    public static boolean unmistakablyDifferent(int cells, int otherCells) {
        return 2 * Math.max(cells, otherCells) >= 3 * Math.min(cells, otherCells);
    }

    Room withGround(Rect otherBounds, int otherCells) {
        return new Room(kind, otherBounds, otherCells, decor, height, quirk, ambience, great, plan);
    }

    Room withDecor(RoomStyle other) {
        return new Room(kind, bounds, cells, other, height, quirk, ambience, great, plan);
    }
}
