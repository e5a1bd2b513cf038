package roguemind.jar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_EAST;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_STICK;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_START;

import java.awt.Rectangle;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import roguemind.core.geometry.Angles;
import roguemind.game.Game;

/** The packaged jar, played with SDL's virtual gamepad and nothing else. */
class GamepadIT extends OnADisplay {
    private static final int DOWN = SDL_GAMEPAD_BUTTON_DPAD_DOWN;
    private static final int A = SDL_GAMEPAD_BUTTON_SOUTH;
    private static final int B = SDL_GAMEPAD_BUTTON_EAST;

    private Gamepad pad;

    /** Until a button moves the menu's frame, and then all the way round to where that was. */
    private void plugIn(int rows) throws Exception {
        Rectangle row = display.awaitMenu();
        pad.send("plug");
        Jar.await("the pad to be noticed", () -> {
            pad.tap(DOWN);
            return !display.awaitMenu().equals(row);
        });
        for (int i = 0; i < rows && !display.awaitMenu().equals(row); i++) {
            pad.tap(DOWN);
        }
    }

    @Test
    void itGoesThroughTheMenusWinsTheFirstLockAndIsUnpluggedAndPluggedInAgain() throws Exception {
        pad = new Gamepad(jar, "");
        plugIn(7);
        // In Settings and Gamepad: bind Interact to the right stick's click, and look a step faster. Then wake up.
        pad.tap(
                DOWN,
                DOWN,
                A,
                DOWN,
                DOWN,
                DOWN,
                DOWN,
                A,
                A,
                A,
                SDL_GAMEPAD_BUTTON_RIGHT_STICK,
                B,
                DOWN,
                SDL_GAMEPAD_BUTTON_DPAD_RIGHT,
                B,
                B,
                SDL_GAMEPAD_BUTTON_DPAD_UP,
                SDL_GAMEPAD_BUTTON_DPAD_UP,
                A);
        display.awaitPlay();
        pad.send("axis " + SDL_GAMEPAD_AXIS_LEFTY + " -24000");
        for (int i = 0; i < 22; i++) {
            pad.tap(SDL_GAMEPAD_BUTTON_RIGHT_STICK);
        }
        pad.send("unplug");
        plugIn(10);
        pad.tap(SDL_GAMEPAD_BUTTON_START);
        display.awaitPlay();
        pad.send("axis " + SDL_GAMEPAD_AXIS_RIGHTX + " 32767");
        Thread.sleep(300);
        Game game = display.saved(pad.game);
        assertThat(game.world().keys().locksOpen()).isEqualTo(1);
        assertThat(Angles.turn(waking().heading(), game.world().player().pose().heading()))
                .isGreaterThan(20);
        assertThat(folder.resolve("home/settings.json"))
                .content()
                .contains("\"pad-interact\": \"right-stick\"", "\"pad-look-speed\": 1.06");
        assertThat(folder.resolve("game.log")).isEmptyFile();
    }

    @Test
    void whereSdlCannotLoadTheGamePlaysOnWithoutAWord() throws Exception {
        Process process = display.launch(Jar.THIS_JAVA, "-Dos.arch=x86", "--mute --new");
        display.awaitPlay();
        display.send("sleep 1 keydown w sleep 0.3 keyup w");
        assertThat(display.saved(process).world().player().walked()).isPositive();
        assertThat(folder.resolve("home/native")).doesNotExist();
        assertThat(folder.resolve("game.log")).isEmptyFile();
    }

    @Test
    void aPadWithNoMappingIsNamedAndPadsAreLeftInTheirPlainMode() throws Exception {
        pad = new Gamepad(jar, "");
        display.awaitMenu();
        display.keys("Down Down Return Up Up Up Up Return");
        pad.send("plug odd");

        Jar.await("its name", () -> pad.send("words").contains("Odd Stick has no mapping"));
        assertThat(pad.send("hint SDL_JOYSTICK_ENHANCED_REPORTS")).isEqualTo("auto");
    }

    @Test
    void aMappingInThePlayersFolderIsRead() throws Exception {
        Files.writeString(
                Files.createDirectories(folder.resolve("home")).resolve("gamecontrollerdb.txt"),
                "ff0000004f646420537469636b007603,Odd Stick,a:b0,dpdown:b7,platform:Linux,\n");
        pad = new Gamepad(jar, "");
        Rectangle row = display.awaitMenu();
        pad.send("plug odd");

        Jar.await("its eighth button to move down", () -> {
            pad.tap(7);
            return display.awaitMenu().y > row.y;
        });
    }

    @Test
    void pedalsAtRestDoNothing() throws Exception {
        pad = new Gamepad(jar, "--new --record run.rec");
        display.awaitPlay();
        pad.send("plug pedals");
        Jar.await("the pad to pause", () -> {
            pad.tap(SDL_GAMEPAD_BUTTON_START);
            return pad.send("words").contains("Resume");
        });

        assertThat(display.recorded(pad.game)).isEmpty();
    }

    private long idleMillis() throws Exception {
        return Long.parseLong(jar.run(List.of("xprintidle"), "").out().strip());
    }

    @Test
    void playingKeepsTheScreenSaverOff() throws Exception {
        Jar.need("xprintidle");
        pad = new Gamepad(jar, "--new");
        display.awaitPlay();
        pad.send("plug");
        Jar.await("the screen to be left alone", () -> idleMillis() > 1200);

        Jar.await("the screen saver's clock to start again", () -> {
            pad.tap(A);
            return idleMillis() < 1200;
        });
    }
}
