package roguemind.save;

import java.util.Map;
import java.util.TreeMap;
import roguemind.game.Snapshot;
import roguemind.story.Past;
import roguemind.world.SavedParts;
import roguemind.world.WorldState;
import roguemind.world.WorldView;
import roguemind.world.setup.Setup;
import roguemind.world.state.OpeningProgress;
import roguemind.world.state.Outcome;

/** What outlasts a run: the best time for each kind of run, in ticks, and the player's past. */
public record PlayerRecords(Map<String, Integer> bestTicks, Past past) {
    public static final PlayerRecords NONE = new PlayerRecords(Map.of(), Past.NONE);

    /** It ends the name of each best time that was set under the present rules, which are not compared with earlier ones. */
    public static final String PRESENT_RULES = ", rules 0.2";

    public static PlayerRecords of(Snapshot run) {
        WorldState world = run.world();
        return of(
                world.setup(),
                world.outcome(),
                world.tick(),
                world.opening(),
                SavedParts.of(run.parts()).get(Past.NAME, Past.class, Past.NONE));
    }

    public static PlayerRecords of(WorldView world, Past past) {
        return of(world.setup(), world.outcome(), world.tick(), world.opening(), past);
    }

    private static PlayerRecords of(Setup setup, Outcome outcome, int tick, OpeningProgress opening, Past past) {
        return new PlayerRecords(
                outcome == Outcome.ESCAPED && setup.forgotten().isEmpty()
                        ? Map.of(setup.kind().key() + PRESENT_RULES, opening.ticksSince(tick))
                        : Map.of(),
                past.after(opening, outcome));
    }

    public PlayerRecords and(PlayerRecords other) {
        Map<String, Integer> best = new TreeMap<>(bestTicks);
        other.bestTicks.forEach((kind, ticks) -> best.merge(kind, ticks, Math::min));
        return new PlayerRecords(best, past.and(other.past));
    }
}
