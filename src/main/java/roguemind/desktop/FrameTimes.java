package roguemind.desktop;

import java.util.Locale;
import java.util.concurrent.TimeUnit;
import roguemind.core.Size;

/** The line of figures that F3 shows, summed over half a second at a time. */
final class FrameTimes {
    private static final long SPELL_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private volatile boolean shown;
    private String line = "...";
    private long since = System.nanoTime();
    private int frames;
    private double drawing;
    private double working;
    private double worst;

    /** Any thread may call it. */
    synchronized void toggle() {
        shown = !shown;
    }

    boolean shown() {
        return shown;
    }

    String line() {
        return line;
    }

    void frame(Size size, double drawMillis, double workMillis) {
        frames++;
        drawing += drawMillis;
        working += workMillis;
        worst = Math.max(worst, workMillis);
        long elapsed = System.nanoTime() - since;
        if (elapsed >= SPELL_NANOS) {
            line = shown
                    ? String.format(
                            Locale.ROOT,
                            "%s %.0f fps  draw %.1f  all %.1f  worst %.1f ms",
                            size,
                            frames * 1e9 / elapsed,
                            drawing / frames,
                            working / frames,
                            worst)
                    : "...";
            since += elapsed;
            frames = 0;
            drawing = 0;
            working = 0;
            worst = 0;
        }
    }
}
