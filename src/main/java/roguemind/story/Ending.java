package roguemind.story;

import roguemind.world.WorldView;
import roguemind.world.state.Memories;
import roguemind.world.state.Outcome;

/** Who wakes up, which the memories decide. */
public enum Ending {
    LOST,
    /** Too few are left to know Jo by. */
    STRANGER,
    /** Some are gone. */
    FRAYED,
    WHOLE,
    /** The last ending, for someone who has gone back for what they lost, and has read the story. */
    HOME;

    public static final int RECOVERED_FOR_HOME = 3;
    public static final int NOTES_FOR_HOME = 9;
    private static final int ENOUGH_TO_KNOW_HER = 3;

    /** Of a run that has ended. Notes count from every run. */
    static Ending of(WorldView world, Past past) {
        Memories memories = world.memories();
        if (world.outcome() == Outcome.LOST) {
            return LOST;
        }
        if (!memories.lost().isEmpty()) {
            return memories.held().size() < ENOUGH_TO_KNOW_HER ? STRANGER : FRAYED;
        }
        return memories.recovered().size() >= RECOVERED_FOR_HOME
                        && past.found().notes().size() >= NOTES_FOR_HOME
                ? HOME
                : WHOLE;
    }
}
