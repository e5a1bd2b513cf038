import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.DoubleStream;
import roguemind.content.Content;
import roguemind.core.Size;
import roguemind.core.Ticks;
import roguemind.desktop.Desktop;
import roguemind.desktop.ReplayWindow;
import roguemind.game.Game;
import roguemind.save.replay.Recording;
import roguemind.story.CaptionStyle;
import roguemind.world.Command;

/** Plays a recording in a window at its own speed, and prints the CPU time of its frames, and of their ticks alone. */
public final class FrameCost {
    private FrameCost() {}

    /** It is given the recording, and the most seconds of it to play. */
    public static void main(String[] args) {
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long nanos = 0;
        long bytes = 0;
        int ticks = 0;
        DoubleStream.Builder frames = DoubleStream.builder();
        try (Recording recording = Recording.read(Path.of(args[0]), Content.standard())) {
            Game game = recording.game();
            ReplayWindow window = new Desktop(Content::standard)
                    .replayWindow(
                            game,
                            new Size(1280, 720),
                            CaptionStyle.MARKS,
                            Content.standard().words());
            for (; ticks < Ticks.of(Integer.parseInt(args[1])) && !recording.finished(); ticks++) {
                Command command = recording.next();
                bytes -= thread.getCurrentThreadAllocatedBytes();
                long start = thread.getCurrentThreadCpuTime();
                game.tick(command);
                nanos += thread.getCurrentThreadCpuTime() - start;
                bytes += thread.getCurrentThreadAllocatedBytes();
                window.show();
                if (ticks >= Ticks.of(5)) {
                    frames.add((thread.getCurrentThreadCpuTime() - start) / 1e6);
                }
            }
        }
        System.out.printf(
                Locale.ROOT,
                "a tick in a window, over %d s: %.3f ms of CPU, %.1f KB of garbage%n",
                ticks / Ticks.PER_SECOND,
                nanos / 1e6 / ticks,
                bytes / 1024.0 / ticks);
        double[] millis = frames.build().sorted().toArray();
        System.out.printf(
                Locale.ROOT,
                "a frame after the first 5 s: p50 %.1f ms, p99 %.1f, longest %.0f; %d of %d over 16 ms%n",
                millis[millis.length / 2],
                millis[millis.length * 99 / 100],
                millis[millis.length - 1],
                Arrays.stream(millis).filter(each -> each > 16).count(),
                millis.length);
        System.exit(0);
    }
}
