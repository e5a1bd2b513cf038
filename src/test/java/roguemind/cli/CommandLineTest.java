package roguemind.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.content.Condition;
import roguemind.content.Difficulty;
import roguemind.content.KnotKind;
import roguemind.core.EnumNames;
import roguemind.core.Seed;
import roguemind.core.Ticks;
import roguemind.save.PlayerRecords;
import roguemind.save.RecordsFile;
import roguemind.save.SavedGame;
import roguemind.save.files.HomeFolder;
import roguemind.save.replay.Recordings;
import roguemind.story.Past;
import roguemind.testing.Plays;
import roguemind.world.setup.RunCode;
import roguemind.world.setup.Setup;

class CommandLineTest {
    @TempDir
    Path folder;

    private Commands.Result run(String input, String command) {
        return Commands.run(folder, input, command);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            --wibble > Unknown option
            drive --difficulty easy > 'easy' is not one of calm, normal, hard
            drive --floors 10 > floors must be from 1 to 9
            drive --load ~/none.json > no such file
            drive --record ~/none/run.rec > cannot write
            simulate --floor-size 63 > floor-size must be from 64 to 320
            simulate --runs 0 > --runs must be from 1
            simulate --runs many > 'many' is not an int
            replay > Missing required parameter
            replay ~ > cannot replay
            map --out ~/a.jpg > must end in .png or .gif
            map --theme attic --out ~/a.png > there is no theme called 'attic'
            bench --resolution big > is not a size such as 480x270
            bench --resolution 8192x8192 > at most
            drive --seed --floors 2 > Expected parameter
            --seed a drive > options go after
            drive --shared hello > holds no line
            drive --shared rm19.a=a7ac --floors 2 > leave out --floors
            """)
    void aWrongOptionGetsOneLineAndStatusTwo(String command, String cause) {
        Commands.Result result = run("", command);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).singleElement().asString().contains(cause).doesNotContain("Exception");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--help", "drive --help", "simulate --help", "replay --help", "map --help", "bench --help"})
    void everyCommandHasHelp(String command) {
        Commands.Result result = run("", command);

        assertThat(result.status()).isZero();
        assertThat(result.out().get(0)).startsWith("Usage: rogue-mind");
    }

    static Stream<String> badLines() {
        return Stream.of(
                "{\"ticks\": 1, \"ticks\": 50}",
                "{\"save\": \"~/a\", \"screenshot\": \"~/./a\"}",
                "forward",
                "[]",
                "{} {}",
                "{\"forward\": 2}",
                "{\"forward\": \"1\"}",
                "{\"ticks\": 1.5}",
                "{\"ticks\": 216001}",
                "{\"turn\": 1e999}",
                "{\"turn\": NaN}",
                "{\"teleport\": 1}",
                "{\"hold\": \"sprint\"}",
                "{\"hold\": [\"interact\"]}",
                "{\"press\": [null]}",
                "{\"show\": [\"all\"]}",
                "{\"forward\": 1, \"screenshot\": \"~/none/a.png\"}",
                "{\"forward\": 1, \"save\": \"~\"}",
                "{\"save\": \"a\\u0000b\"}",
                "{\"ticks\": 1e99999999999}",
                "{\"forward\": 1, \"save\": \"~/" + "a".repeat(300) + "\"}",
                "[".repeat(5000),
                " ".repeat(70_000) + "{}");
    }

    @ParameterizedTest(name = "line {index}")
    @MethodSource("badLines")
    void aBadDriveLineIsAnsweredWithAnErrorAndChangesNothing(String line) {
        Commands.Result result = run("{\"ticks\": 0}\n" + line + "\n{\"ticks\": 0}\n", "drive --seed a");

        assertThat(result.json(1).keySet()).containsExactly("error");
        assertThat(result.out().get(2)).isEqualTo(result.out().get(0));
        assertThat(result.status()).isZero();
    }

    @Test
    void driveAnswersWithTheWorldAndWritesScreenshotsSavesAndARecordingThatReplays() throws Exception {
        Commands.Result driven = run("""
                \uFEFF{"ticks": 45, "forward": 1}\r
                {"Press": ["Interact"], "show": ["world", "minimap"], "screenshot": "~/a.png", "save": "~/a.json"}
                {"ticks": 20, "turn": -12.5, "strafe": 1, "hold": ["sprint"], "pitch": null}""", "drive --seed a --floor-size 64 --record ~/a.rec");

        assertThat(driven.json(1).get("keysFound").getAsInt()).isEqualTo(1);
        assertThat(driven.out().get(1)).contains("\"type\":\"key-taken\"", "\"lift\":null");
        assertThat(driven.json(1).getAsJsonObject("world").keySet())
                .containsExactly(
                        "rows",
                        "rooms",
                        "keys",
                        "items",
                        "memories",
                        "links",
                        "knots",
                        "cover",
                        "nest",
                        "door",
                        "lift");
        assertThat(driven.json(1).getAsJsonObject("minimap").getAsJsonArray("rows"))
                .hasSize(64);
        assertThat(ImageIO.read(folder.resolve("a.png").toFile()).getWidth()).isEqualTo(480);
        assertThat(run("{\"ticks\": 0}", "drive --load ~/a.json").json(0).get("player"))
                .isEqualTo(driven.json(1).get("player"));

        Commands.Result replayed = run("", "replay ~/a.rec --every 30 --frames ~/frames --wav ~/a.wav");
        assertThat(replayed.out()).hasSize(3);
        assertThat(replayed.json(2).get("player")).isEqualTo(driven.json(2).get("player"));
        assertThat(folder.resolve("frames").toFile().list()).hasSize(3);
        assertThat(AudioSystem.getAudioFileFormat(folder.resolve("a.wav").toFile())
                        .getFrameLength())
                .isEqualTo(66 * 22050 / 60);
    }

    private static final String FIRST_LOCK =
            "{\"ticks\": 45, \"forward\": 1}\n{\"press\": [\"interact\"]}\n{\"ticks\": 90, \"forward\": 1}\n{\"press\": [\"interact\"], \"show\": [\"minimap\"]}\n";

    @Test
    void driveKeepsAPastOnlyWhereItIsToldToAndARecordingHoldsIt() {
        String look = "{\"ticks\": 0}\n";
        assertThat(run(look + FIRST_LOCK, "drive --seed a --home ~/home").out().get(0))
                .contains("Three locks");
        RecordsFile.add(new HomeFolder(folder.resolve("home")), new PlayerRecords(Map.of(), new Past(List.of(), true)));

        Commands.Result again = run(look, "drive --seed a --home ~/home --record ~/a.rec");
        assertThat(again.out().get(0)).contains("\"prompt\":null");
        assertThat(run("", "replay ~/a.rec").out()).isEqualTo(again.out());
        assertThat(again.json(0).get("player"))
                .isEqualTo(run(look, "drive --seed a --opening short").json(0).get("player"))
                .isNotEqualTo(run(look, "drive --seed a").json(0).get("player"));
        assertThat(run(look + FIRST_LOCK, "drive --seed a").out())
                .first()
                .asString()
                .contains("Three locks");
        assertThat(run(FIRST_LOCK, "drive --seed a").out().get(3))
                .contains("lock-opened")
                .doesNotContain("opening-ended");
    }

    @ParameterizedTest
    @CsvSource({"marks, null", "WORDS, '\"words\"'", "off, null"})
    void captionsAreAlwaysListedInWordsAndSayHowTheyAreShown(String style, String shown) {
        Commands.Result result = run(FIRST_LOCK, "drive --seed a --captions " + style);
        assertThat(result.out().get(3)).contains("\"text\":\"a door opens\"", "\"shown\":" + shown);
        assertThat(result.json(3).getAsJsonArray("memories")).hasSize(7);
        assertThat(result.json(3).getAsJsonObject("minimap").get("ink").toString())
                .contains("99999")
                .doesNotContainPattern("[0-8]");
    }

    @Test
    void simulatePrintsALineARunInSeedOrder() {
        Commands.Result result =
                run("", "simulate --seed S --runs 3 --floor-size 64 --player sprinter --difficulty CALM");

        assertThat(IntStream.range(0, 3)
                        .mapToObj(line -> result.json(line).get("seed").getAsString()))
                .containsExactly("s-1", "s-2", "s-3");
        assertThat(result.json(0).keySet())
                .contains(
                        "outcome",
                        "seconds",
                        "hunts",
                        "caught",
                        "sectorsForgotten",
                        "changesMet",
                        "firstChangeSeconds",
                        "secondsByTheme",
                        "afterimages",
                        "waysMade",
                        "creatureSeenSeconds",
                        "longestWithoutLead");
    }

    @Test
    void mapDrawsAPictureAndAnAnimation() throws IOException {
        run("", "map --seed a --floors 2 --out ~/a.png");
        run("", "map --seed a --theme Ward --floor-size 64 --out ~/a.GIF");

        assertThat(ImageIO.read(folder.resolve("a.png").toFile()).getWidth()).isGreaterThan(2 * 96 * 6);
        try (ImageInputStream in =
                ImageIO.createImageInputStream(folder.resolve("a.GIF").toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isEqualTo(2 + 9 + 1 + 8);
            for (int frame = 0; frame < 20; frame++) {
                IIOMetadataNode root =
                        (IIOMetadataNode) reader.getImageMetadata(frame).getAsTree("javax_imageio_gif_image_1.0");
                IIOMetadataNode timing = (IIOMetadataNode)
                        root.getElementsByTagName("GraphicControlExtension").item(0);
                assertThat(Integer.parseInt(timing.getAttribute("delayTime")))
                        .as("hundredths of a second")
                        .isBetween(90, 200);
                assertThat(root.getElementsByTagName("ApplicationExtension").getLength())
                        .as("the mark that makes it loop")
                        .isEqualTo(frame == 0 ? 1 : 0);
            }
        }
    }

    @Test
    void benchTimesEveryScene() {
        JsonObject figures =
                run("", "bench --frames 300 --resolution 64x64 --floor-size 64").json(0);
        assertThat(figures.keySet())
                .containsExactlyInAnyOrder(
                        "resolution",
                        "frames",
                        "threads",
                        "nsPerPixel",
                        "frameMs",
                        "bytesPerFrame",
                        "bytesInAll",
                        "scenes");
        assertThat(Stream.of("ordinary", "afterimage", "creature", "link", "great-room", "flood")
                        .map(scene -> figures.getAsJsonObject("scenes")
                                .getAsJsonObject(scene)
                                .get("frames")
                                .getAsInt()))
                .containsExactly(180, 30, 30, 30, 30, 30);
    }

    @Test
    void aBlankLineIsSkipped() {
        assertThat(run("\n \r\n{}\r\n\n", "drive").out())
                .singleElement()
                .asString()
                .startsWith("{\"tick\":1,");
    }

    @ParameterizedTest
    @CsvSource({
        "--seed map, map",
        "--seed drive, drive",
        "--seed=-hello, -hello",
        "--seed -hello, -hello",
        "--seed=--floors, --floors",
        "--seed=-h, -h",
        "--seed=a=b, a=b",
        "--seed @home, @home"
    })
    void aSeedMayLookLikeACommandOrAnOption(String option, String seed) {
        assertThat(run("{}", "drive " + option).json(0).get("seed").getAsString())
                .isEqualTo(seed);
        assertThat(run("", option + " --floors 10").err())
                .singleElement()
                .asString()
                .contains("floors must be");
    }

    @ParameterizedTest
    @CsvSource({"caf\u00e9, cafe\u0301", "\u0130zmir, izmir", "a, \u00a0a\u200b"})
    void oneTextIsOneBuilding(String one, String other) {
        String look = "{\"show\": [\"world\"]}";
        assertThat(run(look, "drive --seed " + one)
                        .out()
                        .equals(run(look, "drive --seed " + other).out()))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\u0130", "\u0958", "\ud83d\ude00"})
    void theLongestSeedCanBeSavedAndOneLetterMoreIsRefused(String letter) {
        assertThat(run("{\"save\": \"~/a.json\"}", "drive --seed " + letter.repeat(Seed.LONGEST))
                        .json(0)
                        .has("error"))
                .isFalse();
        assertThat(run("", "drive --seed " + letter.repeat(Seed.LONGEST + 1)).status())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            drive --load ~/a.json --record ~/./a.json > {}
            drive --load ~/a.json > {"screenshot": "~/a.json"}
            drive --record ~/b.rec > {"save": "~/b.rec"}
            replay ~/0000001.png --wav ~/0000001.png > {}
            replay ~/0000001.png --frames ~ > {}
            --home ~ --record ~/save-2.json > {}
            """)
    void noCommandWritesOverItsOwnInput(String command, String input) throws IOException {
        run("{\"save\": \"~/a.json\"}", "drive --record ~/0000001.png");
        List<byte[]> before = List.of(
                Files.readAllBytes(folder.resolve("a.json")), Files.readAllBytes(folder.resolve("0000001.png")));

        Commands.Result result = run(input, command);

        assertThat(result.out() + " " + result.err()).contains("cannot write");
        assertThat(folder.resolve("a.json")).hasBinaryContent(before.get(0));
        assertThat(folder.resolve("0000001.png")).hasBinaryContent(before.get(1));
    }

