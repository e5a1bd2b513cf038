package roguemind.generation;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.content.Prop;
import roguemind.content.RoomStyle;
import roguemind.content.Theme;
import roguemind.core.Dice;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.maze.Doorway;
import roguemind.maze.Placement;
import roguemind.maze.Room;

/** Hangs a room's lamps on a grid, and adds more where the grid misses part of an irregular room. */
final class Lamps {
    /** In an evenly lit room, the chance that one of the lamps that need not work is dead. */
    private static final double FAILING = 0.8;

    private static final int LARGEST_DARK_ROOM = 170;

    /** How a room is lit, and what that does to the light where no lamp reaches. */
    enum Mood {
        /** Flat, with every lamp alight. Only a theme that hums has it. */
        BRIGHT(1.35),
        EVEN(1),
        DIM(0.78),
        /** No lamps: only one thing that glows, and a sign over each doorway. */
        DARK(0.62);

        final double ambience;

        Mood(double ambience) {
            this.ambience = ambience;
        }
    }

    private Lamps() {}

    /** Picks how a room is lit. Brightness rises and falls across the floor, so that dark rooms come in stretches. */
    static Mood moodOf(Draft.Space space, Theme theme, Dice dice) {
        Point at = space.bounds().centre();
        double swell = 0.6 * Angles.sin(9 * at.x() + 4 * at.y())
                + 0.4 * Angles.sin(11 * at.y() - 5 * at.x())
                + dice.range(-0.45, 0.45);
        boolean mayBeDark = space.cells().size() <= LARGEST_DARK_ROOM && space.kind() != Room.Kind.HALLWAY;
        return swell > 0.55 && theme.tone() == Theme.Tone.HUM
                ? Mood.BRIGHT
                : swell > -0.1 ? Mood.EVEN : swell > -0.45 || !mayBeDark ? Mood.DIM : Mood.DARK;
    }

    static void signDoorways(Draft draft, Draft.Space space, Prop sign) {
        for (Doorway doorway : draft.doorways()) {
            for (Rect cells : doorway.thresholds()) {
                if (draft.within(space, cells.corner())) {
                    draft.add(new Placement(
                            sign, cells.centre(), doorway.cells().centre().headingTo(cells.centre())));
                }
            }
        }
    }

    static void hang(Draft draft, Draft.Space space, RoomStyle decor, @Nullable Prop only, Mood mood, Dice dice) {
        Rect room = space.bounds();
        int spacing = decor.lampSpacing();
        int columns = Math.max(1, Math.round(room.width() / (float) spacing));
        int rows = Math.max(1, Math.round(room.height() / (float) spacing));
        List<Point> places = new ArrayList<>();
        for (Cell slot : new Rect(0, 0, columns, rows).cells()) {
            Point place = new Point(
                    room.x() + Math.round(2 * (slot.x() + 0.5) * room.width() / columns) / 2.0,
                    room.y() + Math.round(2 * (slot.y() + 0.5) * room.height() / rows) / 2.0);
            if (hasRoom(draft, space, place)) {
                places.add(place);
            }
        }
        for (Cell cell : space.cells().size() == room.area() && !places.isEmpty() ? List.<Cell>of() : space.cells()) {
            Point corner = new Point(cell.x() + 1, cell.y() + 1);
            if (farFromAll(places, corner, spacing * 0.9) && hasRoom(draft, space, corner)) {
                places.add(corner);
            }
        }
        for (int i = 0; i < places.size(); i++) {
            // Every other lamp works, or in a dim room every third.
            boolean dead = mood == Mood.DIM ? i % 3 != 0 : i % 2 == 1 && mood != Mood.BRIGHT && dice.chance(FAILING);
            Prop lamp = only != null ? only : dead ? decor.failingLamp() : decor.lamp();
            if (mood != Mood.DIM || !dead || (only == null && !lamp.equals(decor.lamp()))) {
                draft.add(new Placement(lamp, places.get(i), room.width() > room.height() ? 0 : 90));
            }
        }
    }

    private static boolean farFromAll(List<Point> places, Point point, double metres) {
        for (Point place : places) {
            if (place.distanceTo(point) < metres) {
                return false;
            }
        }
        return true;
    }

    private static boolean hasRoom(Draft draft, Draft.Space space, Point place) {
        return Rect.spanning(
                        new Point(place.x() - 0.7, place.y() - 0.7).cell(),
                        new Point(place.x() + 0.7, place.y() + 0.7).cell())
                .all(cell -> draft.within(space, cell));
    }
}
