package roguemind.content;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;

/**
 * A room drawn by hand. Coordinates count from the first cell inside its outer wall.
 *
 * @param themes where an ordinary room may appear; none means anywhere
 * @param decor its own lining, or null for the theme's
 * @param ceiling in metres, or 0 for the decor's
 * @param walls solid cells inside the outer wall
 * @param marks the places of {@code @} (the player) and {@code *} (the key, the button, the creature)
 * @param levels the height of each cell's floor in centimetres, row by row, or none if it is flat
 * @param sound what a key's room sounds like from outside
 * @param makesWay whether furniture that stands by a doorway which the game cuts is left out. A pack's room keeps all that its author drew
 */
public record RoomPlan(
        String id,
        Role role,
        List<Theme> themes,
        int width,
        int height,
        @Nullable RoomStyle decor,
        double ceiling,
        boolean ownLamps,
        List<Cell> walls,
        List<Piece> pieces,
        List<Gap> gaps,
        Map<Character, Cell> marks,
        @Nullable Sound sound,
        List<Integer> levels,
        List<Mouth> mouths,
        boolean makesWay) {
    /** In centimetres: the most by which two free cells side by side may differ. */
    public static final int HIGHEST_STEP = 45;

    private static final int DEEPEST = 400;

    /** A face of a link, which is met by walking toward a side. Two with one name are a link, and one alone waits for another room's. */
    public record Mouth(char name, Rect cells, Side through) {}

    /** Whether a floor at some centimetres leaves headroom under a ceiling, and is not absurdly deep. */
    public static boolean fitsUnder(int level, double ceiling) {
        return level >= -DEEPEST && level / 100.0 + RoomStyle.LOWEST <= ceiling;
    }

    /** What the room is for. Only a landmark is drawn with its doorway. */
    public enum Role {
        ORDINARY,
        /** Put on the player's way, and kept once it is seen. */
        GREAT,
        /** Has a link, and is put on the player's way for that. */
        IMPOSSIBLE,
        /** Shown in an ending, from its {@code @}, and never built. */
        SCENE,
        START,
        KEY,
        LIFT,
        /** Laid out by a kind of knot, and never drawn in a file. */
        KNOT;

        public boolean landmark() {
            return compareTo(START) >= 0;
        }
    }

    public record Piece(Prop prop, Point at, double heading) {}

    /** A doorway drawn in the outer wall, as {@code /} (open), {@code +} (a door) or {@code =} (a window). */
    public record Gap(Rect cells, char symbol) {}

    public Cell mark(char symbol) {
        return Objects.requireNonNull(marks.get(symbol), id + " has no " + symbol);
    }

    public boolean suits(Theme theme) {
        return is(Role.ORDINARY, theme);
    }

    public boolean is(Role wanted, Theme theme) {
        return role == wanted && (themes.isEmpty() || themes.contains(theme));
    }
}
