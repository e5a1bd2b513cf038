package roguemind.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roguemind.content.Difficulty;
import roguemind.core.geometry.Pose;
import roguemind.game.Game;
import roguemind.save.SavedGame;
import roguemind.testing.Plays;
import roguemind.world.setup.KnotChoice;
import roguemind.world.state.Outcome;

/** The packaged jar, heard through a real PulseAudio server. */
@Tag("linux")
class SoundIT {
    private static final int BYTES = 4 * 44100 * 2;

    @TempDir
    Path folder;

    private void routeToServer(Jar jar) throws IOException {
        Files.writeString(folder.resolve("asound.conf"), "pcm.!default { type pulse }\nctl.!default { type pulse }\n");
        jar.environment.putAll(Map.of(
                "HOME",
                folder.toString(),
                "XDG_RUNTIME_DIR",
                folder.toString(),
                "PULSE_SERVER",
                "unix:" + folder.resolve("sock"),
                "ALSA_CONFIG_PATH",
                "/usr/share/alsa/alsa.conf:" + folder.resolve("asound.conf")));
    }

    private Process startServer(Jar jar) throws Exception {
        Files.deleteIfExists(folder.resolve("sock"));
        Process server = jar.start(
                "pulse.log",
                List.of(
                        "pulseaudio",
                        "-n",
                        "--daemonize=no",
                        "--exit-idle-time=-1",
                        "--use-pid-file=no",
                        "-L",
                        "module-null-sink sink_name=null rate=44100",
                        "-L",
                        "module-native-protocol-unix auth-anonymous=1 socket=" + folder.resolve("sock")));
        Jar.await("the sound server", () -> Files.exists(folder.resolve("sock")));
        return server;
    }

    /** The loudness on the left and on the right, over two seconds. */
    private static double[] listen(Jar jar) throws IOException {
        Process recorder = jar.start(jar.builder(List.of(
                "parec", "-d", "null.monitor", "--format=s16le", "--rate=44100", "--channels=2", "--latency-msec=20")));
        ShortBuffer samples = ByteBuffer.wrap(recorder.getInputStream().readNBytes(BYTES))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();
        recorder.destroy();
        double[] power = new double[2];
        for (int i = 0; i < samples.limit(); i++) {
            power[i % 2] += Math.pow(samples.get(i), 2) / (BYTES / 4.0);
        }
        return new double[] {Math.sqrt(power[0]), Math.sqrt(power[1])};
    }

    /** A run saved in a key's room, with the key on the player's right, and only effects to be heard. */
    private void saveBesideAKey() throws IOException {
        Game game = Plays.until(
                Plays.setup("sound", Difficulty.CALM, 1, 64).withKnots(KnotChoice.NONE),
                playing -> playing.world().opening().over());
        Pose stance = game.world().keys().left().get(0).stance();
        Files.createDirectories(folder.resolve("home"));
        SavedGame.write(
                folder.resolve("home/save.json"),
                Plays.placed(game, new Pose(stance.at(), stance.heading() - 90)).snapshot(),
                Plays.CONTENT);
        Files.writeString(
                folder.resolve("home/settings.json"),
                "{\"music-volume\": 0, \"ambience-volume\": 0, \"master-volume\": 1}");
    }

    @Test
    void itPlaysWithNoDeviceThenIsLouderOnTheSideOfASoundAndComesBackAfterTheServerRestarts() throws Exception {
        Jar.need("pulseaudio", "parec");
        try (Jar jar = new Jar(folder)) {
            Display display = new Display(jar);
            routeToServer(jar);
            saveBesideAKey();
            Process game = display.launch(Jar.THIS_JAVA, "", "--window 480x270");
            display.awaitMenu();
            display.keys("Return");
            display.awaitPlay();

            Process server = startServer(jar);
            Jar.await("sound", () -> listen(jar)[1] > 100);
            double[] heard = listen(jar);
            assertThat(heard[1]).isGreaterThan(2 * heard[0]);

            Jar.stop(server);
            Jar.await("a second in which no sound thread spins", () -> {
                long before = soundThreadTicks(game);
                Thread.sleep(1000);
                return soundThreadTicks(game) - before < 10;
            });

            startServer(jar);
            Jar.await("sound again", () -> listen(jar)[1] > 100);
            assertThat(display.saved(game).world().outcome()).isEqualTo(Outcome.PLAYING);
        }
    }

    /** The CPU time of the game's sound thread and of any that the sound libraries started. */
    private static long soundThreadTicks(Process game) {
        List<Long> ticks = new ArrayList<>();
        for (File thread : new File("/proc/" + game.pid() + "/task").listFiles()) {
            String[] fields;
            try {
                fields = Files.readString(thread.toPath().resolve("stat")).split("[()]", -1);
            } catch (IOException endedSinceItWasListed) {
                continue;
            }
            if (fields[1].equals("sound") || fields[1].startsWith("Java Sound")) {
                String[] numbers = fields[2].strip().split(" ", -1);
                ticks.add(Long.parseLong(numbers[11]) + Long.parseLong(numbers[12]));
            }
        }
        assertThat(ticks).isNotEmpty();
        return ticks.stream().mapToLong(Long::longValue).sum();
    }

    @Test
    void theSoundPageFallsSilentWhenAnotherWindowComesToTheFront() throws Exception {
        Jar.need("pulseaudio", "parec", "xev");
        try (Jar jar = new Jar(folder)) {
            Display display = new Display(jar);
            routeToServer(jar);
            startServer(jar);
            display.startWindowManager("openbox");
            display.launch(Jar.THIS_JAVA, "", "");
            display.awaitMenu();
            display.keys("Return Down Down Return Down Down Down Return");
            Jar.await("the samples", () -> listen(jar)[0] > 100);

            jar.start("xev.log", List.of("xev"));

            Jar.await("silence", () -> listen(jar)[0] == 0);
        }
    }
}
