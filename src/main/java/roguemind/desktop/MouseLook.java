package roguemind.desktop;

import java.awt.Dimension;

/**
 * Turns pointer positions, measured from the middle of the window, into looking. Recentring on every event loses motion,
 * so it takes the difference between events, and recentres only when the pointer has strayed.
 */
final class MouseLook {
    private static final long RECENTRE_TIMEOUT_MILLIS = 250;
    /** On a slow machine the first request can take longer than the timeout, and a busy one can lose its event. */
    private static final int MOST_MISSES = 3;

    private static final double EDGE = 0.8;

    private final Controls controls;
    private final Runnable recentre;
    private final Runnable cannotRecentre;
    private boolean placed;
    private int lastX;
    private int lastY;
    private boolean recentring;
    private long askedAt;
    private boolean worked;
    private int misses;

    MouseLook(Controls controls, Runnable recentre, Runnable cannotRecentre) {
        this.controls = controls;
        this.recentre = recentre;
        this.cannotRecentre = cannotRecentre;
    }

    /** The next position is where the pointer is, and not a move. */
    void forget() {
        placed = false;
        recentring = false;
    }

    void moved(int x, int y, Dimension window, long millis) {
        // The first event that lands much nearer the middle is the recentring itself.
        boolean jumped = recentring
                && Math.hypot(x, y) < Math.hypot(lastX, lastY)
                && Math.hypot(x, y) < Math.hypot(x - lastX, y - lastY);
        if (jumped) {
            recentring = false;
            worked = true;
        } else if (placed) {
            controls.look(x - lastX, y - lastY);
        }
        placed = true;
        lastX = x;
        lastY = y;
        if (recentring && millis - askedAt > RECENTRE_TIMEOUT_MILLIS) {
            recentring = false;
            // Where it has worked before, one that went missing is only asked for again.
            if (!worked && ++misses == MOST_MISSES) {
                cannotRecentre.run();
            }
        }
        if (misses == MOST_MISSES) {
            controls.turnSteadily(Math.abs(x) > EDGE * window.width / 2 ? Math.signum((double) x) : 0);
        } else if (!recentring && Math.hypot(x, y) > Math.min(window.width, window.height) / 4.0) {
            recentring = true;
            askedAt = millis;
            recentre.run();
        }
    }
}
