package roguemind.cli;

import com.google.gson.JsonObject;
import com.sun.management.ThreadMXBean;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.function.Consumer;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import roguemind.content.Content;
import roguemind.content.Difficulty;
import roguemind.core.BadInput;
import roguemind.core.Seed;
import roguemind.core.Size;
import roguemind.desktop.display.SystemFonts;
import roguemind.game.Game;
import roguemind.render.Renderer;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.render.texture.Textures;
import roguemind.world.Setup;

/** Times the renderer. */
@CommandLine.Command(
        name = "bench",
        description = "Times the renderer over a fixed walk through every theme.",
        sortOptions = false)
final class BenchCommand implements Runnable {
    private static final int WARM_UP_FRAMES = 3000;
    private static final int MOST_FRAMES = 1_000_000;
    private static final int MOST_THREADS = 16;
    private static final int MOST_PIXELS = 4096 * 2304;

    @Mixin
    BuildingOptions building = new BuildingOptions();

    @Option(names = "--resolution", paramLabel = "WxH", description = "Default: 480x270.")
    Size resolution = Picture.USUAL;

    @Option(names = "--frames", paramLabel = "N", description = "Default: 3000.")
    int frames = 3000;

    @Option(names = "--threads", paramLabel = "N", description = "Default: 1.")
    int threads = 1;

    private final PrintWriter out;
    private int timed;
    private long allocated;
    private final Content own;

    BenchCommand(Content own, PrintWriter out) {
        this.own = own;

        this.out = out;
    }

    @Override
    public void run() {
        BadInput.unless(
                frames >= 1 && frames <= MOST_FRAMES, "--frames must be from 1 to " + MOST_FRAMES + ", not " + frames);
        BadInput.unless(
                threads >= 1 && threads <= MOST_THREADS,
                "--threads must be from 1 to " + MOST_THREADS + ", not " + threads);
        BadInput.unless(
                resolution.width() * resolution.height() <= MOST_PIXELS,
                "--resolution can have at most the pixels of 4096x2304");
        building.seed = building.seed == null ? new Seed("bench") : building.seed;
        Content content = building.packs.content(own);
        Setup setup = building.setup(Difficulty.CALM, 1).withPacks(content.packs());
        BenchWalk walk = new BenchWalk(content, setup);
        Textures textures = new Textures(content);
        textures.prepareAll();
        long[] nanos = new long[frames];
        ThreadMXBean meter = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (Renderer renderer = new Renderer(
                new Picture(resolution.width(), resolution.height()), content, textures, SystemFonts.FONT, threads)) {
            Consumer<Game> draw = game -> renderer.draw(game.world(), game.story(), ViewOptions.DEFAULT);
            walk.play(WARM_UP_FRAMES, draw, draw);
            walk.play(frames, draw, game -> {
                renderer.prepare(game.world());
                // Asking the meter allocates, so it is asked twice with nothing between to learn how much.
                long first = bytesSoFar(meter);
                long second = bytesSoFar(meter);
                long start = System.nanoTime();
                renderer.draw(game.world(), game.story(), ViewOptions.DEFAULT);
                nanos[timed++] = System.nanoTime() - start;
                allocated += Math.max(0, bytesSoFar(meter) - second - (second - first));
            });
        }
        out.println(results(nanos));
    }

    @SuppressWarnings("deprecation") // Thread.threadId is newer than Java 8.
    private static long bytesSoFar(ThreadMXBean meter) {
        return meter.getThreadAllocatedBytes(Thread.currentThread().getId());
    }

    private JsonObject results(long[] nanos) {
        Arrays.sort(nanos);
        JsonObject json = new JsonObject();
        json.addProperty("resolution", resolution.toString());
        json.addProperty("frames", frames);
        json.addProperty("threads", threads);
        json.addProperty(
                "nsPerPixel",
                StateReport.rounded(
                        Arrays.stream(nanos).average().orElseThrow() / resolution.width() / resolution.height(), 3));
        JsonObject spread = new JsonObject();
        spread.addProperty("p50", StateReport.rounded(nanos[frames / 2] / 1e6, 3));
        spread.addProperty("p99", StateReport.rounded(nanos[frames * 99 / 100] / 1e6, 3));
        spread.addProperty("max", StateReport.rounded(nanos[frames - 1] / 1e6, 3));
        json.add("frameMs", spread);
        json.addProperty("bytesPerFrame", allocated / frames);
        json.addProperty("bytesInAll", allocated);
        return json;
    }
}
