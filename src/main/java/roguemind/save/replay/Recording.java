package roguemind.save.replay;

import com.google.gson.stream.JsonReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringTokenizer;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.core.BadInput;
import roguemind.core.EnumNames;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.core.Ticks;
import roguemind.core.geometry.Point;
import roguemind.game.Game;
import roguemind.save.SavedGame;
import roguemind.save.files.Disk;
import roguemind.save.files.Json;
import roguemind.save.files.LineReader;
import roguemind.save.files.RereadableText;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.setup.RulesVersion;

/**
 * A run as its commands: a test aid, tied to one version of the rules. The first line is JSON that says how the run began.
 * Each line after it is a count of ticks and a command, and the last holds two checksums.
 */
public final class Recording implements AutoCloseable {
    public static final int MOST_BYTES = 128 << 20;
    public static final int MOST_TICKS = Ticks.of(24 * 3600);

    static final String FORMAT = "rogue-mind-recording";

    /** One command, given for some ticks running. */
    record Stretch(int ticks, Command command) {
        /** Adds this stretch to a checksum. Only its values count, and not line ends or letter case. */
        long addTo(long checksum) {
            long actions = command.actions().stream()
                    .mapToLong(action -> EnumNames.of(action).hashCode())
                    .sum();
            return mix(checksum, ticks, actions, command.forward(), command.strafe(), command.turn(), command.pitch());
        }
    }

    private final Game game;
    private final Reader text;
    private final LineReader lines;
    private int ticks;
    private long finalState;
    private int played;
    private Stretch current = new Stretch(0, Command.WAIT);
    private int given;

    /** The commands are read twice, first to check them and then to play them, and are never all in memory. */
    private Recording(RereadableText source, Content content) throws IOException {
        boolean fromSave = checkHeader(source);
        try (Reader whole = source.open()) {
            checkCommands(new LineReader(whole));
        }
        game = fromSave
                ? new SavedGame(source, List.of("save"), content).game()
                : new Game(new SavedGame(source, List.of(), content).setup("setup"), content);
        game.recall(new SavedGame(source, List.of(), content).past("past"));
        text = source.open();
        lines = new LineReader(text);
        lines.next();
    }

    public static Recording read(Path file, Content content) {
        try {
            return read(RereadableText.of(file, MOST_BYTES, CodingErrorAction.REPORT), content);
        } catch (IOException e) {
            throw new BadInput(Message.plain("cannot replay ", file, ": ", Disk.cause(e)), e);
        } catch (BadInput e) {
            throw new BadInput(Message.plain("cannot replay ", file, ": ", e.message()), e);
        }
    }

    static Recording read(RereadableText source, Content content) {
        try {
            return new Recording(source, content);
        } catch (IOException e) {
            throw new BadInput(Json.explain(e), e);
        }
    }

    /** Checks the format and the version of the rules, and says whether the run began from a save. */
    private static boolean checkHeader(RereadableText source) throws IOException {
        try (Reader start = source.open()) {
            String line = new LineReader(start).next();
            BadInput.unless(line == null || line.contains(FORMAT), "it is not a Rogue Mind recording");
        }
        try (Reader header = source.open()) {
            JsonReader in = Json.reader(header);
            BadInput.unless(Json.seek(in, "rules"), "'rules' is missing");
            int rules = Json.whole(in, "its rules version", 0, Integer.MAX_VALUE);
            BadInput.unless(
                    rules == RulesVersion.CURRENT,
                    "it needs rules version " + rules + ", and this game has version " + RulesVersion.CURRENT);
        }
        try (Reader header = source.open()) {
            return Json.seek(Json.reader(header), "save");
        }
    }

    private void checkCommands(LineReader all) throws IOException {
        all.next();
        long checksum = 0;
        List<String> words = wordsOf(all.next());
        while (!words.isEmpty() && !words.get(0).equals("end")) {
            int line = all.number();
            List<String> following = wordsOf(all.next());
            Stretch stretch = parseStretch(words, line, !following.isEmpty());
            BadInput.unless(stretch.ticks() <= MOST_TICKS - ticks, "it is longer than 24 hours");
            checksum = stretch.addTo(checksum);
            ticks += stretch.ticks();
            words = following;
        }
        BadInput.unless(all.next() == null, "there is more after its last line");
        BadInput.unless(words.size() == 3 && words.get(2).matches("[0-9a-f]{16}"), "it is cut short");
        BadInput.unless(words.get(1).equals(hex(checksum)), "it is damaged: its commands do not match their checksum");
        finalState = Long.parseUnsignedLong(words.get(2), 16);
    }

    private static List<String> wordsOf(@Nullable String line) {
        return line == null
                ? List.of()
                : Lists.map(Collections.list(new StringTokenizer(line.toLowerCase(Locale.ROOT))), String::valueOf);
    }

    private static Stretch parseStretch(List<String> words, int line, boolean more) {
        try {
            BadInput.unless(words.size() >= 5, "it has too few numbers");
            Set<Action> actions = EnumSet.noneOf(Action.class);
            words.subList(5, words.size()).forEach(word -> actions.add(EnumNames.parse(Action.class, word)));
            int ticks = Integer.parseInt(words.get(0));
            double[] amounts = words.subList(1, 5).stream()
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            BadInput.unless(
                    ticks > 0
                            && Math.abs(amounts[0]) <= 1
                            && Math.abs(amounts[1]) <= 1
                            && Double.isFinite(amounts[2])
                            && Double.isFinite(amounts[3]),
                    "a number is out of range");
            return new Stretch(ticks, new Command(amounts[0], amounts[1], amounts[2], amounts[3], actions));
        } catch (NumberFormatException | BadInput e) {
            throw new BadInput(
                    more
                            ? Message.plain(
                                    "line ",
                                    line,
                                    " is not a command: ",
                                    e instanceof BadInput bad ? bad.message() : "a number cannot be read")
                            : Message.of("error.cut-short"),
                    e);
        }
    }

    /** The run, as far as it has been played. */
    public Game game() {
        return game;
    }

    public int ticks() {
        return ticks;
    }

    public boolean finished() {
        return played == ticks;
    }

    public Command next() {
        if (given == current.ticks()) {
            try {
                current = parseStretch(wordsOf(lines.next()), lines.number(), true);
            } catch (IOException e) {
                throw new BadInput(Message.plain("cannot read on in the recording: ", Disk.cause(e)), e);
            }
            given = 0;
        }
        given++;
        played++;
        return current.command();
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(text);
    }

    /** Refuses a playback that did not end where the recording did. */
    public void confirm() {
        BadInput.unless(
                fingerprint(game) == finalState,
                "the recording did not play back to the state that it was made in: its first line was changed, or it needs other rules");
    }

    static long fingerprint(Game game) {
        Point player = game.world().player().pose().at();
        Point creature = game.world().creature().pose().at();
        return mix(
                game.world().setup().difficulty().name().hashCode(),
                game.world().tick(),
                game.story().tally().roomsForgotten(),
                player.x(),
                player.y(),
                creature.x(),
                creature.y());
    }

    private static long mix(long checksum, long first, long second, double... amounts) {
        long mixed = (checksum * 31 + first) * 31 + second;
        for (double amount : amounts) {
            mixed = Long.rotateLeft(mixed * 0x9E3779B97F4A7C15L, 29) + Double.doubleToLongBits(amount);
        }
        return mixed;
    }

    static String hex(long value) {
        return String.format(Locale.ROOT, "%016x", value);
    }
}