    @Test
    void aRecordingTooLongForAWavIsRefusedBeforeAnyOfItIsWritten() throws IOException {
        run("", "drive --floor-size 64 --record ~/a.rec");
        String header = Files.readAllLines(folder.resolve("a.rec")).get(0);
        int ticks = Ticks.of(7 * 3600);
        Files.writeString(
                folder.resolve("a.rec"),
                header + "\n" + ticks + " 0 0 0 0\nend " + Recordings.checksumOfWaiting(ticks) + " " + "0".repeat(16));

        assertThat(run("", "replay ~/a.rec --wav ~/a.wav").err())
                .singleElement()
                .asString()
                .contains("too long for a WAV");
        assertThat(folder.toFile().list()).containsExactly("a.rec");
    }

    @Test
    void knotsAreChosenByNameAndAWrongListIsRefused() {
        String look = "{\"show\": [\"world\"]}";
        assertThat(Stream.of("none", "Chairs", "map-door,small-door")
                        .map(list -> run(look, "drive --seed a --knots " + list)
                                .json(0)
                                .getAsJsonObject("world")
                                .getAsJsonArray("knots")
                                .asList()
                                .stream()
                                .map(knot -> knot.getAsJsonObject().get("kind").getAsString())
                                .toList()))
                .containsExactly(List.of(), List.of("chairs", "chairs"), List.of("map-door", "small-door"));
        assertThat(Stream.of("chair", "chairs,", "none,chairs", "chairs,chairs,chairs"))
                .allMatch(list -> run("", "drive --knots " + list).status() == 2);
        assertThat(String.join("", run("", "drive --help").out()).replaceAll("\\s+", ""))
                .contains(Stream.of(KnotKind.values()).map(EnumNames::of).toList());
    }

