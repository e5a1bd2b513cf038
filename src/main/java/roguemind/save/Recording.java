package roguemind.save;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.function.Supplier;
import roguemind.content.Content;
import roguemind.core.BadInput;
import roguemind.core.Point;
import roguemind.core.Tags;
import roguemind.core.Ticks;
import roguemind.game.Action;
import roguemind.game.Command;
import roguemind.game.Game;
import roguemind.game.Setup;

/**
 * A run as its commands: a test aid, tied to one version of the rules. The first line is JSON that says how the run began.
 * Each line after it is a count of ticks and a command, and the last holds two checksums.
 */
public final class Recording {
    public static final int MOST_BYTES = 128 << 20;
    public static final int MOST_TICKS = Ticks.of(24 * 3600);

    static final String FORMAT = "rogue-mind-recording";

    /** One command, given for some ticks running. */
    record Stretch(int ticks, Command command) {
        /** Carries a checksum on. It is of the values, so line ends and letter case do not count. */
        long addTo(long checksum) {
            long actions = command.actions().stream()
                    .mapToLong(action -> Tags.of(action).hashCode())
                    .sum();
            return mix(checksum, ticks, actions, command.forward(), command.strafe(), command.turn(), command.pitch());
        }
    }

    private final Game game;
    private final List<Stretch> stretches = new ArrayList<>();
    private final long finalState;
    private int stretch;
    private int given;

    private Recording(String text, Content content) {
        Iterator<String> lines = text.lines().iterator();
        int number = 0;
        String header = "";
        while (header.isBlank() && lines.hasNext()) {
            header = lines.next();
            number++;
        }
        Supplier<Game> start = start(header, content);
        long checksum = 0;
        long ticks = 0;
        List<String> end = List.of();
        while (lines.hasNext()) {
            number++;
            List<String> words = Collections.list(
                            new StringTokenizer(lines.next().toLowerCase(Locale.ROOT)))
                    .stream()
                    .map(String::valueOf)
                    .toList();
            BadInput.unless(words.isEmpty() || end.isEmpty(), "there is more after its last line");
            if (!words.isEmpty() && words.get(0).equals("end")) {
                end = words;
            } else if (!words.isEmpty()) {
                Stretch next = stretch(words, number, lines.hasNext());
                stretches.add(next);
                checksum = next.addTo(checksum);
                ticks += next.ticks();
                BadInput.unless(ticks <= MOST_TICKS, "it is longer than 24 hours");
            }
        }
        BadInput.unless(
                end.size() == 3
                        && end.get(2).length() == 16
                        && end.get(2).chars().allMatch(digit -> Character.digit(digit, 16) >= 0),
                "it is cut short");
        BadInput.unless(end.get(1).equals(hex(checksum)), "it is damaged: its commands do not match their checksum");
        finalState = Long.parseUnsignedLong(end.get(2), 16);
        game = start.get();
    }

    public static Recording read(Path file, Content content) {
        try {
            return parse(Disk.read(file, MOST_BYTES), content);
        } catch (BadInput e) {
            throw new BadInput("cannot replay " + file + ": " + e.getMessage(), e);
        }
    }

    public static Recording parse(String text, Content content) {
        return new Recording(text, content);
    }

    private static Supplier<Game> start(String line, Content content) {
        BadInput.unless(line.isBlank() || line.contains(FORMAT), "it is not a Rogue Mind recording");
        JsonObject header = Json.object(line);
        int rules = Json.whole(Json.member(header, "rules"), "its rules version", 0, Integer.MAX_VALUE);
        BadInput.unless(
                rules == Game.RULES, "it needs rules version " + rules + ", and this game has version " + Game.RULES);
        try {
            if (header.has("save")) {
                String save = header.get("save").toString();
                return () -> SavedGame.parse(save, content);
            }
            Setup setup =
                    SavedGame.setup(Json.reader(Json.member(header, "setup").toString()), content);
            return () -> new Game(setup, content);
        } catch (RuntimeException | IOException e) {
            throw SavedGame.damaged(e);
        }
    }

    private static Stretch stretch(List<String> words, int line, boolean more) {
        try {
            BadInput.unless(words.size() >= 5, "it has too few numbers");
            Set<Action> actions = EnumSet.noneOf(Action.class);
            words.subList(5, words.size()).forEach(word -> actions.add(Tags.parse(Action.class, word)));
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
                            ? "line " + line + " is not a command: "
                                    + (e instanceof BadInput ? e.getMessage() : "a number cannot be read")
                            : "it is cut short",
                    e);
        }
    }

    /** The run, as far as it has been played. */
    public Game game() {
        return game;
    }

    public boolean finished() {
        return stretch == stretches.size();
    }

    /** The command for the next tick. */
    public Command next() {
        Stretch current = stretches.get(stretch);
        if (++given == current.ticks()) {
            stretch++;
            given = 0;
        }
        return current.command();
    }

    /** Refuses a playback that did not end where the recording did. */
    public void confirm() {
        BadInput.unless(
                fingerprint(game) == finalState,
                "the recording did not play back to the state that it was made in: its first line was changed, or it needs other rules");
    }

    static long fingerprint(Game game) {
        Point player = game.player().pose().at();
        Point creature = game.creature().pose().at();
        return mix(
                game.setup().difficulty().name().hashCode(),
                game.tick(),
                game.tally().roomsForgotten(),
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
