package roguemind.desktop.display;

import roguemind.core.Background;
import roguemind.core.Ticks;
import roguemind.front.platform.FrameRate;
import roguemind.front.platform.Frames;
import roguemind.front.platform.TickClock;

/** The thread that calls for each frame when it is due. */
public final class FrameThread {
    private final Thread thread;
    private volatile boolean running = true;

    public FrameThread(Frames frames, ScreenPanel panel) {
        thread = Background.start("game", () -> run(frames, new FrameRate(panel.hertz(), frames.mostFrames())));
    }

    private void run(Frames frames, FrameRate rate) {
        TickClock clock = new TickClock(TickClock.SYSTEM);
        for (int ticks = clock.awaitFrame(rate.hertz()); running; ticks = clock.awaitFrame(rate.hertz())) {
            long start = System.nanoTime();
            // With a frame for each tick, there is nothing between them, and no reason to be a tick behind.
            frames.frame(ticks, rate.hertz() == Ticks.PER_SECOND ? null : clock);
            rate.frame((System.nanoTime() - start) / 1e6);
        }
    }

    /** Returns once the last frame is on the screen. */
    public void stop() {
        running = false;
        try {
            thread.join(1000);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
