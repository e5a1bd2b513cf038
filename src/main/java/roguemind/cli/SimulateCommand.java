package roguemind.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import roguemind.autoplay.Figures;
import roguemind.autoplay.Pays;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Content;
import roguemind.core.BadInput;
import roguemind.core.EnumNames;
import roguemind.core.Numbers;
import roguemind.core.Seed;
import roguemind.core.Ticks;
import roguemind.game.Game;
import roguemind.save.replay.Recorder;
import roguemind.story.Tally;
import roguemind.world.Event;
import roguemind.world.WorldView;
import roguemind.world.setup.Setup;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.Outcome;

/** Lets a built-in player play many runs. */
@CommandLine.Command(
        name = "simulate",
        description = "Lets a built-in player play seeds S-1 to S-N, and prints a line for each.",
        sortOptions = false)
final class SimulateCommand implements Runnable {
    private static final int MOST_RUNS = 1_000_000;
    private static final int BAR = 30;

    /** With room to spare. Large runs are played only as many at a time as fit in memory. */
    private static final int BYTES_A_CELL = 160;

    @Mixin
    private final RunOptions run = new RunOptions();

    @Option(names = "--runs", paramLabel = "N", description = "How many runs. Default: 10.")
    private int runs = 10;

    @Option(names = "--player", paramLabel = "explorer|sprinter|novice|muted|idle", description = "Default: explorer.")
    private Style player = Style.EXPLORER;

    @Option(
            names = "--pays",
            paramLabel = "never|wisely|always",
            description = "When the player gives a memory by choice. Default: wisely.")
    private Pays pays = Pays.WISELY;

    @Option(names = "--no-items", description = "The player leaves every item where it lies.")
    private boolean noItems;

    @Option(names = "--record", paramLabel = "FILE", description = "Writes the commands of a single run, for replay.")
    private @Nullable Path record;

    private final PrintWriter out;
    private final PrintWriter err;
    private final Content own;

    SimulateCommand(Content own, PrintWriter out, PrintWriter err) {
        this.own = own;

        this.out = out;
        this.err = err;
    }

    @Override
    public void run() {
        BadInput.unless(runs >= 1 && runs <= MOST_RUNS, "--runs must be from 1 to " + MOST_RUNS + ", not " + runs);
        BadInput.unless(record == null || runs == 1, "--record needs --runs 1");
        OutputGuard.of(run.building.packs.folders).check(record);
        Content content = run.building.packs.content(own);
        Setup base = run.setup();
        long bytesARun = (long) BYTES_A_CELL * base.floors() * base.floorSize() * base.floorSize();
        Runtime runtime = Runtime.getRuntime();
        int cores = (int) Numbers.clamp(runtime.maxMemory() / (double) bytesARun, 1, runtime.availableProcessors());
        ExecutorService players = Executors.newFixedThreadPool(cores);
        boolean watched = errorIsTerminal();
        try {
            Deque<CompletableFuture<JsonObject>> playing = new ArrayDeque<>();
            for (int printed = 0, started = 0; printed < runs && !out.checkError(); printed++) {
                while (started < runs && playing.size() < 8 * cores) {
                    Setup setup = base.withSeed(new Seed(base.seed().text() + "-" + ++started))
                            .withPacks(content.packs());
                    playing.add(
                            record == null
                                    ? CompletableFuture.supplyAsync(() -> play(setup, content), players)
                                    : CompletableFuture.completedFuture(play(setup, content)));
                }
                JsonObject result = playing.remove().join();
                progress(watched, "");
                out.println(result);
                int done = BAR * (printed + 1) / runs;
                String bar = "[" + "#".repeat(done) + " ".repeat(BAR - done) + "] " + (printed + 1) + "/" + runs;
                progress(watched, printed + 1 == runs ? "" : bar);
            }
        } finally {
            players.shutdownNow();
        }
    }

    private void progress(boolean watched, String bar) {
        if (watched) {
            err.print("\r" + " ".repeat(BAR + 20) + "\r" + bar);
            err.flush();
        }
    }

