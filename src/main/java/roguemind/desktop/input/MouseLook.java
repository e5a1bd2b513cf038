package roguemind.desktop.input;

import java.awt.Dimension;
import org.jspecify.annotations.Nullable;
import roguemind.core.geometry.Point;
import roguemind.front.input.Controls;

/**
 * Turns the pointer's motion into looking, and puts it back in the middle when it has strayed. It reads where the pointer is
 * now, and never where an event says that it was: on a busy machine events come late, and merge with the recentring's own.
 */
final class MouseLook {
    /** The system's pointer, measured from the middle of the window. */
    interface Device {
        /** Null if the system cannot say. */
        @Nullable
        Point where();

        void recentre();
    }

    /** One miss may be a busy machine. */
    private static final int MOST_MISSES = 3;

    private static final long LEAST_MILLIS_MISSING = 300;
    private static final long MISS_LASTS_MILLIS = 1000;

    /** One may be the hand going back by chance. */
    private static final int SUCCESSES_THAT_PROVE = 3;

    private static final double EDGE = 0.8;
    private static final Point MIDDLE = new Point(0, 0);

    private final Controls controls;
    private final Device device;
    private final Runnable cannotHold;

    /** Null until the pointer has been placed, so that its next position is not taken for a move. */
    private @Nullable Point last;

    private double lastStep;

    /** Under XWayland the first real motion may start from somewhere else than the pointer was said to be. */
    private boolean awaitingMotion;

    /** Where the pointer was before the latest recentring, until it is known whether that worked. */
    private @Nullable Point before;

    private int misses;
    private long missingSince;
    private long missedAt;

    /** Recentrings in a row that plainly worked. Once they are proof, they are never forgotten. */
    private int successes;

    private boolean free;

    MouseLook(Controls controls, Device device, Runnable cannotHold) {
        this.controls = controls;
        this.device = device;
        this.cannotHold = cannotHold;
    }

    /** Tries afresh, if it had let go. Under XWayland nothing holds the pointer until it has been moved once. */
    void takeHold() {
        free = false;
        misses = 0;
        lastStep = 0;
        last = null;
        awaitingMotion = true;
        recentre(device.where());
    }

    /** The pointer has come into the window, or the window has moved under it. */
    void forget() {
        last = null;
    }

    void moved(Dimension window, long millis) {
        expireMisses(millis);
        Point now = device.where();
        if (now == null) {
            return;
        }
        Point from = cameFrom(now, window, millis);
        if (last != null && !now.equals(from)) {
            if (!awaitingMotion) {
                controls.look(now.x() - from.x(), now.y() - from.y());
            }
            lastStep = now.distanceTo(from);
            awaitingMotion = false;
        }
        last = now;
        keepIn(now, window);
    }

    /** For a timer, because a pointer that is outside the window sends it nothing. */
    void check(Dimension window, long millis) {
        expireMisses(millis);
        Point now = device.where();
        if (now != null && !free) {
            if (last != null && !now.equals(last) && isInside(now, window)) {
                // Its event is late, and recentring would lose the motion.
                moved(window, millis);
                return;
            }
            if (now.equals(before) && strayed(now, window)) {
                miss(millis);
            }
            last = strayed(now, window) ? null : last;
            keepIn(now, window);
        }
    }

    /** The place that the latest motion began, which after a recentring depends on whether that worked. */
    private Point cameFrom(Point now, Dimension window, long millis) {
        Point seen = last == null ? now : last;
        Point old = before;
        if (old == null || old.distanceTo(MIDDLE) < stray(window) / 2 || (now.equals(seen) && isAtMiddle(now))) {
            return seen;
        }
        before = null;
        boolean reportedDone = seen.distanceTo(MIDDLE) < seen.distanceTo(old);
        if (now.distanceTo(MIDDLE) <= now.distanceTo(old)) {
            misses = 0;
            successes = Math.min(successes + 1, SUCCESSES_THAT_PROVE);
            return reportedDone ? seen : MIDDLE;
        }
        if (proven()) {
            return seen;
        }
        successes = 0;
        // XWayland reports a refused move as done, and the pointer then turns up a little way from where it was.
        // A steady flick brings it there too, but only after a step as long as this one would have to be.
        double little = stray(window) / 6;
        boolean stayed = reportedDone
                ? !now.equals(old) && Math.max(lastStep, now.distanceTo(old)) < little
                : seen.distanceTo(old) < little;
        if (stayed) {
            miss(millis);
        }
        return misses > 0 ? old : seen;
    }

    private boolean proven() {
        return successes == SUCCESSES_THAT_PROVE;
    }

    private void expireMisses(long millis) {
        misses = millis - missedAt > MISS_LASTS_MILLIS ? 0 : misses;
    }

    private void miss(long millis) {
        missingSince = misses++ == 0 ? millis : missingSince;
        missedAt = millis;
        if (!proven() && misses >= MOST_MISSES && millis - missingSince >= LEAST_MILLIS_MISSING) {
            letGo();
        }
    }

    /** Falls back on turning while the pointer is near an edge. */
    void letGo() {
        if (!free) {
            free = true;
            before = null;
            cannotHold.run();
        }
    }

    boolean hasLetGo() {
        return free;
    }

    private void keepIn(Point now, Dimension window) {
        if (free) {
            controls.turnSteadily(Math.abs(now.x()) > EDGE * window.width / 2 ? Math.signum(now.x()) : 0);
        } else if (strayed(now, window)) {
            recentre(now);
        }
    }

    private void recentre(@Nullable Point from) {
        before = from;
        device.recentre();
        last = last == null ? null : device.where();
        // On a busy machine the hand has gone on by the time that the pointer can be read again.
        Point now = last;
        if (now != null
                && from != null
                && !awaitingMotion
                && !isAtMiddle(now)
                && now.distanceTo(MIDDLE) < now.distanceTo(from)) {
            controls.look(now.x(), now.y());
        }
    }

    /** Scaled screens round the middle a pixel either way. */
    private static boolean isAtMiddle(Point at) {
        return at.distanceTo(MIDDLE) < 2;
    }

    private static boolean isInside(Point at, Dimension window) {
        return Math.abs(at.x()) < window.width / 2.0 && Math.abs(at.y()) < window.height / 2.0;
    }

    private static boolean strayed(Point at, Dimension window) {
        return at.distanceTo(MIDDLE) > stray(window);
    }

    private static double stray(Dimension window) {
        return Math.min(window.width, window.height) / 4.0;
    }
}
