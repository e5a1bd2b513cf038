package roguemind.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import roguemind.game.Game;
import roguemind.save.SaveText;
import roguemind.testing.Readers;

/**
 * Saves that the released game wrote, in every mood and at awkward moments, each beside what its {@code drive} said on opening
 * it. Never edit or replace them: every later version must open them.
 */
class ReleasedSavesTest {
    private static final Path FOLDER = Path.of("src/test/resources/format-1");

    static Stream<String> moments() {
        return Stream.of(FOLDER.resolve("saves").toFile().list())
                .filter(name -> name.endsWith(".json.gz"))
                .map(name -> name.replace(".json.gz", ""))
                .sorted();
    }

    private static String unzipped(String name) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(FOLDER.resolve(name)))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    /** All that is state. Which label and captions go with it is for the rules of the day to say. */
    private static JsonObject state(String answer) {
        JsonObject json = JsonParser.parseString(answer).getAsJsonObject();
        json.getAsJsonObject("text").remove("label");
        json.getAsJsonObject("text").remove("captions");
        return json;
    }

    @ParameterizedTest
    @MethodSource("moments")
    void itOpensWithTheSameStateIsSavedAgainWholeAndPlaysOn(String moment) throws IOException {
        Game game = SaveText.open(unzipped("saves/" + moment + ".json.gz"));
        JsonObject released = state(unzipped("answers/" + moment + ".answer.gz"));

        for (Game opened : List.of(game, SaveText.open(SaveText.of(game)))) {
            JsonObject now = state(new StateReport(opened).answer(Set.of(StateReport.Part.values())));
            released.keySet()
                    .forEach(field -> assertThat(now.get(field)).as(field).isEqualTo(released.get(field)));
        }
        Readers.play(game);
    }

    @Test
    void thereIsOneForEachMoodOfThatRelease() {
        assertThat(moments())
                .contains(
                        "sleeping",
                        "watching",
                        "wandering",
                        "drawn",
                        "noticing",
                        "hunting",
                        "searching",
                        "charmed",
                        "fleeing",
                        "pounding");
    }
}
