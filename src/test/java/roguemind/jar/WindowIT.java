package roguemind.jar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.core.Seed;
import roguemind.core.geometry.Angles;
import roguemind.game.Game;
import roguemind.save.SaveSlot;
import roguemind.save.SavedGame;
import roguemind.save.files.HomeFolder;
import roguemind.testing.PackFiles;
import roguemind.testing.Plays;
import roguemind.world.setup.Setup;

/** The packaged jar in a real window. */
class WindowIT extends OnADisplay {

    @Test
    void thePlayerWalksOpensTheFirstLockAndTurnsAndTheRecordingReplaysToTheSameState() throws Exception {
        Files.delete(folder.resolve("home/records.json"));
        Process process = display.launch("--seed window --record run.rec");
        Rectangle brightness = display.awaitMenu();
        display.keys("Return");
        Jar.await("the title", () -> !display.awaitMenu().equals(brightness));
        assertThat(display.send("search --onlyvisible --name ^Rogue.Mind$")).isNotEmpty();
        display.keys("Return");
        display.awaitPlay();

        display.send("keydown w" + " key e sleep 0.12".repeat(22) + " keyup w");
        display.send("mousemove_relative 1 0" + " mousemove_relative 20 0 sleep 0.02".repeat(40) + " key F12");
        Path screenshot = folder.resolve("home/screenshot.png");
        Jar.await("a screenshot", () -> Files.exists(screenshot) && Files.size(screenshot) > 0);
        Game game = display.saved(process);

        assertThat(game.world().player().pose().at().distanceTo(waking().at())).isGreaterThan(3);
        assertThat(game.world().keys().locksOpen()).isEqualTo(1);
        assertThat(Angles.turn(waking().heading(), game.world().player().pose().heading()))
                .as("800 pixels of motion")
                .isCloseTo(96, within(5.0));

        JsonObject replayed =
                JsonParser.parseString(jar.run("replay run.rec").out()).getAsJsonObject();
        assertThat(replayed.get("tick").getAsInt()).isEqualTo(game.world().tick());
        assertThat(replayed.getAsJsonObject("player").get("heading").getAsDouble())
                .isCloseTo(game.world().player().pose().heading(), within(1e-5));
        assertThat(folder.resolve("game.log")).isEmptyFile();
    }

    @Test
    void aKeyIsReboundInTheMenusAndTheRunIsSavedQuitAndContinued() throws Exception {
        Process first = display.launch("--seed window");
        display.awaitMenu();
        display.keys("Down Down Return Return Return i Escape Escape Up Up Return");
        display.awaitPlay();
        display.send("keydown i sleep 0.4 keyup i key Escape");
        display.awaitMenu();
        display.keys("Up Return");
        assertThat(first.waitFor(60, TimeUnit.SECONDS)).isTrue();
        Game quit = display.saved(first);
        assertThat(quit.world().player().walked()).isPositive();

        Process second = display.launch("");
        Rectangle row = display.awaitMenu();
        display.send("mousemove " + (row.x + 60) + " " + (row.y + 8) + " click 1");
        display.awaitPlay();
        display.send("keydown i sleep 0.4 keyup i");
        Game continued = display.saved(second);

        assertThat(continued.world().setup().seed().text()).isEqualTo("window");
        assertThat(continued.world().player().walked())
                .isGreaterThan(quit.world().player().walked());
    }

    @Test
    void aNewRunAsksBeforeItReplacesOneInProgress() throws Exception {
        Files.createDirectories(folder.resolve("home"));
        SavedGame.write(
                folder.resolve("home/save.json"),
                new Game(Setup.of(new Seed("old")), Plays.CONTENT).snapshot(),
                Plays.CONTENT);
        Process process = display.launch("--seed new");
        display.awaitMenu();

        display.keys("Return Return");
        display.awaitMenu();
        assertThat(SavedGame.read(folder.resolve("home/save.json"), Plays.CONTENT)
                        .world()
                        .setup()
                        .seed()
                        .text())
                .isEqualTo("old");
        display.keys("Return Down Return");
        display.awaitPlay();

        assertThat(display.saved(process).world().setup().seed().text()).isEqualTo("new");
    }

