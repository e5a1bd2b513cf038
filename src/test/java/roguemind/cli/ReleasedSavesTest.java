package roguemind.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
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
import roguemind.autoplay.Explorer;
import roguemind.autoplay.Style;
import roguemind.content.Difficulty;
import roguemind.core.Ticks;
import roguemind.game.Game;
import roguemind.save.SaveText;
import roguemind.story.CaptionStyle;
import roguemind.testing.Copies;
import roguemind.testing.Plays;
import roguemind.testing.Readers;
import roguemind.world.state.Memories;
import roguemind.world.state.Outcome;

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

    /** All that is state. Which words go with it is for the game of the day to say, but a page that was open still is. */
    private static JsonObject state(String answer) {
        JsonObject json = JsonParser.parseString(answer).getAsJsonObject();
        json.addProperty(
                "text",
                json.get("outcome").getAsString().equals("playing")
                        && !json.getAsJsonObject("text").get("page").isJsonNull());
        return json;
    }

    /** What has been added since does not count. */
    private static void assertHolds(String field, JsonElement now, JsonElement released) {
        if (released.isJsonObject()) {
            released.getAsJsonObject()
                    .asMap()
                    .forEach((name, value) ->
                            assertHolds(name, now.getAsJsonObject().get(name), value));
        } else if (released.isJsonArray()) {
            assertThat(now.getAsJsonArray()).as(field).hasSameSizeAs(released.getAsJsonArray());
            for (int i = 0; i < released.getAsJsonArray().size(); i++) {
                assertHolds(
                        field,
                        now.getAsJsonArray().get(i),
                        released.getAsJsonArray().get(i));
            }
        } else {
            assertThat(now).as(field).isEqualTo(released);
        }
    }

    @ParameterizedTest
    @MethodSource("moments")
    void itOpensWithTheSameStateIsSavedAgainWholeAndPlaysOn(String moment) throws IOException {
        Game game = SaveText.open(unzipped("saves/" + moment + ".json.gz"));
        JsonObject released = state(unzipped("answers/" + moment + ".answer.gz"));

        for (Game opened : List.of(game, SaveText.open(SaveText.of(game)))) {
            JsonObject now = state(new StateReport(opened, CaptionStyle.MARKS, Plays.CONTENT.words())
                    .answer(Set.of(StateReport.Part.values())));
            assertHolds("the answer", now, released);
            assertThat(opened.world().memories().held()).hasSize(Memories.COUNT);
        }
        Readers.play(game);
    }

    /** Its rooms are the old ones, whose way out no longer opens by itself. */
    @Test
    void aRunThatWasSavedInTheOldOpeningCanBeWon() throws IOException {
        Game saved = SaveText.open(unzipped("saves/sleeping.json.gz"));
        Game game = Plays.with(saved, "setup", Copies.with(saved.world().setup(), "difficulty", Difficulty.CALM));
        assertThat(game.world().opening().over()).isFalse();
        Explorer explorer = new Explorer(game.world(), game.story(), Style.EXPLORER, true);
        while (game.world().outcome() == Outcome.PLAYING && game.world().tick() < Ticks.of(1800)) {
            game.tick(explorer.next());
        }
        assertThat(game.world().outcome()).isEqualTo(Outcome.ESCAPED);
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
