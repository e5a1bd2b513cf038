package roguemind.packs;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Content;
import roguemind.content.RoomPlan;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.core.Seed;
import roguemind.game.Game;
import roguemind.world.KnotChoice;
import roguemind.world.Setup;

/** A run that starts in one of a pack's rooms, so that its author need not go looking. */
public final class RoomVisit {
    private static final int MOST_SEEDS = 60;

    private RoomVisit() {}

    /** The first lock is opened for them. The seed is changed if it has no place for the room. */
    public static Game of(String room, Setup like, Content content) {
        RoomPlan plan = content.plans().get(room.strip().toLowerCase(Locale.ROOT));
        Message refusal = Message.of("error.no-visit", room);
        // Best times are kept apart for runs with packs, so this head start cannot set an ordinary one.
        BadInput.unless(
                content.with(List.of())
                        .plans()
                        .where(own -> own.id().equals(plan.id()))
                        .isEmpty(),
                refusal);
        return IntStream.range(0, MOST_SEEDS)
                .mapToObj(number -> new Setup(
                        number == 0 && !like.seed().daily()
                                ? like.seed()
                                : new Seed(like.seed().text() + "-" + number),
                        like.difficulty(),
                        1,
                        like.floorSize(),
                        Setup.Opening.SHORT,
                        KnotChoice.NONE,
                        like.conditions(),
                        content.packs()))
                .map(setup -> opened(setup, content).visiting(plan))
                .filter(Optional::isPresent)
                .findFirst()
                .flatMap(found -> found)
                .orElseThrow(() -> new BadInput(refusal));
    }

    private static Game opened(Setup setup, Content content) {
        Playthrough run = new Playthrough(content, setup, Style.SPRINTER, false);
        while (!run.over() && !run.game().world().opening().over()) {
            run.step();
        }
        return run.game();
    }
}
