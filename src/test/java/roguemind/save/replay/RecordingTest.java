package roguemind.save.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roguemind.core.Ticks;
import roguemind.game.Game;
import roguemind.save.SaveText;
import roguemind.save.files.RereadableText;
import roguemind.testing.Monkey;
import roguemind.testing.Plays;
import roguemind.world.setup.RulesVersion;

class RecordingTest {
    @TempDir
    Path folder;

    private String record(Monkey monkey, double seconds) throws IOException {
        Path file = folder.resolve("run.rec");
        try (Recorder recorder = new Recorder(file, monkey.game())) {
            while (monkey.playing(seconds)) {
                recorder.tick(monkey.next());
            }
        }
        return Files.readString(file);
    }

    private static Game playBack(String text) {
        Recording recording = Recording.read(RereadableText.of(text), Plays.CONTENT);
        while (!recording.finished()) {
            recording.game().tick(recording.next());
        }
        recording.confirm();
        return recording.game();
    }

    @Test
    void itPlaysBackToTheSameStateWhetherItBeganFromASeedOrASave() throws IOException {
        Set<Boolean> fromSave = new HashSet<>();
        for (int seed = 0; fromSave.size() < 2; seed++) {
            Monkey monkey = new Monkey(seed, 64);
            String text = record(monkey, 120);
            fromSave.add(text.contains("\"save\":"));

            assertThat(SaveText.of(playBack(text)).equals(SaveText.of(monkey.game())))
                    .isTrue();
        }
    }

    @Test
    void lineEndsBlankLinesAndLetterCaseDoNotMatterButDamageDoes() throws IOException {
        String text = record(Monkey.withKeys(0, 64), 30);
        int body = text.indexOf('\n');

        assertThat(playBack("\uFEFF" + text.substring(0, body)
                                + text.substring(body).toUpperCase(Locale.ROOT).replace("\n", " \r\n\r\n"))
                        .world()
                        .tick())
                .isEqualTo(Ticks.of(30));
        Map.of(
                        "",
                        "it is empty",
                        "hello",
                        "not a Rogue Mind recording",
                        text.substring(0, text.length() / 2),
                        "cut short",
                        text.substring(0, text.length() - 5),
                        "cut short",
                        text.replace("\"rules\":" + RulesVersion.CURRENT, "\"rules\":99"),
                        "needs rules version 99",
                        text.replaceFirst("\n\\d+ ", "\n9876 "),
                        "do not match their checksum",
                        text.replaceFirst("\n\\d+ ", "\nsome "),
                        "line 2 is not a command",
                        text.replaceFirst("\n\\d+ ", "\n2000000000 "),
                        "longer than 24 hours",
                        text + "1 0 0 0 0\n",
                        "more after its last line",
                        text.replace("test-", "other-"),
                        "did not play back")
                .forEach((damaged, cause) ->
                        assertThat(Plays.refusal(() -> playBack(damaged))).contains(cause));
    }
}
