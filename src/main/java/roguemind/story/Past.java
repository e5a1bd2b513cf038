package roguemind.story;

import java.util.List;
import java.util.Optional;
import roguemind.content.Condition;
import roguemind.core.IfAbsent;
import roguemind.core.Lists;
import roguemind.world.setup.Setup;
import roguemind.world.state.OpeningProgress;
import roguemind.world.state.Outcome;

/** What a player brings to a run from earlier ones. It changes what they are told and shown, and nothing that decides a run.
 *
 * @param lessons those that they have been given, or did not need
 * @param returning whether they have finished an opening before
 * @param wins a mark for each of their first wins, so that one which is stored twice counts once
 */
public record Past(
        List<String> lessons,
        boolean returning,

        @IfAbsent("{notes: [], memories: [], knots: [], greatRooms: [], endings: []}")
        Discoveries found,

        @IfAbsent("[]") List<String> wins,
        @IfAbsent("[]") Optional<LastRun> lastRun) {
    public static final String NAME = "past";
    public static final Past NONE = new Past(List.of(), false);

    /** The most wins that are stored, which is more than any condition needs to unlock. */
    private static final int MOST_WINS = 20;

    public Past(List<String> lessons, boolean returning) {
        this(lessons, returning, Discoveries.NONE, List.of(), Optional.empty());
    }

    /** Merges this past with a later one. */
    public Past and(Past other) {
        return new Past(
                Lists.union(lessons, other.lessons),
                returning || other.returning,
                found.and(other.found),
                Lists.union(wins, other.wins).stream().limit(MOST_WINS).toList(),
                other.lastRun.or(() -> lastRun));
    }

    /** The past to store. A run in progress leaves out its stale {@code lastRun}, which must not replace a newer one. */
    public Past after(OpeningProgress opening, Outcome outcome) {
        return new Past(
                lessons, returning || opening.over(), found, wins, lastRun.filter(run -> outcome != Outcome.PLAYING));
    }

    /** The opening to give the player, if they have not asked for either. */
    public Setup.Opening opening() {
        return returning ? Setup.Opening.SHORT : Setup.Opening.FULL;
    }

    public boolean unlocked(Condition condition) {
        return wins.size() >= condition.winsNeeded();
    }
}
