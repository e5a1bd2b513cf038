package roguemind.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import java.util.jar.JarFile;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import roguemind.core.Dice;
import roguemind.core.Seed;
import roguemind.save.SavedGame;
import roguemind.testing.Plays;

/** The packaged jar with no display. */
class HeadlessIT {
    @TempDir
    Path folder;

    @Tag("linux")
    @ParameterizedTest
    @CsvSource({
        "'', '', there is no display",
        ":4097, '', cannot connect to the display :4097",
        ":4097, -Djava.awt.headless=true, sudo apt install openjdk-17-jre"
    })
    void itSaysWhatIsMissingAndHowToGetIt(String display, String option, String message) throws Exception {

        try (Jar jar = new Jar(folder)) {
            jar.environment.put("DISPLAY", display);

            Jar.Result result = jar.run(Jar.command(Jar.THIS_JAVA, option, ""), "");

            assertThat(result.status()).isEqualTo(2);
            assertThat(result.err().lines()).singleElement().asString().contains(message);
        }
    }

    /** With the quick compiler alone, because the optimising one hides an allocation or not by how soon it gets there. */
    @Test
    void aFrameAllocatesNothing() throws Exception {
        try (Jar jar = new Jar(folder)) {
            String bench = "bench --frames 3000 --resolution 64x64 --floor-size 64";

            assertThat(jar.run(Jar.command(Jar.THIS_JAVA, "-XX:TieredStopAtLevel=1", bench), "")
                            .out())
                    .contains("\"bytesInAll\":0,");
        }
    }

    @Test
    void numbersHaveADecimalPointAndTagsTheirDotsInEveryLocale() throws Exception {
        try (Jar jar = new Jar(folder)) {
            String request = "{\"ticks\": 50, \"forward\": 1, \"press\": [\"INTERACT\"], \"show\": [\"world\"]}";

            assertThat(jar.run(
                            Jar.command(Jar.THIS_JAVA, "-Duser.language=tr -Duser.country=TR", "drive --seed LIFT"),
                            request))
                    .isEqualTo(jar.run(Jar.command(Jar.THIS_JAVA, "", "drive --seed lift"), request));
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no SIGTERM")
    void aRecordingIsCompleteAfterSigterm() throws Exception {
        try (Jar jar = new Jar(folder)) {
            Process drive = jar.start(jar.builder(Jar.command(Jar.THIS_JAVA, "", "drive --record run.rec")));
            drive.getOutputStream().write("{\"ticks\": 77, \"forward\": 1}\n".getBytes(StandardCharsets.UTF_8));
            drive.getOutputStream().flush();
            assertThat(drive.getInputStream().read()).isEqualTo('{');
            Jar.stop(drive);

            assertThat(jar.run("replay run.rec").out()).startsWith("{\"tick\":77,");
        }
    }

    /** {@code -Dkills=100} is a longer search. */
    @Test
    void killingItAtRandomMomentsWhileItSavesAlwaysLeavesASaveThatLoads() throws IOException {
        try (Jar jar = new Jar(folder)) {
            Path requests = folder.resolve("requests");
            Files.createDirectories(requests);
            IntStream.range(0, Integer.getInteger("kills", 24)).forEach(kill -> {
                try {
                    Path save = folder.resolve(kill + ".json");
                    Path input = Files.writeString(
                            requests.resolve(kill + ""),
                            ("{\"ticks\": 1, \"save\": \"" + kill + ".json\"}\n").repeat(2000));
                    Process drive = jar.start(jar.builder(Jar.command(
                                    Jar.THIS_JAVA,
                                    "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
                                    "drive --seed kill --floor-size 64"))
                            .redirectInput(input.toFile()));
                    assertThat(drive.getInputStream().read()).isEqualTo('{');
                    LockSupport.parkNanos(Dice.of(new Seed("kill"), "" + kill).between(0, 60_000_000));
                    drive.destroyForcibly().waitFor();

                    assertThat(SavedGame.read(save, Plays.CONTENT).world().tick())
                            .isBetween(1, 1999);
                } catch (IOException | InterruptedException e) {
                    throw new AssertionError(e);
                }
            });
        }
    }

    @Test
    void theJarCarriesItsLibrariesLicences() throws IOException {
        try (JarFile jar = new JarFile("target/rogue-mind.jar")) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .contains(
                            "META-INF/licenses/README.txt",
                            "META-INF/licenses/LICENSE",
                            "META-INF/licenses/Apache-2.0.txt",
                            "META-INF/licenses/EDL-1.0.txt",
                            "META-INF/licenses/LGPL-2.1.txt");
        }
    }
}
