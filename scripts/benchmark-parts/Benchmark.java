import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;

/** The measurements in docs/performance.md. It runs in a scratch folder that holds the jar. */
public final class Benchmark {
    private static final String GAME = "java -jar rogue-mind.jar ";
    private static final String PROBE = "-cp .:rogue-mind.jar Probe ";
    private static final String DOOM =
            "crispy-doom -iwad freedoom1.wad -config doom.cfg -extraconfig crispy.cfg" + " -nosound -nogui -window ";
    private static final int DOOM_FRAMES = 1531;

    private static final String APP = "app/bin/rogue-mind";

    private Desk desk = new Desk(1600, 900);

    private Benchmark() throws Exception {}

    public static void main(String[] args) throws Exception {
        Files.writeString(Path.of("doom.cfg"), "screenblocks 12\n");
        Files.writeString(Path.of("crispy.cfg"), "crispy_hires 1\nforce_software_renderer 1\nstartup_delay 0\n");
        Benchmark benchmark = new Benchmark();
        try {
            for (String part : args.length > 0
                    ? List.of(args)
                    : List.of(
                            "run", "frames", "actions", "start", "browser", "pixels", "full", "slow", "hour",
                            "large")) {
                switch (part) {
                    case "run" -> benchmark.run();
                    case "actions" -> benchmark.actions();
                    case "pixels" -> benchmark.pixels();
                    case "frames" -> benchmark.frames();
                    case "full" -> benchmark.full();
                    case "start" -> benchmark.start();
                    case "browser" -> benchmark.browser();
                    case "slow" -> benchmark.slow();
                    case "hour" -> System.out.print(benchmark.desk.output("java -Xmx64m " + PROBE + "hour"));
                    case "large" -> benchmark.large();
                    default -> throw new IllegalArgumentException("there is no part called " + part);
                }
            }
        } finally {
            benchmark.desk.close();
            ProcessHandle.current().children().forEach(ProcessHandle::destroyForcibly);
        }
    }

    /** Five minutes of a real run, from its launch, beside Doom and a window that only shows a changing picture. */
    private void run() throws Exception {
        desk.output(GAME + "simulate --seed whole-run --runs 1 --player novice --record whole.rec");
        double doom = watch("Crispy Doom", DOOM + "-geometry 1280x720 -playdemo demo1", 40, 35);
        watch("an empty window", "java -XX:MaxRAM=2g " + PROBE + "changing", 40, 60);
        String replay = " replay whole.rec --watch --window 1280x720";
        say("  %.2f of Doom", watch("the jar", "java -XX:MaxRAM=2g -jar rogue-mind.jar" + replay, 300, 60) / doom);
        if (Files.exists(Path.of(APP))) {
            say("  %.2f of Doom", watch("the app", APP + replay, 300, 60) / doom);
        }
    }

    /** Prints its CPU a frame by thread, and returns the sum with X's. */
    private double watch(String name, String command, int seconds, int frameRate) throws Exception {
        double serverBefore = desk.serverSeconds();
        Process process = desk.start(command);
        Thread.sleep(1000L * seconds);
        Map<String, Double> byThread = Desk.secondsByThread(process);
        byThread.put("X", desk.serverSeconds() - serverBefore);
        double scale = 1000.0 / seconds / frameRate;
        double all =
                scale * byThread.values().stream().mapToDouble(each -> each).sum();
        say("%s and X: %.2f ms a frame; %.0f MB", name, all, Desk.peakMegabytes(process));
        Desk.stop(process);
        byThread.forEach((thread, used) -> {
            if (used * scale >= 0.02) {
                say("  %s: %.2f", thread, used * scale);
            }
        });
        return all;
    }

    private void actions() throws Exception {
        for (int size : List.of(96, 320)) {
            System.out.print(desk.output("java -cp .:rogue-mind.jar Actions " + size));
        }
    }

    private void pixels() throws Exception {
        List<String> runs = new ArrayList<>();
        while (runs.size() < 3) {
            runs.add(desk.output(GAME + "bench"));
        }
        double game = scene(runs, "threads");
        double baseline = median(5, () -> number(desk.output("java Baseline 480 270 1000"), "ns_per_pixel"));
        double doom = median(
                        5,
                        () -> desk.cpuSecondsOf(DOOM + "-geometry 1280x720 -timedemo demo1 -noblit")
                                - desk.cpuSecondsOf(DOOM + "-geometry 1280x720 -timedemo demo1 -nodraw"))
                * 1e9
                / DOOM_FRAMES
                / (640 * 400);
        say(
                "ns a pixel: game %.2f, baseline %.2f (ratio %.2f), Crispy Doom %.2f (ratio %.2f)",
                game, baseline, game / baseline, doom, game / doom);
        for (String name : List.of("ordinary", "afterimage", "creature", "link", "great-room", "flood")) {
            say("  %s: %.2f (ratio to the baseline %.2f)", name, scene(runs, name), scene(runs, name) / baseline);
        }
        say("bytes allocated a frame: %.0f", number(runs.get(0), "bytesPerFrame"));
    }

