package roguemind.story;

import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.state.Outcome;

/** The pages after a run has ended. Turning them changes nothing in the run. */
public final class EndingProgress {
    public static final int STORY_PAGES = 3;

    /** So that the press which opened the door does not also skip the first page. */
    private static final int LEAST_TICKS_ON_PAGE = Ticks.of(1);

    private static final int DAWN_TICKS = Ticks.of(1.8);

    private int page;
    private int ticksOnPage;

    /** From 0. A lost run has one page of story. */
    public int page() {
        return page;
    }

    public int ticksOnPage() {
        return ticksOnPage;
    }

    /** How far the great door's light has spread, from 0 to 1, before the first page of an escape. */
    public double dawn() {
        return page > 0 ? 1 : Numbers.ramp(ticksOnPage, 0, DAWN_TICKS);
    }

    /** Whether the story has been told, and the last screen is up. */
    public boolean lastScreen() {
        return page == STORY_PAGES;
    }

    /** Whether the last screen has been up long enough for a press to be meant for it. */
    public boolean finished() {
        return lastScreen() && ticksOnPage >= LEAST_TICKS_ON_PAGE;
    }

    void tick(Outcome outcome, Command command) {
        ticksOnPage++;
        if (command.has(Action.INTERACT)
                && ticksOnPage >= LEAST_TICKS_ON_PAGE + (page == 0 ? DAWN_TICKS : 0)
                && !lastScreen()) {
            page = outcome == Outcome.LOST ? STORY_PAGES : page + 1;
            ticksOnPage = 0;
        }
    }
}
