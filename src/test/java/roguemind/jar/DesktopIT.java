package roguemind.jar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Rectangle;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Rect;
import roguemind.game.Game;
import roguemind.save.files.HomeFolder;
import roguemind.save.settings.WindowPlace;

/** The packaged jar among window managers, other windows, and systems that lack things. */
class DesktopIT extends OnADisplay {

    /** The minimap is in the top right corner of the picture, and grows with it. */
    private void awaitPictureFillingTheScreen() throws Exception {
        Jar.await("the picture to fill the screen", () -> {
            Rectangle map = display.map();
            return map.width > 160 && map.getMaxX() > Display.WIDTH - 45 && map.y < 55;
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"dwm", "bspwm"})
    void itFillsItsTileAndComesBackFromFullScreen(String manager) throws Exception {
        display.startWindowManager(manager);
        Process process = display.launch("--new --seed window");
        awaitPictureFillingTheScreen();

        display.send("sleep 0.5 key F11 sleep 1.2 key F11 sleep 1.2");

        awaitPictureFillingTheScreen();
        // The pointer is ignored for a moment after it finds that the window has moved, in case that is being dragged.
        display.send("mousemove_relative 1 0 sleep 0.5 mousemove_relative 1 0 sleep 0.1"
                + " mousemove_relative 20 0 sleep 0.02".repeat(50) + " keydown w sleep 0.2 keyup w");
        Game game = display.saved(process);
        assertThat(game.world().player().walked()).isPositive();
        assertThat(Angles.turn(waking().heading(), game.world().player().pose().heading()))
                .isCloseTo(120, within(6.0));
    }

    @Test
    void losingTheFocusJustAfterFullScreenStillPauses() throws Exception {
        Jar.need("xev");
        display.startWindowManager("openbox");
        jar.start("xev.log", List.of("xev", "-name", "other", "-geometry", "50x50+0+700"));
        Jar.await(
                "the other window",
                () -> !display.send("search --onlyvisible --name ^other$").isEmpty());
        String other = display.send("search --onlyvisible --name ^other$");
        Process process = display.launch("--new --seed window --fullscreen");
        display.awaitPlay();

        display.send("key F11 sleep 0.4 windowactivate " + other);

        Jar.await("the pause menu", () -> display.map().isEmpty());

        assertThat(display.send("getactivewindow")).isEqualTo(other);
        assertThat(display.picture().width).isGreaterThan(900);
        assertThat(process.isAlive()).isTrue();
    }

    @Test
    void theWindowComesBackWhereItWasUnlessThatScreenHasGone() throws Exception {
        display.startWindowManager("openbox");
        Process first = display.launch("");
        display.awaitMenu();
        display.send("search --onlyvisible --name ^Rogue.Mind$ windowsize 700 500 windowmove 40 90");
        Thread.sleep(800);
        Rectangle moved = display.picture();
        Jar.stop(first);

        Process second = display.launch("");
        display.awaitMenu();
        assertThat(display.picture()).isEqualTo(moved);
        Jar.stop(second);

        new WindowPlace(new Rect(2000, 100, 700, 500), false).write(new HomeFolder(folder.resolve("home")));
        display.launch("");
        display.awaitMenu();
        assertThat(display.picture().width).isBetween(960, 980);
    }

    @ParameterizedTest
    @CsvSource({"1024, 768", "1260, 540"})
    void theViewTakesTheScreensShape(int width, int height) throws Exception {
        Display shaped = new Display(jar, width, height);
        shaped.launch("--new --seed window --fullscreen");
        shaped.awaitPlay();

        assertThat(shaped.picture()).isEqualTo(new Rectangle(width, height));
    }

    @Test
    void onANetbookTheMenusAreNotTiny() throws Exception {
        Display small = new Display(jar, 1024, 600);
        small.launch("");

        assertThat(small.awaitMenu().width).as("two pixels to a point").isGreaterThan(400);
    }

    @Test
    void withNoSystemFontsEveryPageOpensAndASeedCanBeTyped() throws Exception {
        Files.writeString(folder.resolve("fonts.conf"), "<fontconfig/>");
        jar.environment.put("FONTCONFIG_FILE", folder.resolve("fonts.conf").toString());
        jar.environment.put("LC_ALL", "C.UTF-8");
        settings("{\"key-use\": \"\u0628\"}");
        Process process = display.launch(Jar.THIS_JAVA, "-Duser.home=" + folder, "--mute --window 960x400");
        display.awaitMenu();

        display.keys("Down Down Return Return Escape Down Return Right Escape Down Return Escape Escape");
        display.keys("Up Return Down ctrl+a o x n Left BackSpace w Return");
        display.awaitPlay();
        display.keys("Escape");
        display.awaitMenu();

        assertThat(display.saved(process).world().setup().seed().text()).isEqualTo("own");
        assertThat(folder.resolve("game.log")).isEmptyFile();
    }

    @Test
    void aStrayExceptionSavesTheRunLeavesFullScreenAndSaysSo() throws Exception {
        display.startWindowManager("openbox");
        Process process = jar.start("game.log", Jar.around(Saboteur.class, "--home home --mute --new --fullscreen"));
        display.awaitPlay();
        display.send("keydown w sleep 0.3 keyup w sleep 1.5");

        process.getOutputStream().close();

        Jar.await(
                "the message, with the game gone",
                () -> !display.send("search --onlyvisible --name has.stopped").isEmpty()
                        && display.picture().width < 700);
        display.awaitMenu();
        display.keys("Return");
        assertThat(process.waitFor(60, TimeUnit.SECONDS)).isTrue();
        assertThat(display.saved(process).world().player().walked()).isPositive();
        assertThat(folder.resolve("home/crash.log")).content().contains("a stray exception");
    }

    @Test
    void nothingForcesACollection() throws Exception {
        Process process = display.launch(Jar.THIS_JAVA, "-Xlog:gc:file=gc.log", "--mute --new");
        display.awaitPlay();
        display.send("keydown space sleep 1 keyup space");
        Jar.stop(process);

        assertThat(folder.resolve("gc.log")).content().contains("Using").doesNotContain("System.gc", "Periodic");
    }
}
