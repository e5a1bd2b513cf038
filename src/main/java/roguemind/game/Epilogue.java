package roguemind.game;

import roguemind.core.Ticks;

/** The pages after a run has ended. Turning them changes nothing in the run. */
public final class Epilogue {
    public static final int STORY_PAGES = 3;

    /** So that the press which opened the door does not also skip the first page. */
    private static final int LEAST_TICKS_ON_PAGE = Ticks.of(1);

    private int page;
    private int ticksOnPage;

    /** From 0. A lost run has one page of story. */
    public int page() {
        return page;
    }

    public int ticksOnPage() {
        return ticksOnPage;
    }

    /** Whether the story has been told, and the last screen is up. */
    public boolean lastScreen() {
        return page == STORY_PAGES;
    }

    void tick(Game game, Command command) {
        ticksOnPage++;
        if (command.has(Action.INTERACT) && ticksOnPage >= LEAST_TICKS_ON_PAGE && !lastScreen()) {
            page = game.outcome() == Outcome.LOST ? STORY_PAGES : page + 1;
            ticksOnPage = 0;
        }
    }
}