    @Test
    void aLanguageChangesTheWordsAndNothingElse() {
        run("", "simulate --seed a --runs 1 --floor-size 64 --difficulty calm --player sprinter --record ~/a.rec");
        List<List<String>> played = Stream.of("en", "ES")
                .map(code ->
                        run("", "replay ~/a.rec --every 60 --language " + code).out())
                .toList();
        assertThat(played).doesNotHaveDuplicates();
        assertThat(played.stream()
                        .map(lines -> lines.stream()
                                .map(line -> line.replaceAll(
                                        "\"(prompt|label|page|memory|text)\":\"(\\\\.|[^\"\\\\])*\"", "$1"))
                                .toList())
                        .distinct())
                .hasSize(1);
        assertThat(run("{\"ticks\": 0}", "drive --language ru").out().get(0)).contains("Три замка");
    }

    @Test
    void checkPrintsEveryMistakeOrNothingAndOtherCommandsRefuseAPackThatHasOne() throws IOException {
        Path file = Files.createDirectory(folder.resolve("mine")).resolve("a.txt");
        Files.writeString(file, "[note a]\ntext Hello");
        assertThat(run("", "check ~/mine")).isEqualTo(new Commands.Result(0, List.of(), List.of()));
        Files.writeString(file, "[note a]\ntxet Hello\n\n[memory b]\ntext tea\nprop armchar");
        Commands.Result checked = run("", "check ~/mine");
        assertThat(checked.status()).isEqualTo(2);
        assertThat(checked.out())
                .containsExactly(
                        "mine/a.txt:1: note a needs a 'text' line",
                        "mine/a.txt:6: there is no prop called 'armchar' (did you mean armchair or chair or carried-chair?)");
        assertThat(Stream.of("drive", "simulate", "bench", "map --out ~/a.png", "replay ~/none")
                        .map(command -> run("", command + " --pack ~/mine")))
                .allMatch(result -> result.status() == 2 && result.err().get(0).contains("mine/a.txt:1:"));
    }

    @Test
    void aSharedLineStartsItsRunWithAllItsOptions() {
        Setup setup = Plays.setup("shared", Difficulty.HARD, 2, 64).withConditions(List.of(Condition.DARK));
        run("{\"save\": \"~/a.json\"}", "drive --shared " + RunCode.of(setup));
        assertThat(SavedGame.read(folder.resolve("a.json"), Plays.CONTENT)
                        .world()
                        .setup())
                .isEqualTo(setup);
    }
}
