package roguemind.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.content.Content;
import roguemind.content.Difficulty;
import roguemind.core.Message;
import roguemind.core.Ticks;
import roguemind.front.platform.Worker;
import roguemind.front.session.Saver;
import roguemind.front.session.Session;
import roguemind.game.Game;
import roguemind.packs.Packs;
import roguemind.packs.RoomVisit;
import roguemind.save.files.HomeFolder;
import roguemind.save.settings.Setting;
import roguemind.save.settings.Settings;
import roguemind.save.settings.SettingsFile;
import roguemind.testing.PackFiles;
import roguemind.testing.Plays;
import roguemind.world.Command;

/** No command loses anything that a player has stored. */
class PlayersFilesTest {
    private static final String RECORDS = """
        {"version":1,"bestTicks":{"hard":16000,"normal":14000},"notes":["supper"],"memories":["pier"],"knots":["chairs","shy-door"],\
        "greatRooms":["atrium"],"endings":["whole"],"scenes":[],"lessons":[],"returning":true,"wins":["a1","a2","a3"]}""";
    private static final String PACK = """
        [prop stool]
        box -0.2 -0.2 0 0.2 0.2 0.5 804020
        [room den]
        use s stool
        #########
        #..s....#
        #.......#
        #.......#
        #.......#
        #.......#
        #########
        """;
    private static final String WALK = "{\"ticks\":40,\"forward\":1}";

    @TempDir
    Path folder;

    private Path records;

    @BeforeEach
    void makeAHomeAndAPack() throws IOException {
        records = Files.writeString(
                Files.createDirectories(folder.resolve("home")).resolve("records.json"), RECORDS + "\n");
        Files.writeString(folder.resolve("home/settings.json"), "{}");
        PackFiles.write(folder.resolve("mine"), PACK);
        PackFiles.write(folder.resolve("home/packs/installed"), "[note extra]\ntext Hello.");
    }

    private Commands.Result run(String input, String command) {
        return Commands.run(folder, input, command);
    }

