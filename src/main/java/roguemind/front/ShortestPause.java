package roguemind.front;

import org.jspecify.annotations.Nullable;
import roguemind.front.platform.Timers;

/** Keeps the pause menu up for half a second, because its dark shade would flash if the pause key were tapped. */
final class ShortestPause {
    private static final int MILLIS = 500;

    private final Timers timers;
    private int running;
    private @Nullable Runnable waiting;

    ShortestPause(Timers timers) {
        this.timers = timers;
    }

    void begin() {
        running++;
        timers.later(MILLIS, this::timeUp);
    }

    /** Resumes now, or as soon as the pause has lasted long enough. */
    void end(Runnable resume) {
        if (running > 0) {
            waiting = resume;
        } else {
            resume.run();
        }
    }

    /** Drops a resume that is waiting, as when the player has gone on to another page. */
    void stayPaused() {
        waiting = null;
    }

    private void timeUp() {
        Runnable resume = waiting;
        if (--running == 0 && resume != null) {
            waiting = null;
            resume.run();
        }
    }
}
