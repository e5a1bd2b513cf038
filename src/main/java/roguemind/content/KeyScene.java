package roguemind.content;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import roguemind.content.syntax.ContentLine;
import roguemind.content.syntax.ContentSection;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;

/**
 * A moment with Jo, in a key's room. Places are in metres from the room's top left corner. It goes through phases: for each step one in which it is asked for and
 * one in which it is being done, and then the end.
 *
 * @param standsOn the height of her feet
 * @param darkness how dark the room is until the end, from 0 to 1
 */
public record KeyScene(
        String id,
        RoomPlan room,
        Pose jo,
        Stance stance,
        double standsOn,
        double darkness,
        List<Step> steps,
        List<Piece> pieces) {
    /** How Jo holds herself. */
    public enum Stance {
        /** On her feet, with her hands at work in front of her. */
        BUSY,
        REACHING,
        SEATED
    }

    /** What the player does. */
    public enum Verb {
        /** Presses {@code interact} at a place, and stays by it. */
        TOUCH,
        /** Shuts their eyes near it. */
        WISH
    }

    public record Step(Verb verb, Point at, double height, int ticks, Sound sound) {}

    /** A prop that is there from one phase to another. One with no place is in the player's hand. */
    public record Piece(Prop prop, Optional<Pose> pose, double height, int first, int last) {}

    public int lastPhase() {
        return 2 * steps.size();
    }

    static KeyScene read(ContentSection entry, Content content) {
        RoomPlan room = entry.one("room").pick(0, content.plans());
        ContentLine jo = entry.one("jo");
        List<Step> steps = Lists.map(
                entry.all("step"),
                line -> new Step(
                        line.choice(0, Verb.class),
                        point(line, 1, room),
                        line.number(3, 0, 3),
                        Ticks.of(line.number(4, 0, 10)),
                        line.choice(5, Sound.class)));
        List<Piece> pieces = new ArrayList<>();
        for (ContentLine line : entry.all("show")) {
            pieces.add(new Piece(
                    line.pick(0, content.props()),
                    Optional.of(new Pose(point(line, 3, room), line.number(6, 0, 360))),
                    line.number(5, 0, 3),
                    line.whole(1, 0, 2 * steps.size()),
                    line.whole(2, 0, 2 * steps.size())));
        }
        for (ContentLine line : entry.all("hand")) {
            pieces.add(new Piece(
                    line.pick(0, content.props()),
                    Optional.empty(),
                    0,
                    line.whole(1, 0, 2 * steps.size()),
                    line.whole(2, 0, 2 * steps.size())));
        }
        return new KeyScene(
                entry.id(),
                room,
                new Pose(point(jo, 1, room), jo.number(4, 0, 360)),
                jo.choice(0, Stance.class),
                jo.number(3, 0, 1),
                entry.orElse("darkness", 0.0, line -> line.number(0, 0, 1)),
                steps,
                List.copyOf(pieces));
    }

    private static Point point(ContentLine line, int index, RoomPlan room) {
        return new Point(line.number(index, 0, room.width()), line.number(index + 1, 0, room.height()));
    }
}
