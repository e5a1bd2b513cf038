package roguemind.front.platform;

import java.util.OptionalInt;
import roguemind.core.Ticks;

/** Picks how many frames to draw a second: as many as the screen shows, or a whole fraction of that while frames are late. */
public final class FrameRate {
    private static final int MOST = 240;

    /** Of a frame's time. The rest is for the other threads, and for the odd slow frame. */
    private static final double MOST_BUSY = 0.75;

    private static final double ROOMY = 0.45;

    /** One slow second may be the compiler warming up, or another program. */
    private static final int LATE_SECONDS = 2;

    private final int wanted;
    private int divisor = 1;
    private int patience = 2;
    private int lateSeconds;
    private int roomySeconds;
    private int frames;
    private double working;

    /** {@code screenHertz} is 0 if it is not known, and then a cap is taken at its word. */
    public FrameRate(int screenHertz, OptionalInt cap) {
        int screen = screenHertz > 0 ? screenHertz : cap.orElse(Ticks.PER_SECOND);
        int most = Math.min(Math.min(screen, MOST), cap.orElse(MOST));
        // Many screens say 59.
        wanted = Math.abs(most - Ticks.PER_SECOND) <= 2 ? Ticks.PER_SECOND : most;
    }

    /** It never falls back below the ticks' own rate. From there on, the resolution does. */
    public int hertz() {
        return hertz(divisor);
    }

    private int hertz(int by) {
        return Math.max(wanted / by, Math.min(wanted, Ticks.PER_SECOND));
    }

    /** Takes the milliseconds spent on all of a frame's work. */
    public void frame(double workMillis) {
        working += workMillis;
        if (++frames < hertz() && working < 1000) {
            return;
        }
        double seconds = working / 1000 / frames;
        lateSeconds = seconds * hertz() > MOST_BUSY ? lateSeconds + 1 : 0;
        roomySeconds = divisor > 1 && seconds * hertz(divisor - 1) < ROOMY ? roomySeconds + 1 : 0;
        if (lateSeconds >= LATE_SECONDS && hertz() > Ticks.PER_SECOND) {
            divisor++;
            patience *= 2;
            lateSeconds = 0;
        } else if (roomySeconds >= patience) {
            divisor--;
            roomySeconds = 0;
        }
        frames = 0;
        working = 0;
    }
}