    private Map<Path, String> files() throws IOException {
        Map<Path, String> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                files.put(file, Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
        return files;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
        drive --home ~/home > {"screenshot":"~/home/records.json"}
        drive --home ~/home > {"save":"~/home/../home/records.json"}
        drive --home ~/home > {"save":"~/home/settings.json"}
        drive --home ~/home > {"screenshot":"~/home/save.json"}
        drive --pack ~/mine > {"screenshot":"~/mine/a.txt"}
        drive --pack ~/mine > {"save":"~/mine/new.TXT"}
        drive --pack ~/mine --record ~/mine/a.txt > {}
        simulate --runs 1 --player idle --floor-size 64 --pack ~/mine --record ~/mine/a.txt > {}
        replay ~/run.rec --pack ~/mine --wav ~/mine/a.txt > {}
        --pack ~/mine --home ~/home --record ~/mine/a.txt > {}
        --home ~/home --record ~/home/packs/installed/a.txt > {}
        """)
    void noCommandWritesOverAnythingThatItReads(String command, String input) throws IOException {
        run("{}", "drive --seed a --floor-size 64 --record ~/run.rec");
        Map<Path, String> before = files();
        Commands.Result result = run(input, command);

        assertThat(String.join("", result.out()) + result.err()).contains("cannot write");
        assertThat(files()).containsAllEntriesOf(before);
    }

    @Test
    void aRunMayBeSavedInThePlayersFolderAndAPictureBesideAPack() {
        assertThat(run(
                                "{\"save\":\"~/home/save.json\",\"screenshot\":\"~/mine/look.png\"}",
                                "drive --home ~/home --pack ~/mine")
                        .json(0)
                        .has("error"))
                .isFalse();
    }

    @Test
    void aPreviewOfARoomLeavesNothing() throws IOException {
        Map<Path, String> before = files();
        assertThat(run(WALK, "drive --home ~/home --pack ~/mine --room den").status())
                .isZero();

        Content content = new Packs(Plays.CONTENT, List.of(folder.resolve("mine"))).content(List.of());
        Session session = new Session(
                RoomVisit.of("den", Plays.setup(1), content),
                new Saver(new HomeFolder(folder.resolve("home")), Worker.INLINE, content, null, notice -> {}),
                null,
                notice -> {});
        IntStream.range(0, Ticks.of(61)).forEach(tick -> session.tick(Command.WAIT));
        assertThat(session.saveNow()).isEmpty();

        assertThat(files()).isEqualTo(before);
    }

    @Test
    void aSaveWhosePackHasRenamedAPropNamesThePack() {
        run("{\"save\":\"~/den.json\"}", "drive --pack ~/mine --room den");
        PackFiles.write(folder.resolve("mine"), PACK.replace("stool", "seat"));

        assertThat(run("", "drive --pack ~/mine --load ~/den.json").err())
                .singleElement()
                .asString()
                .contains("the pack mine has changed", "no prop called 'stool'")
                .doesNotContain("damaged");
    }

    /** Saves a new run as the window does, and gives what the player was told. */
    private List<String> playInTheWindow() {
        List<String> told = new CopyOnWriteArrayList<>();
        Consumer<Message> tell = notice -> told.add(Plays.say(notice));
        Session session = new Session(
                new Game(Plays.setup(1, Difficulty.CALM, 1, 64), Plays.CONTENT),
                new Saver(new HomeFolder(folder.resolve("home")), Worker.INLINE, Plays.CONTENT, null, tell),
                null,
                tell);
        IntStream.range(0, 40).forEach(tick -> session.tick(new Command(1, 0, 0, 0, Set.of())));
        session.saveNow().ifPresent(tell);
        session.saveNow().ifPresent(tell);
        session.saver().retire().close();
        return told;
    }

    @Test
    void recordsFromANewerGameAreLeftAloneAndThePlayerIsToldOnce() throws IOException {
        String newer = RECORDS.replace("\"version\":1", "\"version\":2");
        Files.writeString(records, newer);

        assertThat(playInTheWindow()).singleElement().asString().contains("newer version", "left as it is");
        assertThat(records).hasContent(newer);
    }

    @Test
    void recordsThatCannotBeReadAreLeftAlone() throws IOException {
        String padded = RECORDS + " ".repeat(1 << 20);
        Files.writeString(records, padded);

        assertThat(playInTheWindow()).singleElement().asString().contains("cannot read", "left as it is");
        assertThat(Files.size(records)).isEqualTo(padded.length());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
        ,"a3"]} > ,"a > hard, normal, supper, shy-door, atrium, whole, a2 > a3
        "notes":["supper"] > "notes":["sup > hard, normal, shy-door, atrium, whole, a3 > supper
        "hard":16000 > "hard":"soon" > normal, supper, a3 > "hard"
        ["chairs", > [7, > hard, shy-door, a3 > chairs
        {"version":1, > ??? > hard, normal, supper, a3 > ???
        """)
    void damagedRecordsGiveUpWhatTheyCanWithANotice(String was, String now, String kept, String lost)
            throws IOException {
        String damaged = RECORDS.replace(was, now);
        Files.writeString(records, damaged);

        assertThat(playInTheWindow()).singleElement().asString().contains("damaged", "unread-records.json");
        assertThat(records).content().contains(kept.split(", ")).doesNotContain(lost);
        assertThat(folder.resolve("home/unread-records.json")).hasContent(damaged);
    }

    @Test
    void aTimeThatIsCutShortIsNoRecord() throws IOException {
        Files.writeString(records, RECORDS.substring(0, RECORDS.indexOf("14000") + 3));
        Commands.Result result = run(WALK, "drive --home ~/home");

        assertThat(result.status()).isZero();
        assertThat(result.err()).singleElement().asString().contains("damaged");
        assertThat(records).content().contains("16000").doesNotContain("normal");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1 << 20})
    void settingsFromANewerGameOrThatCannotBeReadAreLeftAlone(int padding) throws IOException {
        String text = "{\"version\": 2, \"sensitivity\": 0.5, \"smell\": true}" + " ".repeat(padding);
        Path settings = Files.writeString(folder.resolve("home/settings.json"), text);

        assertThat(Plays.refusal(() -> SettingsFile.update(
                        new HomeFolder(folder.resolve("home")),
                        Settings.USUAL,
                        Settings.USUAL.with(Setting.Switch.GRAIN, true))))
                .contains(padding == 0 ? "newer version" : "too large");
        assertThat(Files.readString(settings).equals(text)).isTrue();
    }
}
