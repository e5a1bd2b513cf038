package roguemind.save;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import roguemind.content.Condition;
import roguemind.content.Difficulty;
import roguemind.core.Dice;
import roguemind.core.Seed;
import roguemind.game.Game;
import roguemind.game.Snapshot;
import roguemind.items.Chalk;
import roguemind.items.InstantCamera;
import roguemind.save.files.HomeFolder;
import roguemind.save.files.Store;
import roguemind.save.settings.Setting;
import roguemind.save.settings.SettingsFile;
import roguemind.story.Ending;
import roguemind.story.EndingProgress;
import roguemind.testing.Copies;
import roguemind.testing.Endings;
import roguemind.testing.Monkey;
import roguemind.testing.Plays;
import roguemind.testing.Readers;
import roguemind.testing.Views;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.setup.KnotChoice;
import roguemind.world.setup.Setup;
import roguemind.world.setup.ThemeChoice;
import roguemind.world.state.Inventory;

class SavedGameTest {
    private static String json(Game game) {
        return SaveText.of(game);
    }

    private static final String SOUND = json(Plays.until(
            Plays.setup("save", Difficulty.NORMAL, 1, 64),
            game -> game.world().keys().found() == 2));

    /** It is saved at every kind of moment, and after each the copy must keep step with the original. */
    @Property(tries = 4, seed = "1")
    void aResumedRunEqualsAnUnbrokenOneTickForTick(@ForAll int seed) {
        Monkey monkey = new Monkey(seed, 64);
        Game unbroken = monkey.game();
        Game resumed = SaveText.open(json(unbroken));
        Set<String> savedDuring = new HashSet<>();
        while (monkey.playing(360)) {
            Command command = monkey.next();
            assertThat(comparable(resumed.tick(command)))
                    .as("tick %d", unbroken.world().tick())
                    .isEqualTo(comparable(unbroken.tick(command)));
            assertThat(List.of(
                            resumed.world().player().pose(),
                            resumed.world().creature().pose(),
                            resumed.story().captions()))
                    .isEqualTo(List.of(
                            unbroken.world().player().pose(),
                            unbroken.world().creature().pose(),
                            unbroken.story().captions()));
            String moment = unbroken.world().creature().mood().tag()
                    + unbroken.world().lift().riding()
                    + unbroken.world().eyes().shut()
                    + unbroken.world().capture().holds(unbroken.world().tick())
                    + unbroken.world().player().floor();
            if (savedDuring.add(moment) || unbroken.world().tick() % 3001 == 0) {
                String saved = json(resumed);
                assertThat(saved.equals(json(unbroken)))
                        .as("the same state at tick %d", unbroken.world().tick())
                        .isTrue();
                resumed = SaveText.open(saved);
            }
        }
    }

    /** A target is part of one game, so it equals none in another. */
    private static List<Object> comparable(List<Event> events) {
        return events.stream()
                .map(event ->
                        event instanceof Event.Interacted touch ? touch.target().getClass() : (Object) event)
                .toList();
    }

