package roguemind.content;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;

/**
 * A room drawn by hand. Coordinates count from the first cell inside its outer wall.
 *
 * @param themes where an ordinary room may appear; none means anywhere
 * @param decor its own lining, or null for the theme's
 * @param ceiling in metres, or 0 for the decor's
 * @param walls solid cells inside the outer wall
 * @param marks the places of {@code @} (the player) and {@code *} (the key, the button, the creature)
 * @param sound what a key's room sounds like from outside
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
        @Nullable Sound sound) {
    /** What the room is for. Only an ordinary room has its doorways chosen by an architect. */
    public enum Role {
        ORDINARY,
        START,
        KEY,
        LIFT
    }

    public record Piece(Prop prop, Point at, double heading) {}

    /** A doorway drawn in the outer wall, as {@code /} (open), {@code +} (a door) or {@code =} (a window). */
    public record Gap(Rect cells, char symbol) {}

    public Cell mark(char symbol) {
        return Objects.requireNonNull(marks.get(symbol), id + " has no " + symbol);
    }

    public boolean suits(Theme theme) {
        return role == Role.ORDINARY && (themes.isEmpty() || themes.contains(theme));
    }
}
