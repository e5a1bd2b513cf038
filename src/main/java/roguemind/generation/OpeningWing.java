package roguemind.generation;

import java.util.List;
import java.util.stream.Stream;
import roguemind.content.Content;
import roguemind.content.RoomPlan;
import roguemind.content.Theme;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Orientation;
import roguemind.core.geometry.Rect;
import roguemind.maze.FloorLayout;

/**
 * The authored rooms where a run begins, laid on the floor as one piece.
 *
 * <pre>
 *          +-------+
 *          | start |
 *    +-----+--+----+-----------+
 *    |        |first   second  |     The first room's leaf is mostly solid until it is
 *    |        +----+--------  -+     forgotten. Then all of it is a hall, with ways out
 *    |  (hall)     |   third   |     through two galleries, whose windows look into the
 *    +---+-----+---+  ------+--+     creature's den.
 *    |gal= den =gal| fourth |
 *    +-  +-   -+  -+--------+
 * </pre>
 */
public record OpeningWing(Cell corner, Orientation way) {
    static final int WIDTH = 27;
    static final int HEIGHT = 32;

    /** A room of the wing: its plan, and where that lies in the picture above. */
    public enum Part {
        START("start", 6, 0),
        FIRST("first-room", 0, 10),
        HALL("first-room-again", 0, 10),
        SECOND("second-room", 16, 10),
        THIRD("third-room", 16, 18),
        FOURTH("fourth-room", 16, 23),
        WEST_GALLERY("west-gallery", 0, 23),
        DEN("den", 5, 23),
        EAST_GALLERY("east-gallery", 11, 23);

        private final String plan;
        private final int x;
        private final int y;

        Part(String plan, int x, int y) {
            this.plan = plan;
            this.x = x;
            this.y = y;
        }
    }

    public Rect area() {
        return way.cover(corner, WIDTH, HEIGHT);
    }

    public LaidPlan room(Part part, Content content) {
        RoomPlan plan = content.plans().get(part.plan);
        return new LaidPlan(
                plan,
                way.lay(new Rect(part.x, part.y, plan.width(), plan.height()), area())
                        .corner(),
                way);
    }

    /** The rooms as they stand after the opening, which is how the floor is checked. */
    List<LaidPlan> opened(Content content) {
        return Stream.of(Part.values())
                .filter(part -> part != Part.FIRST)
                .map(part -> room(part, content))
                .toList();
    }

    /** The layout with the first room, or the hall, in its leaf. Both are authored, so this cannot fail. */
    public FloorLayout with(Part part, FloorLayout layout, Theme theme, Content content) {
        LaidPlan room = room(part, content);
        return layout.altered(room.leaf(theme))
                .without(doorway -> doorway.borders(room.area()))
                .plus(room.doorways());
    }
}
