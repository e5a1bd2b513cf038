package roguemind.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
    @TempDir
    Path folder;

    private record Result(int status, List<String> out, List<String> err) {
        JsonObject json(int line) {
            return JsonParser.parseString(out.get(line)).getAsJsonObject();
        }
    }

    private Result run(String input, String command) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String here = folder.toString().replace('\\', '/');
        int status = Main.run(
                Stream.of(command.split(" ", -1))
                        .map(word -> word.replace("~", here))
                        .toArray(String[]::new),
                new ByteArrayInputStream(input.replace("~", here).getBytes(StandardCharsets.UTF_8)),
                new PrintWriter(out),
                new PrintWriter(err));
        return new Result(
                status, out.toString().lines().toList(), err.toString().lines().toList());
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
            --seed a drive > options go after
            """)
    void aWrongOptionGetsOneLineAndStatusTwo(String command, String cause) {
        Result result = run("", command);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).singleElement().asString().contains(cause).doesNotContain("Exception");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--help", "drive --help", "simulate --help", "replay --help", "map --help", "bench --help"})
    void everyCommandHasHelp(String command) {
        Result result = run("", command);

        assertThat(result.status()).isZero();
        assertThat(result.out().get(0)).startsWith("Usage: rogue-mind");
    }

    static Stream<String> badLines() {
        return Stream.of(
                "",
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
        Result result = run("{\"ticks\": 0}\n" + line + "\n{\"ticks\": 0}\n", "drive --seed a");

        assertThat(result.json(1).keySet()).containsExactly("error");
        assertThat(result.out().get(2)).isEqualTo(result.out().get(0));
        assertThat(result.status()).isZero();
    }

    @Test
    void driveAnswersWithTheWorldAndWritesScreenshotsSavesAndARecordingThatReplays() throws Exception {
        Result driven = run("""
                \uFEFF{"ticks": 45, "forward": 1}\r
                {"Press": ["Interact"], "show": ["world", "minimap"], "screenshot": "~/a.png", "save": "~/a.json"}
                {"ticks": 20, "turn": -12.5, "strafe": 1, "hold": ["sprint"], "pitch": null}""", "drive --seed a --floor-size 64 --record ~/a.rec");

        assertThat(driven.json(1).get("keysFound").getAsInt()).isEqualTo(1);
        assertThat(driven.out().get(1)).contains("\"type\":\"key-taken\"", "\"lift\":null");
        assertThat(driven.json(1).getAsJsonObject("world").keySet())
                .containsExactly("rows", "rooms", "keys", "items", "door", "lift");
        assertThat(driven.json(1).getAsJsonObject("minimap").getAsJsonArray("rows"))
                .hasSize(64);
        assertThat(ImageIO.read(folder.resolve("a.png").toFile()).getWidth()).isEqualTo(480);
        assertThat(run("{\"ticks\": 0}", "drive --load ~/a.json").json(0).get("player"))
                .isEqualTo(driven.json(1).get("player"));

        Result replayed = run("", "replay ~/a.rec --every 30 --frames ~/frames --wav ~/a.wav");
        assertThat(replayed.out()).hasSize(3);
        assertThat(replayed.json(2).get("player")).isEqualTo(driven.json(2).get("player"));
        assertThat(folder.resolve("frames").toFile().list()).hasSize(3);
        assertThat(AudioSystem.getAudioFileFormat(folder.resolve("a.wav").toFile())
                        .getFrameLength())
                .isEqualTo(66 * 22050 / 60);
    }

    @Test
    void simulatePrintsALineARunInSeedOrder() {
        Result result = run("", "simulate --seed S --runs 3 --floor-size 64 --player sprinter --difficulty CALM");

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
                        "secondsByTheme");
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
        }
    }

    @Test
    void benchPrintsItsFigures() {
        assertThat(run("", "bench --frames 10 --resolution 64x64 --floor-size 64")
                        .json(0)
                        .keySet())
                .containsExactly(
                        "resolution", "frames", "threads", "nsPerPixel", "frameMs", "bytesPerFrame", "bytesInAll");
    }
}
