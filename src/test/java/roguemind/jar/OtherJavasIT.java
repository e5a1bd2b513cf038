package roguemind.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import roguemind.autoplay.Playthrough;
import roguemind.autoplay.Style;
import roguemind.content.Difficulty;
import roguemind.core.Ticks;
import roguemind.save.SavedGame;
import roguemind.save.replay.Recorder;
import roguemind.testing.Plays;
import roguemind.world.state.Outcome;

/** The packaged jar on each Java named in OTHER_JAVAS, a list of executables like PATH, set against the one that built it. */
@Tag("linux")
class OtherJavasIT {
    @TempDir
    Path folder;

    static Stream<String> javas() {
        String named = System.getenv("OTHER_JAVAS");
        Jar.require(named != null, "OTHER_JAVAS is not set");
        return Stream.of(named.split(File.pathSeparator, -1));
    }

    /** A whole run, or on Arm its opening for Java 8; that is emulated there, and very slow. */
    private void record(String java) {
        boolean emulated = java.endsWith("java8")
                && System.getProperty("os.arch").equals("aarch64")
                && System.getenv("JAVA8_HOME") == null;
        Playthrough run =
                new Playthrough(Plays.CONTENT, Plays.setup("javas", Difficulty.CALM, 1, 64), Style.SPRINTER, true);
        try (Recorder recorder = new Recorder(folder.resolve("run.rec"), run.game())) {
            while (!run.over() && !(emulated && run.game().world().tick() == Ticks.of(40))) {
                run.step(recorder::tick);
            }
        }
        assertThat(run.game().world().outcome()).isEqualTo(emulated ? Outcome.PLAYING : Outcome.ESCAPED);
    }

    @ParameterizedTest
    @MethodSource("javas")
    void aWholeRunEndsInTheSameStateAndASaveMovesBothWays(String java) throws Exception {
        try (Jar jar = new Jar(folder)) {
            record(java);
            Jar.Result there = jar.run(Jar.command(java, "", "replay run.rec --every 1000"), "");
            assertThat(there).isEqualTo(jar.run("replay run.rec --every 1000"));
            assertThat(there.err()).isEmpty();

            SavedGame.write(
                    folder.resolve("here.json"),
                    Plays.until(
                                    Plays.setup("javas", Difficulty.CALM, 1, 64),
                                    game -> game.world().keys().found() == 2)
                            .snapshot(),
                    Plays.CONTENT);
            String play =
                    "{\"ticks\": 300, \"forward\": 1, \"hold\": [\"close-eyes\"], \"show\": [\"world\", \"minimap\"], \"save\": \"%s\", \"screenshot\": \"a.png\"}";
            assertThat(jar.run(Jar.command(java, "", "drive --load here.json"), play.formatted("there.json")))
                    .isEqualTo(jar.run(
                            Jar.command(Jar.THIS_JAVA, "", "drive --load here.json"), play.formatted("again.json")));
            String goOn = "{\"ticks\": 300, \"forward\": -1, \"show\": [\"world\", \"minimap\"]}";
            assertThat(jar.run(Jar.command(Jar.THIS_JAVA, "", "drive --load there.json"), goOn))
                    .isEqualTo(jar.run(Jar.command(Jar.THIS_JAVA, "", "drive --load again.json"), goOn))
                    .matches(result -> result.status() == 0);
        }
    }

    @ParameterizedTest
    @MethodSource("javas")
    void theWindowOpensAndPlaysWithNoWarning(String java) throws Exception {
        try (Jar jar = new Jar(folder)) {
            Display display = new Display(jar);
            Process process = display.launch(java, "", "--floor-size 64 --mute");
            display.awaitMenu();
            display.keys("Return Return");
            display.awaitPlay();

            assertThat(display.saved(process).world().tick()).isPositive();
            assertThat(folder.resolve("game.log")).isEmptyFile();
        }
    }
}
