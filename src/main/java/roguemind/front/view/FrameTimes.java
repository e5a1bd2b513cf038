package roguemind.front.view;

import java.util.concurrent.TimeUnit;
import roguemind.content.words.Words;
import roguemind.core.Message;
import roguemind.core.Size;

/** The line of figures that F3 shows, summed over half a second at a time. */
public final class FrameTimes {
    private static final long SPELL_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private volatile boolean shown;
    private String line = "...";
    private long since = System.nanoTime();
    private int frames;
    private double drawing;
    private double working;
    private double worst;

    /** Any thread may call it. */
    public synchronized void toggle() {
        shown = !shown;
    }

    boolean shown() {
        return shown;
    }

    String line() {
        return line;
    }

    void frame(Size size, double drawMillis, double workMillis, Words words) {
        frames++;
        drawing += drawMillis;
        working += workMillis;
        worst = Math.max(worst, workMillis);
        long elapsed = System.nanoTime() - since;
        if (elapsed >= SPELL_NANOS) {
            long rate = Math.round(frames * 1e9 / elapsed);
            Message figures = Message.of(
                    "hud.frame-times", size, rate, tenths(drawing / frames), tenths(working / frames), tenths(worst));
            line = shown ? words.say(figures) : "...";
            since += elapsed;
            frames = 0;
            drawing = 0;
            working = 0;
            worst = 0;
        }
    }

    private static double tenths(double millis) {
        return Math.round(millis * 10) / 10.0;
    }
}
