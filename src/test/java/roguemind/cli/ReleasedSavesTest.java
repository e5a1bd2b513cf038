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
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.autoplay.Explorer;
import roguemind.autoplay.Style;
import roguemind.content.Content;
import roguemind.content.Difficulty;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.game.Game;
import roguemind.maze.Doorway;
import roguemind.packs.Packs;
import roguemind.save.PlayerRecords;
import roguemind.save.RecordsFile;
import roguemind.save.SaveText;
import roguemind.save.SavedGame;
import roguemind.save.files.HomeFolder;
import roguemind.save.files.RereadableText;
import roguemind.save.settings.Settings;
import roguemind.save.settings.SettingsFile;
import roguemind.story.CaptionStyle;
import roguemind.testing.Copies;
import roguemind.testing.Plays;
import roguemind.testing.Readers;
import roguemind.world.Command;
import roguemind.world.state.DoorKeys;
import roguemind.world.state.Memories;
import roguemind.world.state.Outcome;

/**
 * Saves that the released game wrote, in every mood and at awkward moments, each beside what its {@code drive} said on opening
 * it. Never edit or replace them: every later version must open them.
 */
class ReleasedSavesTest {
    private static final Path FOLDER = Path.of("src/test/resources");
    private static final Content CONTENT =
            new Packs(Plays.CONTENT, List.of(FOLDER.resolve("format-2/packs/manual"))).content(List.of());

    static Stream<String> moments() {
        return Stream.of("format-1/saves/", "format-2/saves/", "format-2/knots/saves/")
                .flatMap(saves ->
                        Stream.of(FOLDER.resolve(saves).toFile().list()).map(name -> saves + name))
                .filter(name -> name.endsWith(".json.gz"))
                .sorted();
    }

    private static Game open(String text) {
        return SavedGame.read(RereadableText.of(text), CONTENT);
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
        String text = unzipped(moment);
        Game game = open(text);
        JsonObject released =
                state(unzipped(moment.replace("saves/", "answers/").replace(".json", ".answer")));
        if (moment.startsWith("format-2")) {
            assertHolds("the save", JsonParser.parseString(SaveText.of(game)), JsonParser.parseString(text));
        }
        for (Game opened : List.of(game, open(SaveText.of(game)))) {
            JsonObject now = state(new StateReport(opened, CaptionStyle.MARKS, Plays.CONTENT.words())
                    .answer(Set.of(StateReport.Part.values())));
            assertHolds("the answer", now, released);
            Memories memories = opened.world().memories();
            assertThat(memories.held()).hasSize(Memories.COUNT - memories.lost().size());
            assertThat(memories.lost().isEmpty() || released.has("memories")).isTrue();
            assertThat(memories.forgotten()).isEmpty();
        }
        Readers.play(game);
    }

    /** It took three captures to end a run on normal, whatever had been forgotten. */
    @ParameterizedTest
    @ValueSource(ints = {7, 2, 0})
    void aRunIsNoNearerToBeingLostAndWhatItHadLostHoldsNothing(int held) throws IOException {
        Game game = open(unzipped("format-2/saves/lurking.json.gz"));
        Memories was = game.world().memories();
        Memories fewer = new Memories(
                was.held().subList(0, Math.min(held, was.held().size())),
                Lists.map(
                        was.held()
                                .subList(
                                        Math.min(held, was.held().size()),
                                        was.held().size()),
                        id -> new Memories.Lost(id, game.world().floorAhead(), 0)),
                List.of(),
                Optional.empty(),
                List.of(),
                was.countsCaptures());
        Game old = Plays.with(
                Plays.with(game, "memories", fewer),
                "setup",
                Copies.with(game.world().setup(), "difficulty", Difficulty.NORMAL));
        assertThat(old.world().memories().forgotten()).isEmpty();
        assertThat(old.world().memories().bonds()).hasSameSizeAs(fewer.held());

        while (old.world().outcome() == Outcome.PLAYING) {
            assertThat(old.world().tick() - game.world().tick()).isLessThan(Ticks.of(900));
            old.tick(Command.WAIT);
            assertThat(old.world().floor().maze().windows())
                    .noneMatch(doorway -> doorway.kind() == Doorway.Kind.BARRED);
        }
        assertThat(old.world().capture().count()).isGreaterThanOrEqualTo(3);
    }

    /** Its rooms are the old ones, whose way out no longer opens by itself. */
    @Test
    void aRunThatWasSavedInTheOldOpeningCanBeWon() throws IOException {
        Game saved = SaveText.open(unzipped("format-1/saves/sleeping.json.gz"));
        Game game = Plays.with(saved, "setup", Copies.with(saved.world().setup(), "difficulty", Difficulty.CALM));
        assertThat(game.world().opening().over()).isFalse();
        Explorer explorer = new Explorer(game.world(), game.story(), Style.EXPLORER, true);
        while (game.world().outcome() == Outcome.PLAYING && game.world().tick() < Ticks.of(1800)) {
            game.tick(explorer.next());
        }
        assertThat(game.world().outcome()).isEqualTo(Outcome.ESCAPED);
    }

    static Stream<String> inAKnotOrOnTheWayHome() {
        return moments().filter(name -> name.matches(".*(/knots/|in-the-flood|door-slammed|pounding).*"));
    }

    @ParameterizedTest
    @MethodSource("inAKnotOrOnTheWayHome")
    void aRunThatWasSavedInAKnotOrOnTheWayHomeGoesOnFromThere(String moment) throws IOException {
        Game saved = open(unzipped(moment));
        // The explorer's luck at the door is not what is tested here.
        Game game = Plays.with(saved, "setup", Copies.with(saved.world().setup(), "difficulty", Difficulty.CALM));
        DoorKeys keys = game.world().keys();
        Explorer explorer = new Explorer(game.world(), game.story(), Style.EXPLORER, true);
        for (int ticks = 0;
                game.world().outcome() == Outcome.PLAYING && game.world().keys().found() == keys.found();
                ticks++) {
            assertThat(ticks).isLessThan(Ticks.of(keys.left().isEmpty() ? 300 : 120));
            game.tick(explorer.next());
        }
        assertThat(game.world().outcome()).isEqualTo(keys.left().isEmpty() ? Outcome.ESCAPED : Outcome.PLAYING);
    }

    @Test
    void thereIsOneForEachMood() {
        assertThat(moments().map(name -> name.replaceAll(".*/|\\..*", "")))
                .contains(
                        "lurking",
                        "pouncing",
                        "staring",
                        "baffled",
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

    @Test
    void theRecordsAndSettingsOfFormatTwoOpenWhole(@TempDir Path copy) throws IOException {
        for (String name : List.of("settings.json", "records.json")) {
            Files.copy(FOLDER.resolve("format-2").resolve(name), copy.resolve(name));
        }
        HomeFolder home = new HomeFolder(copy);
        SettingsFile.Reading reading = SettingsFile.read(home);
        assertThat(reading.problems()).isEmpty();
        SettingsFile.update(home, Settings.USUAL, reading.settings());
        RecordsFile.add(home, PlayerRecords.NONE);
        for (String name : List.of("settings.json", "records.json")) {
            assertHolds(
                    name,
                    JsonParser.parseString(Files.readString(copy.resolve(name))),
                    JsonParser.parseString(
                            Files.readString(FOLDER.resolve("format-2").resolve(name))));
        }
    }
}
