package roguemind.generation;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roguemind.content.Prop;
import roguemind.content.RoomStyle;
import roguemind.core.Dice;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.maze.Placement;

/** Hangs a room's lamps on a grid, and adds more where the grid misses part of an irregular room. */
final class Lamps {
    private static final double FAILING = 0.16;

    private Lamps() {}

    static void hang(Draft draft, Draft.Space space, RoomStyle decor, @Nullable Prop only, Dice dice) {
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
            // Every other lamp always works, so that no room is dark.
            Prop lamp =
                    only != null ? only : i % 2 == 1 && dice.chance(2 * FAILING) ? decor.failingLamp() : decor.lamp();
            draft.add(new Placement(lamp, places.get(i), room.width() > room.height() ? 0 : 90));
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
