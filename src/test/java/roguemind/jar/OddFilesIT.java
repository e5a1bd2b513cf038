package roguemind.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.save.files.Store;

/** The packaged jar among odd folders, locales and limits. */
@Tag("linux")
class OddFilesIT {
    @TempDir
    Path folder;

    private Jar jar;

    @BeforeEach
    void start() throws IOException {
        jar = new Jar(folder);
        jar.environment.put("JAVA", Jar.THIS_JAVA);
    }

    @AfterEach
    void stop() {
        jar.close();
    }

    /** A shell can spell any bytes, whatever this Java's own locale. */
    private Jar.Result shell(String script, String input) throws Exception {
        return jar.run(List.of("bash", "-c", script), input);
    }

    private static void assertRefused(Jar.Result result, String cause) {
        assertThat(result.err().lines())
                .singleElement()
                .asString()
                .contains(cause)
                .doesNotContain("Exception");
        assertThat(result.status()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"'Games!'", "'a b#%20+&'", "$'caf\\xc3\\xa9'"})
    void itPlaysWhateverItsFolderIsCalled(String name) throws Exception {
        assertThat(shell(
                                "mkdir %1$s; mv game.jar %1$s; LC_ALL=C.UTF-8 $JAVA -jar %1$s/game.jar drive; rm -r %1$s"
                                        .replace("%1$s", name),
                                "{\"screenshot\": \"a.png\"}")
                        .out())
                .startsWith("{\"tick\":1,");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "XDG_DATA_HOME=$odd exec $JAVA -jar game.jar",
                "exec $JAVA -Duser.home=$odd -jar game.jar",
                "exec $JAVA -jar game.jar --home $odd"
            })
    void aFolderThatTheLocaleCannotSpellIsReportedAndTheGamePlays(String command) throws Exception {
        Display display = new Display(jar);
        Process game = jar.start(
                "game.log",
                List.of(
                        "bash",
                        "-c",
                        "unset XDG_DATA_HOME; export LC_ALL=C; odd=$PWD/$'jos\\xc3\\xa9'; " + command + " --mute"));
        display.awaitMenu();
        display.keys("Return Return");
        display.awaitPlay();
        Jar.stop(game);

        assertThat(new String(Files.readAllBytes(folder.resolve("game.log")), StandardCharsets.UTF_8))
                .contains("Not saved", "locale")
                .doesNotContain("Exception");
        assertThat(folder.toFile().list()).noneMatch(name -> name.startsWith("jos"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"drive --seed", "drive --load", "drive --record", "replay"})
    void textThatDidNotArriveIsRefused(String command) throws Exception {
        assertRefused(
                shell("LC_ALL=C $JAVA -jar game.jar " + command + " $'\\xd0\\xb4\\xd0\\xbe\\xd0\\xbc'", ""), "locale");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "drive",
                "map --out kept.png",
                "map --floor-size 64 --theme office --out kept.gif",
                "replay run.rec --wav kept.wav",
                "simulate --runs 1 --floor-size 64 --record kept.rec"
            })
    void aFullDiskLeavesTheOldFileAndNoStump(String command) throws Exception {
        jar.run(Jar.command(Jar.THIS_JAVA, "", "drive --record run.rec"), "{\"ticks\": 60}");
        List<String> names = List.of("kept.png", "kept.gif", "kept.wav", "kept.rec");
        for (String name : names) {
            Files.writeString(folder.resolve(name), "old");
        }

        // No file may grow past 2 KB.
        Jar.Result result = shell(
                "ulimit -f 2; $JAVA -XX:-UsePerfData -jar game.jar " + command + " | cut -c 1-200",
                "{\"screenshot\": \"kept.png\"}\n{\"screenshot\": \"new.png\"}");

        assertThat(result.out() + result.err()).contains("cannot write");
        assertThat(names)
                .allSatisfy(name -> assertThat(Files.size(folder.resolve(name))).isEqualTo(3));
        assertThat(folder.toFile().list()).noneMatch(name -> name.equals("new.png") || name.endsWith(".tmp"));
    }

    @Test
    void theLargestBuildingIsSavedRecordedAndOpenedInTheMemoryThatPlaysIt() throws Exception {
        List<Jar.Result> results = List.of(
                jar.run(
                        Jar.command(Jar.THIS_JAVA, "-Xmx112m", "drive --seed a --floors 9 --floor-size 320"),
                        "{\"save\": \"a.json\"}"),
                jar.run(
                        Jar.command(Jar.THIS_JAVA, "-Xmx112m", "drive --load a.json --record a.rec"),
                        "{\"ticks\": 0, \"save\": \"a.json\"}"),
                jar.run(Jar.command(Jar.THIS_JAVA, "-Xmx112m", "replay a.rec"), ""));

        assertThat(results)
                .allSatisfy(result -> assertThat(result.out() + result.err()).startsWith("{\"tick\":1,"));
        assertRefused(jar.run(Jar.command(Jar.THIS_JAVA, "-Xmx24m", "drive --load a.json"), ""), "not enough memory");
    }

    @ParameterizedTest
    @ValueSource(strings = {"drive", "simulate", "map --out a.png"})
    void tooLittleMemoryIsSaidInALine(String command) throws Exception {
        assertRefused(
                jar.run(Jar.command(Jar.THIS_JAVA, "-Xmx16m", command + " --floors 9 --floor-size 320"), ""),
                "not enough memory");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "\"path\":[ > [1,1], > too many values",
                "\"mood\":{ > \"a\":1, > given twice",
                "\"said\":[ > \"a\", > too many values",
                "\"seed\":\" > a > not valid JSON"
            })
    void aSaveAtTheLimitOfItsSizeIsRefusedIn256Megabytes(String after, String filler, String cause) throws Exception {
        jar.run(Jar.command(Jar.THIS_JAVA, "", "drive --floor-size 64"), "{\"save\": \"a.json\"}");
        String save = Files.readString(folder.resolve("a.json"));
        assertThat(save).containsOnlyOnce(after);
        Files.writeString(
                folder.resolve("a.json"),
                save.replace(
                        after,
                        after + filler.repeat((Store.MOST_BYTES - save.length() - 9) / filler.length()) + "\"!"));

        assertRefused(jar.run(Jar.command(Jar.THIS_JAVA, "-Xmx256m", "drive --load a.json"), ""), cause);
    }
}