    /** The median of the figure that follows a name. */
    private static double scene(List<String> runs, String name) throws Exception {
        Iterator<String> each = runs.iterator();
        return median(runs.size(), () -> number(each.next().split('"' + name + '"', 2)[1], "nsPerPixel"));
    }

    private void frames() throws Exception {
        desk.output(GAME + "simulate --seed frames --runs 1 --record frames.rec");
        System.out.print(desk.output("java -cp .:rogue-mind.jar FrameCost frames.rec 300"));
    }

    private void full() throws Exception {
        Desk usual = desk;
        desk = new Desk(1920, 1080);
        fullScreen("1920x1080");
        desk.close();
        desk = new Desk(3840, 2160);
        Process game = play("", "--fullscreen", 1, "{}");
        desk.output("xdotool keydown w keydown Right sleep 10");
        say("at 3840x2160: %.1f frames a second", desk.frameGaps(15).length / 15.0);
        Desk.stop(game);
        desk.close();
        desk = usual;
        game = play("", "--window 1280x720", 1, "{\"frame-rate\": 240}");
        desk.output("xdotool keydown w keydown Right sleep 40");
        say(
                "asked for 240 a second: %.0f frames, with %.0f%% of a core",
                desk.frameGaps(10).length / 10.0, 100 * desk.coreShare(game, 10));
        desk.output("xdotool keyup w keyup Right");
        Desk.stop(game);
    }

    private void fullScreen(String size) throws Exception {
        Process doom = desk.start(DOOM + "-geometry " + size + " -playdemo demo1");
        Thread.sleep(5000);
        double doomShare = desk.coreShare(doom, 25);
        say(
                "at %s, Crispy Doom and X: %.1f%% of a core, %.2f ms a frame; %.0f MB",
                size, 100 * doomShare, 1000 * doomShare / 35, Desk.peakMegabytes(doom));
        Desk.stop(doom);

        Process game = play("", "--fullscreen", 1, "{}");
        desk.output("xdotool keydown w keydown Right");
        Thread.sleep(25_000);
        double share = desk.coreShare(game, 30);
        say("game and X: %.1f%% of a core, %.2f ms a frame", 100 * share, 1000 * share / 60);
        desk.output("xdotool keyup w keyup Right key Escape sleep 5");
        say("paused: %.2f%% of a core", 100 * desk.coreShare(game, 10));
        Desk.stop(game);
    }

    private double ticksPlayed() throws Exception {
        return number(desk.output(GAME + "drive --load home/save.json", "{\"ticks\": 0}"), "tick")
                - number(desk.output(GAME + "drive --load before.json", "{\"ticks\": 0}"), "tick");
    }

    /** Continues a calm run that is out among the furniture, in a window. */
    private Process play(String options, int keys) throws Exception {
        return play(options, "--window 1280x720", keys, "{}");
    }

    private Process play(String options, String window, int keys, String settings) throws Exception {
        desk.output("java " + PROBE + "save " + keys);
        Files.writeString(Path.of("home/settings.json"), settings);
        Process game = desk.start("java " + options + " -jar rogue-mind.jar --home home " + window);
        desk.awaitPicture();
        desk.output("xdotool sleep " + (options.equals("-Xint") ? 10 : 2) + " key Return sleep 0.5");
        return game;
    }

    private void start() throws Exception {
        desk.output("java " + PROBE + "save 1");
        double empty = median(7, () -> desk.secondsToPicture("java " + PROBE + "empty"));
        say(
                "first frame: empty FlatLaf window %.2f s, Crispy Doom %.2f s",
                empty, median(7, () -> desk.secondsToPicture(DOOM + "-geometry 1280x720")));
        for (String options : List.of("", "--home home", "--new --home new", "workshop")) {
            double game = median(7, () -> desk.secondsToPicture(GAME + options));
            say("first frame of '%s': %.2f s (ratio %.2f)", (GAME + options).strip(), game, game / empty);
        }
        Files.copy(Path.of("before.json"), Path.of("data/rogue-mind/save.json"));
        double saved = median(7, () -> desk.secondsToPicture(GAME));
        say("first frame with no options and a save: %.2f s (ratio %.2f)", saved, saved / empty);
        if (Files.exists(Path.of(APP))) {
            double app = median(7, () -> desk.secondsToPicture(APP));
            say("first frame of the app: %.2f s (ratio %.2f)", app, app / empty);
        }
    }

    private void browser() throws Exception {
        if (!Files.exists(Path.of("web"))) {
            say("the browser was not timed: build it with -Pweb");
            return;
        }
        desk.output("java " + PROBE + "save 1");
        Files.copy(Path.of("before.json"), Path.of("web/before.json"));
        System.out.print(WebSite.timeOn(desk));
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
        double usual = nsPerPixel("");
        double large = nsPerPixel("--floor-size 320");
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
