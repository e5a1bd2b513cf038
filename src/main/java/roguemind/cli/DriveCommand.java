package roguemind.cli;

import com.google.gson.JsonObject;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import roguemind.content.Content;
import roguemind.core.BadInput;
import roguemind.game.Command;
import roguemind.game.Game;
import roguemind.game.Setup;
import roguemind.save.Recorder;
import roguemind.save.SavedGame;

/** Plays a run from JSON lines. */
@CommandLine.Command(
        name = "drive",
        description = "Plays a run from JSON lines on standard input, and answers each with one line.",
        sortOptions = false)
final class DriveCommand implements Runnable {
    static final int LONGEST_LINE = 1 << 16;

    @Mixin
    RunOptions run = new RunOptions();

    @Option(names = "--record", paramLabel = "FILE", description = "Writes the run's commands, for replay.")
    @Nullable
    Path record;

    @Option(
            names = "--load",
            paramLabel = "FILE",
            description = "Starts from a saved game, which brings its own seed and sizes.")
    @Nullable
    Path load;

    private final Reader in;
    private final PrintWriter out;
    private final Screenshots screenshots = new Screenshots();

    DriveCommand(InputStream in, PrintWriter out) {
        this.in = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
        this.out = out;
    }

    @Override
    public void run() {
        Setup setup = run.setup();
        Game game = load == null ? new Game(setup, Content.standard()) : SavedGame.read(load, Content.standard());
        if (record == null) {
            drive(game, game::tick);
            return;
        }
        try (Recorder recorder = new Recorder(record, game)) {
            Runtime.getRuntime().addShutdownHook(new Thread(recorder::close));
            drive(game, recorder::tick);
        }
    }

    private void drive(Game game, Consumer<Command> tick) {
        Report report = new Report(game);
        for (String line = nextLine(); line != null && !out.checkError(); line = nextLine()) {
            try {
                BadInput.unless(
                        line.length() <= LONGEST_LINE, "the line is longer than " + LONGEST_LINE + " characters");
                out.println(answer(Request.parse(line), game, tick, report));
            } catch (BadInput e) {
                JsonObject error = new JsonObject();
                error.addProperty("error", e.getMessage());
                out.println(error);
            }
        }
    }

    private JsonObject answer(Request request, Game game, Consumer<Command> tick, Report report) {
        for (int i = 0; i < request.ticks(); i++) {
            tick.accept(i == 0 ? request.first() : request.rest());
            report.note();
        }
        if (request.screenshot() != null) {
            screenshots.write(game, request.screenshot());
        }
        if (request.save() != null) {
            SavedGame.write(request.save(), game.snapshot(), game.content());
        }
        return report.answer(request.show());
    }

    /** Keeps only the start of an endless line, where readLine would run out of memory. */
    private @Nullable String nextLine() {
        try {
            StringBuilder line = new StringBuilder();
            for (int letter = in.read(); letter != '\n'; letter = in.read()) {
                if (letter < 0) {
                    return line.length() == 0 ? null : line.toString();
                }
                if (line.length() <= LONGEST_LINE) {
                    line.append((char) letter);
                }
            }
            return line.toString();
        } catch (IOException e) {
            throw new BadInput("cannot read standard input: " + e.getMessage(), e);
        }
    }
}
