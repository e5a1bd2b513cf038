import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;

/** The measurements in docs/performance.md. It runs in a scratch folder that holds the jar. */
public final class Benchmark {
    private static final String GAME = "java -jar rogue-mind.jar ";
    private static final String PROBE = "-cp .:rogue-mind.jar:flatlaf.jar Probe ";
    private static final String DOOM = "crispy-doom -iwad freedoom1.wad -config doom.cfg -extraconfig crispy.cfg"
            + " -nosound -nogui -window -geometry 1280x720 ";
    private static final int DOOM_FRAMES = 1531;

    private final Desk desk = new Desk();

    private Benchmark() throws Exception {}

    public static void main(String[] args) throws Exception {
        Files.writeString(Path.of("doom.cfg"), "screenblocks 12\n");
        Files.writeString(Path.of("crispy.cfg"), "crispy_hires 1\nforce_software_renderer 1\nstartup_delay 0\n");
        Benchmark benchmark = new Benchmark();
        try {
            for (String part : args.length > 0
                    ? List.of(args)
                    : List.of("pixels", "window", "steady", "memory", "start", "slow", "hour", "large")) {
                switch (part) {
                    case "pixels" -> benchmark.pixels();
                    case "window" -> benchmark.window();
                    case "steady" -> benchmark.steady();
                    case "memory" -> benchmark.memory();
                    case "start" -> benchmark.start();
                    case "slow" -> benchmark.slow();
                    case "hour" -> System.out.print(benchmark.desk.output("java -Xmx48m " + PROBE + "hour"));
                    case "large" -> benchmark.large();
                    default -> throw new IllegalArgumentException("there is no part called " + part);
                }
            }
        } finally {
            benchmark.desk.close();
        }
    }

    private void pixels() throws Exception {
        double game = median(5, () -> nsPerPixel(""));
        double baseline = median(5, () -> number(desk.output("java Baseline 480 270 1000"), "ns_per_pixel"));
        double doom = median(
                        5,
                        () -> desk.cpuSecondsOf(DOOM + "-timedemo demo1 -noblit")
                                - desk.cpuSecondsOf(DOOM + "-timedemo demo1 -nodraw"))
                * 1e9
                / DOOM_FRAMES
                / (640 * 400);
        say(
                "ns a pixel: game %.2f, baseline %.2f (ratio %.2f), Crispy Doom %.2f (ratio %.2f)",
                game, baseline, game / baseline, doom, game / doom);
        for (String size : List.of("480x270", "960x540")) {
            say(
                    "ns a pixel at %s: one thread %.2f, two %.2f",
                    size, nsPerPixel("--resolution " + size), nsPerPixel("--threads 2 --resolution " + size));
        }
    }

    private void window() throws Exception {
        Process doom = desk.start(DOOM + "-playdemo demo1");
        Thread.sleep(5000);
        double doomShare = desk.coreShare(doom, 25);
        say(
                "Crispy Doom and X: %.1f%% of a core, %.2f ms a frame; %.0f MB",
                100 * doomShare, 1000 * doomShare / 35, Desk.peakMegabytes(doom));
        Desk.stop(doom);

        Process game = play("", 1);
        desk.output("xdotool keydown w keydown Right");
        Thread.sleep(20_000);
        double share = desk.coreShare(game, 45);
        say("game and X: %.1f%% of a core, %.2f ms a frame", 100 * share, 1000 * share / 60);
        desk.output("xdotool keyup w keyup Right key Escape sleep 5");
        say("paused: %.2f%% of a core", 100 * desk.coreShare(game, 10));
        Desk.stop(game);
    }

    private void steady() throws Exception {
        Process game = play("", 2);
        desk.output("xdotool keydown w keydown Right");
        double stolen = Desk.stolenSeconds();
        double[] gaps = desk.frameGaps(130);
        desk.output("xdotool keyup w keyup Right");
        Desk.stop(game);
        say(
                "gaps between %d frames: p99 %.1f ms, longest %.0f, %d over 25; the host took %.1f s",
                gaps.length,
                gaps[gaps.length * 99 / 100],
                gaps[gaps.length - 1],
                Arrays.stream(gaps).filter(gap -> gap > 25).count(),
                Desk.stolenSeconds() - stolen);
    }

