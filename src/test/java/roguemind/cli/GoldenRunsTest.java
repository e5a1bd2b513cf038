package roguemind.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Difficulty;
import roguemind.core.EnumNames;
import roguemind.core.Ticks;
import roguemind.game.Game;
import roguemind.story.CaptionStyle;
import roguemind.testing.Monkey;
import roguemind.testing.Plays;
import roguemind.world.Command;
import roguemind.world.setup.RulesVersion;

/**
 * Fails when one seed and its commands come to give another run, and {@link RulesVersion} has not been raised. Once it has, run
 * this with {@code -Dgolden=write}. Words are left out, because they are not rules.
 */
class GoldenRunsTest {
    private static final Path FILE = Path.of("src/test/resources/golden-runs.txt");

    /** A hash of every event and of where the bodies were, and a hash of all that {@code drive} shows at the end. */
    private static String hashes(Game game, BooleanSupplier over, Supplier<Command> player) {
        StateReport report = new StateReport(game, CaptionStyle.MARKS, Plays.CONTENT.words());
        CRC32 events = new CRC32();
        while (!over.getAsBoolean()) {
            game.tick(player.get());
            report.note();
            if (game.world().tick() % Ticks.PER_SECOND == 0) {
                events.update(withoutWords(report.answer(Set.of())));
            }
        }
        CRC32 end = new CRC32();
        end.update(withoutWords(report.answer(Set.of(StateReport.Part.values()))));
        return "%d ticks, events %08x, end %08x".formatted(game.world().tick(), events.getValue(), end.getValue());
    }

    private static byte[] withoutWords(String answer) {
        JsonObject json = JsonParser.parseString(answer).getAsJsonObject();
        json.remove("text");
        return json.toString().getBytes(StandardCharsets.UTF_8);
    }

    private static String played(Style style, Difficulty difficulty, int floors, int floorSize) {
        Playthrough run =
                new Playthrough(Plays.CONTENT, Plays.setup("golden", difficulty, floors, floorSize), style, true);
        return "%s %s %d x %d: %s"
                .formatted(
                        EnumNames.of(style),
                        EnumNames.of(difficulty),
                        floors,
                        floorSize,
                        hashes(run.game(), run::over, run::next));
    }

    private static String atRandom(int seed) {
        Monkey monkey = new Monkey(seed);
        return "monkey " + seed + ": " + hashes(monkey.game(), () -> !monkey.playing(480), monkey::next);
    }

    @Test
    void theSameRulesGiveTheSameRuns() throws IOException {
        List<String> now = new ArrayList<>(List.of(
                "rules " + RulesVersion.CURRENT,
                played(Style.EXPLORER, Difficulty.NORMAL, 1, 96),
                played(Style.EXPLORER, Difficulty.HARD, 1, 96),
                played(Style.SPRINTER, Difficulty.CALM, 3, 64),
                played(Style.IDLE, Difficulty.NORMAL, 1, 64)));
        IntStream.range(0, 4).mapToObj(GoldenRunsTest::atRandom).forEach(now::add);
        if ("write".equals(System.getProperty("golden"))) {
            Files.writeString(FILE, String.join("\n", now) + "\n");
        }

        assertThat(now)
                .as(
                        "If the rules have changed, raise RulesVersion.CURRENT. Then, or if only a built-in player has, run this with -Dgolden=write")
                .isEqualTo(Files.readAllLines(FILE));
    }
}
