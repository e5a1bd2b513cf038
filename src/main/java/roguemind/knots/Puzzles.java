package roguemind.knots;

import java.util.List;
import roguemind.content.Content;
import roguemind.content.KnotKind;
import roguemind.content.RoomPlan;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.world.setup.Setup;

/** The list of kinds. A new one needs a line in each switch. */
public final class Puzzles {
    private Puzzles() {}

    /** One for each of a run's knots. */
    public static List<RoomPlan> halls(Setup setup, Content content) {
        Dice dice = setup.dice("halls");
        return Lists.map(
                setup.knotKinds(), kind -> hall(kind, content, dice.fork()).plan(kind));
    }

    private static Hall hall(KnotKind kind, Content content, Dice dice) {
        return switch (kind) {
            case SHY_DOOR -> ShyDoor.hall(content, dice);
            case LONG_CORRIDOR -> LongCorridor.hall(content, dice);
            case SAME_ROOM -> SameRoom.hall(content, dice);
            case CHAIRS -> Chairs.hall(content, dice);
            case MAP_DOOR -> MapDoor.hall(content, dice);
            case REFLECTION -> Reflection.hall(content, dice);
            case OLD_PRINT -> OldPrint.hall(content, dice);
            case SMALL_DOOR -> SmallDoor.hall(content, dice);
        };
    }

    static Puzzle of(PuzzleContext context) {
        return switch (context.knot().kind()) {
            case SHY_DOOR -> new ShyDoor(context);
            case LONG_CORRIDOR -> new LongCorridor(context);
            case SAME_ROOM -> new SameRoom(context);
            case CHAIRS -> new Chairs(context);
            case MAP_DOOR -> new MapDoor(context);
            case REFLECTION -> new Reflection(context);
            case OLD_PRINT -> new OldPrint(context);
            case SMALL_DOOR -> new SmallDoor(context);
        };
    }
}
