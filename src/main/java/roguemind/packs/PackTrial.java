package roguemind.packs;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import roguemind.content.Content;
import roguemind.content.Pack;
import roguemind.content.RoomPlan;
import roguemind.content.Theme;
import roguemind.content.syntax.ContentSection;
import roguemind.content.syntax.Mistakes;
import roguemind.core.Dice;
import roguemind.core.geometry.Rect;
import roguemind.generation.Brief;
import roguemind.generation.Builder;
import roguemind.generation.Features;
import roguemind.generation.Leads;
import roguemind.generation.stages.Watcher;
import roguemind.maze.FloorLayout;
import roguemind.maze.LeafSector;
import roguemind.world.setup.Setup;

/** Builds with a pack, to find what its files alone do not show. */
final class PackTrial {
    private static final int FLOORS = 4;
    private static final int TRIES_FOR_A_ROOM = 12;
    private static final int TRIES_ON_A_FLOOR = 6;
    private static final Rect GROUND = new Rect(1, 1, Setup.SMALLEST_FLOOR - 2, Setup.SMALLEST_FLOOR - 2);

    private final Pack pack;
    private final Content content;
    private final Mistakes mistakes;
    private final Dice dice = new Dice(0);

    PackTrial(Pack pack, Content content, Mistakes mistakes) {
        this.pack = pack;
        this.content = content;
        this.mistakes = mistakes;
    }

    /** A theme that cannot fill a floor would leave a run with no building. */
    void tryThemes() {
        for (ContentSection entry : pack.entries("theme")) {
            Theme theme = content.themes().get(entry.id());
            if (IntStream.range(0, FLOORS)
                    .anyMatch(unused -> floor(theme, GROUND).isEmpty())) {
                mistakes.add(entry.mistake(
                        "floors cannot be built in this theme: give its architect numbers nearer to the game's own"));
            }
        }
    }

    /** A room that fits nowhere does no harm, but its author would look for it in vain. */
    void tryRooms() {
        Rect ground = new Rect(1, 1, Setup.USUAL_FLOOR - 2, Setup.USUAL_FLOOR - 2);
        for (ContentSection entry : pack.entries("room")) {
            RoomPlan plan = content.plans().get(entry.id());
            Theme theme = (plan.themes().isEmpty() ? content.themes().all() : plan.themes()).get(0);
            Features features = new Features(content, theme, 1, Leads.NONE, dice);
            if (plan.role() != RoomPlan.Role.KEY
                    && IntStream.range(0, TRIES_FOR_A_ROOM)
                            .noneMatch(unused -> floor(theme, ground)
                                    .filter(layout -> IntStream.range(0, TRIES_ON_A_FLOOR)
                                            .anyMatch(again -> features.place(
                                                            layout, plan, ground.centre(), leaf -> false)
                                                    .isPresent()))
                                    .isPresent())) {
                mistakes.add(
                        entry.mistake(
                                "this room is never built, because no doorway can be cut into it: leave stretches of its wall clear"));
            }
        }
    }

    private Optional<FloorLayout> floor(Theme theme, Rect ground) {
        FloorLayout solid = new FloorLayout(LeafSector.solid(ground, theme), List.of());
        return new Builder(content, dice, Watcher.NOBODY).rebuild(solid, new Brief(ground, theme, 1, Leads.NONE));
    }
}
