package roguemind.cli;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import roguemind.content.Content;
import roguemind.content.words.Words;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.game.FreshSeeds;
import roguemind.game.Game;
import roguemind.packs.RoomVisit;
import roguemind.save.PlayerRecords;
import roguemind.save.RecordsFile;
import roguemind.save.SavedGame;
import roguemind.save.files.Disk;
import roguemind.save.files.HomeFolder;
import roguemind.save.files.LineReader;
import roguemind.save.files.RereadableText;
import roguemind.save.replay.Recorder;
import roguemind.story.Past;
import roguemind.story.SharedRun;
import roguemind.world.Command;
import roguemind.world.setup.Setup;

/** Plays a run from JSON lines. */
@CommandLine.Command(
        name = "drive",
        description = "Plays a run from JSON lines on standard input, and answers each with one line.",
        sortOptions = false)
final class DriveCommand implements Runnable {

    @Mixin
    private final RunOptions run = new RunOptions();

    @Mixin
    private final SharedOption shared = new SharedOption();

    @Option(names = "--record", paramLabel = "FILE", description = "Writes the run's commands, for replay.")
    private @Nullable Path record;

    @Option(
            names = "--load",
            paramLabel = "FILE",
            description = "Starts from a saved game, which brings its own seed and sizes.")
    private @Nullable Path load;

    @Option(
            names = "--home",
            paramLabel = "DIR",
            description = "Reads and writes the player's past there. Default: a first run.")
    private @Nullable String home;

    @Option(names = "--room", paramLabel = "NAME", description = "Starts in one of a pack's rooms.")
    private @Nullable String room;

    @Mixin
    private final TextOptions text = new TextOptions();

    private final InputStream in;
    private final PrintWriter out;
    private final PrintWriter err;
    private final Set<Message> printedNotices = new HashSet<>();
    private final Screenshots screenshots = new Screenshots();
    private final Content own;
    private Words words;

    DriveCommand(Content own, InputStream in, PrintWriter out, PrintWriter err) {
        this.own = own;
        words = own.words();

        this.in = in;
        this.out = out;
        this.err = err;
    }

    @Override
    public void run() {
        Content content = run.building.packs.content(own);
        words = run.building.packs.words(own, text.language);
        HomeFolder folder = folder();
        Past past = folder == null ? Past.NONE : pastIn(folder);
        Setup asked = run.setup(past).withPacks(content.packs());
        shared.refuseMixing();
        Setup setup = shared.line != null
                ? sharedRun(shared.line, asked)
                : run.building.seed == null ? FreshSeeds.next(asked, past, content, System.nanoTime()) : asked;

        BadInput.unless(load == null || room == null, "--load and --room are two ways to start, so give one");
        guard().andSavesIn(folder).and(load, "the save that is loaded").check(record);
        Game game = load != null
                ? SavedGame.read(load, content)
                : room != null ? RoomVisit.of(room, setup, content) : new Game(setup, content);
        game.recall(past);
        if (record == null) {
            drive(game, game::tick, folder);
            return;
        }
        try (Recorder recorder = new Recorder(record, game)) {
            Runtime.getRuntime().addShutdownHook(new Thread(recorder::close));
            drive(game, recorder::tick, folder);
        }
    }

    private Setup sharedRun(String line, Setup usual) {
        SharedRun named = SharedRun.require(line, run.building.packs.languages(own), usual);
        if (!named.exact()) {
            err.println("rogue-mind: " + own.words().get("notice.may-differ"));
        }
        return named.setup();
    }

    private @Nullable HomeFolder folder() {
        return home == null ? null : new HomeFolder(Disk.path(home));
    }

    private OutputGuard guard() {
        return OutputGuard.of(run.building.packs.folders)
                .andHome(folder())
                .and(OutputGuard.STANDARD_INPUT, "the input");
    }

    /** A program would not notice its records being ignored, so those that must be left alone are refused. */
    private static Past pastIn(HomeFolder folder) {
        RecordsFile.Reading stored = RecordsFile.read(folder);
        stored.leftAlone().ifPresent(cause -> {
            throw new BadInput(cause);
        });
        return stored.records().past();
    }

    private void drive(Game game, Consumer<Command> tick, @Nullable HomeFolder folder) {
        StateReport report = new StateReport(game, text.captions, words);
        PlayerRecords kept = PlayerRecords.NONE;
        try {
            LineReader lines = new LineReader(RereadableText.decode(in, CodingErrorAction.REPLACE));
            for (String line = lines.next(); line != null && !out.checkError(); line = lines.next()) {
                String answer = answer(line, game, tick, report);
                // Before the answer, so that a program which stops as soon as it has one loses nothing.
                PlayerRecords now = PlayerRecords.of(game.world(), game.story().past());
                if (folder != null && !game.preview() && !now.equals(kept)) {
                    RecordsFile.add(folder, now)
                            .filter(printedNotices::add)
                            .ifPresent(notice ->
                                    err.println("rogue-mind: " + own.words().say(notice)));
                    kept = now;
                }
                out.println(answer);
            }
        } catch (IOException e) {
            throw new BadInput(Message.plain("cannot read standard input: " + e.getMessage()), e);
        }
    }

    private String answer(String line, Game game, Consumer<Command> tick, StateReport report) {
        try {
            BadInput.unless(
                    line.length() <= LineReader.LONGEST,
                    "the line is longer than " + LineReader.LONGEST + " characters");
            DriveRequest request = DriveRequest.parse(line);
            checkFiles(request);
            return answer(request, game, tick, report);
        } catch (BadInput e) {
            JsonObject error = new JsonObject();
            error.addProperty("error", own.words().say(e.message()));
            return error.toString();
        }
    }

    /** Saving over the save that was loaded is how a run is carried on, so that alone is allowed. */
    private void checkFiles(DriveRequest request) {
        OutputGuard guard = guard().and(record, "the recording");
        guard.check(request.save());
        guard.andSavesIn(folder())
                .and(load, "the save that was loaded")
                .and(request.save(), "the save")
                .check(request.screenshot());
    }

    private String answer(DriveRequest request, Game game, Consumer<Command> tick, StateReport report) {
        Command first = request.first(game.world());
        for (int i = 0; i < request.ticks(); i++) {
            tick.accept(i == 0 ? first : request.rest());
            report.note();
        }
        if (request.screenshot() != null) {
            screenshots.write(game, text.captions, words, request.screenshot());
        }
        if (request.save() != null) {
            SavedGame.write(request.save(), game.snapshot(), game.world().content());
        }
        return report.answer(request.show());
    }
}