    @Test
    void anotherWindowTakingTheFocusPausesAndReleasesKeysAndTwoCopiesLoseNothing() throws Exception {
        Process first = display.launch("--new --seed window");
        display.awaitPlay();
        display.send("keydown Left");
        Process second = display.launch("--new --seed other --window 480x270");
        Jar.await("the pause menu", () -> display.map().width < 80 && display.map().width > 20);
        display.send("keyup Left");
        Jar.stop(second);

        display.send("mousemove 1050 400 click 1 sleep 0.5 key Escape");
        display.awaitPlay();
        Jar.await("the view to stop turning", () -> {
            int[] before = display.look().getRGB(200, 300, 200, 100, null, 0, 200);
            Thread.sleep(500);
            return Arrays.equals(before, display.look().getRGB(200, 300, 200, 100, null, 0, 200));
        });
        Jar.stop(first);

        assertThat(SaveSlot.saves(new HomeFolder(folder.resolve("home"))))
                .map(file -> SavedGame.read(folder.resolve("home").resolve(file), Plays.CONTENT)
                        .world()
                        .setup()
                        .seed()
                        .text())
                .containsExactlyInAnyOrder("window", "other");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void pictureAndKeyboardSurviveFullScreenAndBack(boolean windowManager) throws Exception {
        if (windowManager) {
            display.startWindowManager("openbox");
        }
        Process process = display.launch("--new --seed window --window 640x360");
        display.awaitPlay();

        display.send("keydown F11 sleep 1.5 keyup F11");
        Jar.await("a full screen", () -> display.where(pixel -> pixel != 0).width == Display.WIDTH);
        Thread.sleep(1200);
        display.send("keydown Right sleep 0.3 keyup Right key alt+Return");
        Jar.await("a window", () -> Math.abs(display.where(pixel -> pixel != 0).width - 640) < 20);
        display.awaitPlay();
        display.send("sleep 0.8 keydown w sleep 0.3 keyup w");
        Game game = display.saved(process);

        assertThat(Angles.turn(waking().heading(), game.world().player().pose().heading()))
                .isGreaterThan(5);
        assertThat(game.world().player().walked()).isPositive();
    }

    @Test
    void atDoubleScaleThePictureIsCrispAndFillsTheWindow() throws Exception {
        display.launch(Jar.THIS_JAVA, "-Dsun.java2d.uiScale=2", "--mute --new --window 480x330");
        display.awaitPlay();

        Rectangle picture = display.where(pixel -> pixel != 0);
        BufferedImage screen = display.look();
        assertThat(picture).isEqualTo(new Rectangle(160, 70, 960, 660));
        assertThat(IntStream.range(0, 480))
                .allMatch(x -> screen.getRGB(160 + 2 * x, 200) == screen.getRGB(161 + 2 * x, 201));
    }

    @Test
    void itStartsDespiteADamagedSaveAndSettingsAndHarmsNeither() throws Exception {
        Files.createDirectories(folder.resolve("home"));
        Files.writeString(folder.resolve("home/save.json"), "{\"format\": \"rogue-mind-sa");
        Files.writeString(folder.resolve("home/settings.json"), "{\"grain\": tr");
        Process process = display.launch("");
        display.awaitMenu();
        display.keys("Return");
        display.awaitPlay();
        Jar.stop(process);

        assertThat(folder.resolve("game.log"))
                .content()
                .contains("save.json: it is cut short", "settings.json: it is cut short");
        assertThat(folder.resolve("home/save.json")).hasContent("{\"format\": \"rogue-mind-sa");
        assertThat(folder.resolve("home/settings.json")).hasContent("{\"grain\": tr");
        assertThat(folder.resolve("home/unread-settings.json")).hasContent("{\"grain\": tr");
        assertThat(folder.resolve("home/save-2.json")).isNotEmptyFile();
    }

    @Test
    void tooLittleMemoryShowsAPlainMessageLogsTheSeedAndKeepsTheSave() throws Exception {
        Files.createDirectories(folder.resolve("home"));
        Files.writeString(folder.resolve("home/save.json"), "untouched");
        Process process = display.launch(Jar.THIS_JAVA, "-Xmx20m", "--new --seed huge --floors 9 --floor-size 320");
        Jar.await(
                "the message",
                () -> !display.send("search --onlyvisible --name has.stopped").isEmpty());
        Jar.await("its button to close the game", () -> {
            display.keys("space");
            return !process.isAlive();
        });

        assertThat(process.exitValue()).isEqualTo(1);
        assertThat(folder.resolve("game.log")).content().contains("not enough memory");
        assertThat(folder.resolve("home/crash.log")).content().contains("seed: huge", "OutOfMemoryError");
        assertThat(folder.resolve("home/save.json")).hasContent("untouched");
    }

    @Test
    void aRecordingCanBeWatched() throws Exception {
        jar.run(Jar.command(Jar.THIS_JAVA, "", "drive --record run.rec"), "{\"ticks\": 150, \"forward\": 1}");

        Process watching = jar.start("watch.log", Jar.command(Jar.THIS_JAVA, "", "replay run.rec --watch"));
        display.awaitPlay();

        assertThat(watching.waitFor()).isZero();
        assertThat(folder.resolve("watch.log")).content().contains("\"tick\":150");
    }

    @Test
    void aPackWithAMistakeIsNamedAndLeftOutAndAnotherIsPlayedWithUntilItIsTurnedOff() throws Exception {
        PackFiles.write(folder.resolve("home/packs/broken"), "[note a]\ntxet Hello");
        PackFiles.write(folder.resolve("home/packs/docs"), PackFiles.inTheDocs());
        Process first = display.launch("");
        display.awaitMenu();
        display.keys("Return");
        display.awaitPlay();
        Jar.stop(first);
        assertThat(folder.resolve("game.log")).content().contains("broken/a.txt:1: note a needs a 'text' line");
        Path save = folder.resolve("home/save.json");
        assertThat(save).content().contains("\"packs\":[\"docs\"]");
        Process second = display.launch("");
        display.awaitMenu();
        // Settings, Packs, off. Then a new run in place of the saved one.
        display.keys("Down Down Return Up Up Up Return Return Escape Escape Up Return Return Down Return");
        display.awaitPlay();
        assertThat(display.saved(second).world().setup().packs()).isEmpty();
    }
}
