package roguemind.packs;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Content;
import roguemind.content.RoomPlan;
import roguemind.core.BadInput;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.core.Seed;
import roguemind.game.Game;
import roguemind.world.setup.KnotChoice;
import roguemind.world.setup.Setup;

/** A run that starts in one of a pack's rooms, so that its author need not go looking. */
public final class RoomVisit {
    private static final int MOST_SEEDS = 60;

    private RoomVisit() {}

    /** The first lock is already open. The seed is changed if it has no place for the room. */
    public static Game of(String room, Setup like, Content content) {
        RoomPlan plan = content.plans().get(room.strip().toLowerCase(Locale.ROOT));
        Message refusal = Message.of("error.no-visit", room);
        // Best times are kept apart for runs with packs, so this head start cannot set an ordinary one.
        List<RoomPlan> ownPlans = content.with(List.of()).plans().all();
        BadInput.unless(!Lists.any(ownPlans, own -> own.id().equals(plan.id())), refusal);
        for (int number = 0; number < MOST_SEEDS; number++) {
            boolean asGiven = number == 0 && !like.seed().daily();
            Seed seed = asGiven ? like.seed() : new Seed(like.seed().text() + "-" + number);
            Setup setup = new Setup(seed, like.difficulty(), 1, like.floorSize())
                    .withOpening(Setup.Opening.SHORT)
                    .withKnots(KnotChoice.NONE)
                    .withConditions(like.conditions())
                    .withPacks(content.packs())
                    .withThemes(like.themes());
            Optional<Game> visit = playOpening(setup, content).visiting(plan);
            if (visit.isPresent()) {
                return visit.get();
            }
        }
        throw new BadInput(refusal);
    }

    private static Game playOpening(Setup setup, Content content) {
        Playthrough run = new Playthrough(content, setup, Style.SPRINTER, false);
        while (!run.over() && !run.game().world().opening().over()) {
            run.step();
        }
        return run.game();
    }
}
