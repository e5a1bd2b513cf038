package roguemind.cli;

import com.google.gson.JsonObject;
import com.sun.management.ThreadMXBean;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import roguemind.content.Content;
import roguemind.content.Difficulty;
import roguemind.core.BadInput;
import roguemind.core.EnumNames;
import roguemind.core.Seed;
import roguemind.core.Size;
import roguemind.core.ThreadedCores;
import roguemind.desktop.display.SystemFonts;
import roguemind.game.Game;
import roguemind.render.Renderer;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.render.texture.Textures;
import roguemind.world.setup.Setup;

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
    private final BuildingOptions building = new BuildingOptions();

    @Option(names = "--resolution", paramLabel = "WxH", description = "Default: 480x270.")
    private Size resolution = Picture.USUAL;

    @Option(names = "--frames", paramLabel = "N", description = "Default: 3000.")
    private int frames = 3000;

    @Option(names = "--threads", paramLabel = "N", description = "Default: 1.")
    private int threads = 1;

    private final PrintWriter out;
    private final Map<BenchScene, long[]> nanos = new EnumMap<>(BenchScene.class);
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
        BenchWalk walk = new BenchWalk(content, setup.seed(), setup.floorSize());
        Textures textures = new Textures(content);
        textures.prepareAll();
        try (Renderer renderer = new Renderer(
                new Picture(resolution.width(), resolution.height()),
                content,
                textures,
                SystemFonts.FONT,
                new ThreadedCores(threads))) {
            Consumer<Game> draw = game -> renderer.draw(game.world(), game.story(), ViewOptions.DEFAULT);
            // Each letter's shape is made when it is first shown, and a short warm-up does not show them all.
            renderer.drawStatusLine(
                    IntStream.rangeClosed('!', '~')
                            .mapToObj(Character::toString)
                            .collect(Collectors.joining(" ")),
                    0);
            for (BenchScene scene : BenchScene.values()) {
                walk.play(scene, WARM_UP_FRAMES * scene.tenths / 10, draw, draw);
            }
            int tenths = 0;
            for (BenchScene scene : BenchScene.values()) {
                LongStream.Builder timed = LongStream.builder();
                int count = framesUpTo(tenths + scene.tenths) - framesUpTo(tenths);
                walk.play(scene, count, draw, game -> timed.add(time(renderer, game)));
                nanos.put(scene, timed.build().toArray());
                tenths += scene.tenths;
            }
        }
        out.println(results());
    }

    private int framesUpTo(int tenths) {
        return (frames * tenths + 9) / 10;
    }

    private long time(Renderer renderer, Game game) {
        renderer.prepare(game.world());
        // Asking the meter allocates, so it is asked twice with nothing between to learn how much.
        long first = bytesSoFar();
        long second = bytesSoFar();
        long start = System.nanoTime();
        renderer.draw(game.world(), game.story(), ViewOptions.DEFAULT);
        long taken = System.nanoTime() - start;
        allocated += Math.max(0, bytesSoFar() - second - (second - first));
        return taken;
    }

    @SuppressWarnings("deprecation") // Thread.threadId is newer than Java 8.
    private static long bytesSoFar() {
        return Meter.THREADS.getThreadAllocatedBytes(Thread.currentThread().getId());
    }

    /** Loaded only if this command is run. */
    private static final class Meter {
        static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    }

    private long[] nanosOf(Predicate<BenchScene> chosen) {
        return nanos.entrySet().stream()
                .filter(scene -> chosen.test(scene.getKey()))
                .flatMapToLong(scene -> Arrays.stream(scene.getValue()))
                .sorted()
                .toArray();
    }

    private JsonObject cost(long[] times) {
        JsonObject json = new JsonObject();
        json.addProperty("frames", times.length);
        double perPixel = Arrays.stream(times).average().orElse(0) / resolution.width() / resolution.height();
        json.addProperty("nsPerPixel", times.length == 0 ? null : StateReport.rounded(perPixel, 3));
        return json;
    }

    private JsonObject results() {
        long[] walk = nanosOf(scene -> scene != BenchScene.FLOOD);
        JsonObject json = new JsonObject();
        json.addProperty("resolution", resolution.toString());
        json.addProperty("threads", threads);
        json.asMap().putAll(cost(walk).asMap());
        JsonObject spread = new JsonObject();
        spread.addProperty("p50", StateReport.rounded(walk[walk.length / 2] / 1e6, 3));
        spread.addProperty("p99", StateReport.rounded(walk[walk.length * 99 / 100] / 1e6, 3));
        spread.addProperty("max", StateReport.rounded(walk[walk.length - 1] / 1e6, 3));
        json.add("frameMs", spread);
        json.addProperty("bytesPerFrame", allocated / walk.length);
        json.addProperty("bytesInAll", allocated);
        JsonObject scenes = new JsonObject();
        scenes.add("ordinary", cost(nanosOf(BenchScene::ordinary)));
        nanos.forEach((scene, times) -> scenes.add(EnumNames.of(scene), cost(times)));
        json.add("scenes", scenes);
        return json;
    }
}