    /** Everything that comes in a burst: autosaves, whole floors rebuilt behind shut eyes, the menus and a screenshot. */
    private void memory() throws Exception {
        Process game = play("-XX:MaxRAM=2g -Xlog:gc:file=gc.log", 2);
        for (int round = 0; round < 45; round++) {
            desk.output("xdotool keydown w" + " keydown Right sleep 0.4 keyup Right key e sleep 2".repeat(4)
                    + " keyup w key f Tab sleep 1 key Tab keydown space sleep 2.5 keyup space");
            if (round == 8) {
                desk.output(
                        "xdotool key --delay 1000 F12 Escape Down Down Down Return Down Down Return Escape Escape Escape");
            }
        }
        double peak = Desk.peakMegabytes(game);
        Desk.stop(game);
        List<String> pauses = Files.readAllLines(Path.of("gc.log")).stream()
                .filter(line -> line.contains("Pause"))
                .toList();
        say(
                "peak resident memory on a 2 GB machine: %.0f MB, over %.0f s of play; %d collections, %d of them forced or full",
                peak,
                ticksPlayed() / 60,
                pauses.size(),
                pauses.stream()
                        .filter(line -> line.matches(".*(System.gc|Periodic|Full).*"))
                        .count());
    }

    private double ticksPlayed() throws Exception {
        return number(desk.output(GAME + "drive --load home/save.json", "{\"ticks\": 0}"), "tick")
                - number(desk.output(GAME + "drive --load before.json", "{\"ticks\": 0}"), "tick");
    }

    /** Continues a calm run that is out among the furniture, in a window. */
    private Process play(String options, int keys) throws Exception {
        desk.output("java " + PROBE + "save " + keys);
        Process game = desk.start("java " + options + " -jar rogue-mind.jar --home home --window 1280x720");
        desk.awaitPicture();
        desk.output("xdotool sleep " + (options.equals("-Xint") ? 10 : 2) + " key Return sleep 0.5");
        return game;
    }

    private void start() throws Exception {
        desk.output("java " + PROBE + "save 1");
        double empty = median(7, () -> desk.secondsToPicture("java " + PROBE + "empty"));
        say(
                "first frame: empty FlatLaf window %.2f s, Crispy Doom %.2f s",
                empty, median(7, () -> desk.secondsToPicture(DOOM)));
        // The second is given options to parse, and the third has a save to open as well.
        for (String options : List.of("", "--new --home new", "--home home")) {
            double game = median(7, () -> desk.secondsToPicture(GAME + options));
            say("first frame of '%s': %.2f s (ratio %.2f)", (GAME + options).strip(), game, game / empty);
        }
    }

    private void slow() throws Exception {
        System.out.print(desk.output("taskset -c 0 java -XX:TieredStopAtLevel=1 " + PROBE + "frames"));
        Process game = play("-Xint", 1);
        long began = System.nanoTime();
        desk.output("xdotool keydown Right sleep 20");
        double frames = desk.frameGaps(10).length / 10.0;
        desk.output("xdotool keyup Right key Escape");
        double seconds = (System.nanoTime() - began) / 1e9 + 0.5;
        Desk.stop(game);
        say("-Xint: %.0f frames and %.0f ticks a second", frames, ticksPlayed() / seconds);
    }

    private void large() throws Exception {
        double usual = median(3, () -> nsPerPixel(""));
        double large = median(3, () -> nsPerPixel("--floor-size 320"));
        say("ns a pixel at floor size 320: %.2f (ratio %.2f)", large, large / usual);
        System.out.print(desk.output("java " + PROBE + "build"));
    }

    private double nsPerPixel(String options) throws Exception {
        return number(desk.output(GAME + "bench " + options), "nsPerPixel");
    }

    private static double number(String json, String name) {
        return Double.parseDouble(json.split("\"" + name + "\":", 2)[1].split("[,}]", 2)[0]);
    }

    private static double median(int times, Callable<Double> measure) throws Exception {
        List<Double> figures = new ArrayList<>();
        while (figures.size() < times) {
            figures.add(measure.call());
        }
        figures.sort(null);
        return figures.get(times / 2);
    }

    private static void say(String format, Object... figures) {
        System.out.println(String.format(Locale.ROOT, format, figures));
    }
}