    static Stream<Arguments> badSaves() {
        return Stream.of(
                Arguments.of("", "it is empty"),
                Arguments.of(SOUND.substring(0, SOUND.indexOf("],", SOUND.length() / 2)), "it is cut short"),
                Arguments.of("{\"name\": \"other\"}", "not a Rogue Mind save"),
                Arguments.of("\u0089PNG", "not valid JSON"),
                Arguments.of("[1]", "not one JSON object"),
                Arguments.of(
                        SOUND.replace("\"version\":" + SavedGame.VERSION, "\"version\":" + (SavedGame.VERSION + 1)),
                        "newer version"),
                Arguments.of("{\"a\":".repeat(5000), "nested more than 100 deep"),
                Arguments.of(
                        SOUND.replace("\"floorSize\":64", "\"floorSize\":2000000"),
                        "floor-size must be from 64 to 320"),
                Arguments.of(SOUND.replace("\"floorSize\":64", "\"floorSize\":65"), "not the size"),
                Arguments.of(SOUND.replaceFirst("\"locksOpen\":1", "\"locksOpen\":3"), "more locks are open"),
                Arguments.of(SOUND.replaceFirst("\"tick\":\\d+", "\"tick\":-5"), "not begun"),
                Arguments.of(SOUND.replaceFirst("\"tick\":\\d+,", ""), "'tick' is missing"),
                Arguments.of(SOUND.replaceFirst("\"tick\":", "\"tick\":1,\"tick\":"), "'tick' is given twice"),
                Arguments.of(SOUND.replaceFirst("\"sound\":\\[\"\\w+\"", "\"sound\":[\"cry\""), "heard only once"),
                Arguments.of(SOUND + "{}", "not valid JSON"),
                Arguments.of(SOUND.replaceFirst("\"pitch\":0.0", "\"pitch\":1e308"), "pitch must be a number"),
                Arguments.of(
                        SOUND.replaceFirst("\"player\":\\{\"floor\":0", "\"player\":{\"floor\":4"), "floor must be"),
                Arguments.of(SOUND.replaceFirst("(\"player\":.*?\"at\":)\\[.*?]", "$1[-3,9]"), "at must be a number"),
                Arguments.of(
                        SOUND.replaceFirst("\"prop\":\"clock\"", "\"prop\":\"sofa-bed\""), "no prop called 'sofa-bed'"),
                Arguments.of(SOUND.replaceFirst("\"ground\":\"A", "\"ground\":\"~"), "ground does not match"),
                Arguments.of(SOUND.replaceFirst("\"ink\":\"", "\"ink\":\"0*2000000000 "), "more cells than its floor"),
                Arguments.of(SOUND.replaceFirst("\"doors\":\\[", "\"doors\":[null,"), "holds a null"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("badSaves")
    void aBadSaveIsRefusedWithItsCauseAndLeftAsItIs(String text, String cause, @TempDir Path folder)
            throws IOException {
        Path file = Files.writeString(folder.resolve("save.json"), text);

        assertThat(Plays.refusal(() -> SavedGame.read(file, Plays.CONTENT))).contains(cause);
        try (SaveSlot next = SaveSlot.claimEmpty(new HomeFolder(folder))) {
            assertThat(next.name()).isEqualTo("save-2.json");
        }
        assertThat(Files.readString(file)).isEqualTo(text);
    }

    @Test
    void aSaveThatIsTooLargeIsRefusedUnread(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("save.json");
        try (java.io.RandomAccessFile sparse = new java.io.RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(Store.MOST_BYTES + 1L);
        }

        assertThat(Plays.refusal(() -> SavedGame.read(file, Plays.CONTENT))).contains("too large");
    }

    @Test
    void aSaveThatAnEditorHasReformattedStillLoads() {
        String pretty = "\uFEFF"
                + new GsonBuilder()
                        .setPrettyPrinting()
                        .create()
                        .toJson(JsonParser.parseString(SOUND))
                        .replace("\n", "\r\n");

        assertThat(json(SaveText.open(pretty)).equals(SOUND)).isTrue();
    }

    @Test
    void aSaveWhoseNamesAreInAnotherOrderStillLoads() {
        String reversed = reversed(JsonParser.parseString(SOUND)).toString();

        assertThat(reversed).startsWith("{\"parts\":");
        assertThat(json(SaveText.open(reversed)).equals(SOUND)).isTrue();
    }

    private static JsonElement reversed(JsonElement json) {
        if (json.isJsonArray()) {
            json.getAsJsonArray().asList().replaceAll(SavedGameTest::reversed);
        } else if (json.isJsonObject()) {
            JsonObject object = json.getAsJsonObject();
            List<String> names = new ArrayList<>(object.keySet());
            Collections.reverse(names);
            names.forEach(name -> object.add(name, reversed(object.remove(name))));
        }
        return json;
    }

    @Test
    void aStateThatWouldNotLoadNeverReplacesASaveAndNoOtherFileIsTouched(@TempDir Path folder) throws IOException {
        Snapshot run = SaveText.open(SOUND).snapshot();
        Files.writeString(folder.resolve("save.json.tmp"), "mine");
        SavedGame.write(folder.resolve("save.json"), run, Plays.CONTENT);

        assertThat(Plays.refusal(() -> SavedGame.write(
                        folder.resolve("save.json"),
                        new Snapshot(Copies.with(run.world(), "tick", -1), run.parts()),
                        Plays.CONTENT)))
                .contains("would not load");

        assertThat(SavedGame.read(folder.resolve("save.json"), Plays.CONTENT)
                        .world()
                        .tick())
                .isEqualTo(run.world().tick());
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("save.json", "save.json.tmp");
    }

    @Test
    void aSeedStaysText() {
        Seed seed = new Seed("<html>\"}\\ ../{use}|\u0436");

        assertThat(SaveText.open(json(new Game(Setup.of(seed), Plays.CONTENT)))
                        .world()
                        .setup()
                        .seed())
                .isEqualTo(seed);
    }

    /** Whatever one number is changed to, the save is either refused or can be played and drawn. */
    @Property(tries = 200, seed = "2")
    void aSaveWithAnyValueChangedIsRefusedOrPlayable(@ForAll int seed) {
        Readers.save(Readers.mutated(SOUND, new Dice(seed)));
    }

    /** Never edit or replace these files: every later version must open them. */
    @Test
    void theFixturesOfFormatOneOpenWhole(@TempDir Path copy) throws IOException {
        for (String name : List.of("save.json", "settings.json", "records.json")) {
            Files.copy(Path.of("src/test/resources/format-1", name), copy.resolve(name));
        }
        HomeFolder home = new HomeFolder(copy);
        Game game = SavedGame.read(home.folder().resolve("save.json"), Plays.CONTENT);

        assertThat(game.world().setup())
                .isEqualTo(new Setup(new Seed("fixture"), Difficulty.NORMAL, 2, 64)
                        .withKnots(KnotChoice.NONE)
                        .withThemes(ThemeChoice.RELEASED));
        assertThat(game.world().knots()).isEmpty();
        assertThat(game.world().keys().found()).isEqualTo(2);
        assertThat(game.world().inventory().slots())
                .extracting(Inventory.Carried::item)
                .contains(InstantCamera.NAME, Chalk.NAME);
        assertThat(game.world().keepsakes().photographs()).isNotEmpty();
        assertThat(Views.cutOff(
                        game.world().grid(), game.world().player().pose().cell()))
                .isEmpty();
        Readers.play(game);

        SettingsFile.Reading reading = SettingsFile.read(home);
        assertThat(reading.problems()).isEmpty();
        assertThat(reading.settings().get(Setting.Dial.SENSITIVITY)).isEqualTo(0.35);
        assertThat(reading.settings().get(Setting.Switch.HEAD_BOB)).isTrue();
        assertThat(reading.settings().get(Setting.Control.FORWARD).name()).isEqualTo("I");
        PlayerRecords records = RecordsFile.read(home).records();
        assertThat(records.bestTicks()).isEqualTo(Map.of("normal", 20000));
        assertThat(records.past().found().notes()).containsExactly("supper");
        assertThat(records.past().unlocked(Condition.STATUE)).isTrue();
        RecordsFile.add(home, PlayerRecords.NONE);
        assertThat(RecordsFile.read(home).records()).isEqualTo(records);
    }

    @ParameterizedTest
    @EnumSource(Ending.class)
    void anEndingGoesOnFromWhereItWasSaved(Ending ending) {
        Game unbroken = Endings.of(ending);
        Command command = new Command(1, 0, 1, 0, Set.of(Action.INTERACT));
        while (!Endings.progress(unbroken).finished()) {
            Game resumed = SaveText.open(json(unbroken));
            assertThat(Plays.repeat(resumed, command, 3)).isEqualTo(Plays.repeat(unbroken, command, 3));
            assertThat(Endings.progress(resumed))
                    .extracting(
                            EndingProgress::scene,
                            EndingProgress::secondsOnBeat,
                            EndingProgress::turn,
                            progress -> progress.figures().in(Plays.CONTENT.words()))
                    .containsExactly(
                            Endings.progress(unbroken).scene(),
                            Endings.progress(unbroken).secondsOnBeat(),
                            Endings.progress(unbroken).turn(),
                            Endings.progress(unbroken).figures().in(Plays.CONTENT.words()));
        }
    }
}