    /** Java can only say whether input and output both are. Linux can be asked about standard error itself. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean errorIsTerminal() {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException e) {
            return System.console() != null;
        }
    }

    private JsonObject play(Setup setup, Content content) {
        Playthrough playthrough = new Playthrough(content, setup, player, !noItems, pays);
        if (record != null) {
            try (Recorder recorder = new Recorder(record, playthrough.game())) {
                while (!playthrough.over()) {
                    playthrough.step(recorder::tick);
                }
            }
        }
        Game game = playthrough.finish();
        WorldView world = game.world();
        Tally tally = game.story().tally();
        JsonObject json = new JsonObject();
        json.addProperty("seed", setup.seed().text());
        json.addProperty("outcome", EnumNames.of(world.outcome()));
        json.addProperty("seconds", seconds(world.tick()));
        json.addProperty("ending", StateReport.endingOf(game.story()));
        int wayHome = world.tick() - world.keys().lastTakenAt();
        json.addProperty("wayHomeSeconds", world.outcome() == Outcome.ESCAPED ? seconds(wayHome) : null);
        json.addProperty("memories", world.memories().held().size());
        json.addProperty("memoriesKept", world.memories().held().size());
        json.addProperty("hunts", tally.hunts());
        json.addProperty("caught", world.capture().count());
        json.addProperty("sectorsForgotten", tally.sectorsForgotten());
        json.addProperty("changesMet", tally.changesMet());
        OptionalInt firstChange = tally.firstChangeTick();
        json.addProperty("firstChangeSeconds", firstChange.isPresent() ? seconds(firstChange.getAsInt()) : null);
        JsonObject themes = new JsonObject();
        for (int keys = 1; keys <= DoorKeys.COUNT; keys++) {
            themes.addProperty(setup.theme(world.content(), keys).id(), seconds(tally.ticksWith(keys)));
        }
        json.add("secondsByTheme", themes);
        json.addProperty("weapon", playthrough.weaponExists());
        json.add("knots", knots(world));
        JsonArray scenes = new JsonArray();
        world.scenesPlayed().forEach(scenes::add);
        json.add("keyScenes", scenes);
        json.addProperty("finaleSeconds", seconds(playthrough.figures().finaleTicks()));
        add(json, playthrough.figures());
        return json;
    }

    /** The knots that were met, in that order. */
    private static JsonArray knots(WorldView world) {
        JsonArray all = new JsonArray();
        world.knots().stream()
                .filter(knot -> knot.progress().metAt().isPresent())
                .sorted(Comparator.comparing(knot -> knot.progress().metAt().orElseThrow()))
                .forEach(knot -> {
                    JsonObject each = new JsonObject();
                    each.addProperty("kind", EnumNames.of(knot.kind()));
                    int metAt = knot.progress().metAt().orElseThrow();
                    Optional<Integer> taken = knot.progress().solution().map(solved -> solved.tick() - metAt);
                    each.addProperty("seconds", seconds(taken));
                    all.add(each);
                });
        return all;
    }

    private static void add(JsonObject json, Figures figures) {
        json.addProperty("afterimages", figures.count(Event.Afterimage.class));
        json.addProperty("waysMade", figures.count(Event.WayMade.class));
        json.addProperty("memoriesFound", figures.count(Event.MemoryFound.class));
        JsonArray forgot = new JsonArray();
        figures.forgot().forEach(thing -> forgot.add(EnumNames.of(thing)));
        json.addProperty("memoriesPaid", forgot.size());
        json.add("forgot", forgot);
        json.addProperty("creatureForgotten", figures.count(Event.CreatureForgotten.class));
        json.addProperty("nestRaids", figures.nestRaids());
        json.addProperty("falseDoorsPassed", figures.shortCutsPassed());
        json.addProperty("falseDoorsTaken", figures.count(Event.FalseDoorTaken.class));
        json.addProperty("creatureSeenSeconds", seconds(figures.creatureSeen()));
        json.addProperty("seenOutsideHuntsSeconds", seconds(figures.seenOutsideHunts()));
        json.addProperty("drowned", figures.drowned());
        json.addProperty("hides", figures.count(Event.Hid.class));
        json.addProperty("huntsForewarned", figures.huntsForewarned());
        JsonArray hunts = new JsonArray();
        figures.huntTicks().forEach(ticks -> hunts.add(seconds(ticks)));
        json.add("huntSeconds", hunts);
        json.addProperty("linksCrossed", figures.count(Event.LinkCrossed.class));
        json.addProperty("printsPinned", figures.count(Event.PrintPinned.class));
        JsonArray great = new JsonArray();
        figures.greatRooms().forEach(great::add);
        json.add("greatRooms", great);
        json.addProperty("longestWithoutLead", seconds(figures.longestWithoutLead()));
        json.addProperty("firstWaySeconds", seconds(figures.first(Event.WayMade.class)));
        json.addProperty("firstAfterimageSeconds", seconds(figures.first(Event.Afterimage.class)));
        json.addProperty("firstSightSeconds", seconds(figures.first(Event.CreatureMet.class)));
        json.addProperty("secondsWithWords", seconds(figures.withWords()));
        json.addProperty("newWords", figures.newWords());
        json.addProperty("mostLines", figures.mostLines());
    }

    private static @Nullable BigDecimal seconds(Optional<Integer> ticks) {
        return ticks.map(SimulateCommand::seconds).orElse(null);
    }

    private static BigDecimal seconds(int ticks) {
        return StateReport.rounded(Ticks.seconds(ticks), 1);
    }
}
