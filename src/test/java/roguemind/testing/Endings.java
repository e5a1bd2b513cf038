package roguemind.testing;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import roguemind.content.Difficulty;
import roguemind.content.Note;
import roguemind.game.Game;
import roguemind.game.Snapshot;
import roguemind.story.Ending;
import roguemind.story.EndingProgress;
import roguemind.story.Past;
import roguemind.world.WorldState;
import roguemind.world.state.Journal;
import roguemind.world.state.Memories;
import roguemind.world.state.Outcome;

/** Runs that have just ended. */
public final class Endings {
    private static final Game BEGUN = new Game(Plays.setup("ending", Difficulty.NORMAL, 1, 64), Plays.CONTENT);

    private Endings() {}

    public static Game of(Ending ending) {
        return switch (ending) {
            case LOST -> after(Outcome.LOST, 7, 0, 0, Past.NONE);
            case STRANGER -> after(Outcome.ESCAPED, 1, 0, 0, Past.NONE);
            case FRAYED -> after(Outcome.ESCAPED, 5, 0, 0, Past.NONE);
            case WHOLE -> after(Outcome.ESCAPED, 7, 0, 0, Past.NONE);
            case HOME -> after(Outcome.ESCAPED, 7, 3, 9, Past.NONE);
        };
    }

    public static Game after(Outcome outcome, int held, int recovered, int notes, Past past) {
        WorldState state = BEGUN.snapshot().world();
        List<String> all = state.memories().held();
        state = Copies.with(
                state,
                "memories",
                new Memories(
                        all.subList(0, held),
                        all.subList(held, all.size()).stream()
                                .map(id -> new Memories.Lost(
                                        id, BEGUN.world().player().place(), 0))
                                .toList(),
                        all.subList(0, recovered),
                        Optional.empty(),
                        state.memories().bonds(),
                        false));
        state = Copies.with(
                state,
                "journal",
                Copies.with(
                        Journal.EMPTY,
                        "read",
                        Plays.CONTENT.notes().all().stream()
                                .limit(notes)
                                .map(Note::id)
                                .toList()));
        return new Game(new Snapshot(Copies.with(state, "outcome", outcome), Map.of(Past.NAME, past)), Plays.CONTENT);
    }

    public static EndingProgress progress(Game game) {
        return game.story().ending().orElseThrow();
    }
}
