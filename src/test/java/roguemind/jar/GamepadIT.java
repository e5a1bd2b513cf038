package roguemind.jar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_EAST;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_STICK;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_START;

import java.awt.Rectangle;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import roguemind.core.geometry.Angles;
import roguemind.game.Game;

/** The packaged jar, played with SDL's virtual gamepad and nothing else. */
class GamepadIT extends OnADisplay {
    private static final int DOWN = SDL_GAMEPAD_BUTTON_DPAD_DOWN;
    private static final int A = SDL_GAMEPAD_BUTTON_SOUTH;
    private static final int B = SDL_GAMEPAD_BUTTON_EAST;

    private PrintStream toPad;
    private BufferedReader fromPad;

    private void send(String line, int thenMillis) throws Exception {
        toPad.println(line);
        assertThat(fromPad.readLine()).isEqualTo("done");
        Thread.sleep(thenMillis);
    }

    private void tap(int... buttons) throws Exception {
        for (int button : buttons) {
            send("button " + button + " 1", 110);
            send("button " + button + " 0", 110);
        }
    }

    /** Until a button moves the menu's frame, and then all the way round to where that was. */
    private void plugIn(int rows) throws Exception {
        Rectangle row = display.awaitMenu();
        send("plug", 0);
        Jar.await("the pad to be noticed", () -> {
            tap(DOWN);
            return !display.awaitMenu().equals(row);
        });
        for (int i = 0; i < rows && !display.awaitMenu().equals(row); i++) {
            tap(DOWN);
        }
    }

    @Test
    void itGoesThroughTheMenusWinsTheFirstLockAndIsUnpluggedAndPluggedInAgain() throws Exception {
        Process process = jar.start(jar.builder(Jar.around(VirtualPad.class, "--home home --mute --seed window"))
                .redirectError(folder.resolve("game.log").toFile()));
        toPad = new PrintStream(process.getOutputStream(), true, StandardCharsets.UTF_8);
        fromPad = new BufferedReader(new InputStreamReader(process.getInputStream(), StandardCharsets.UTF_8));
        plugIn(7);
        // In Settings and Gamepad: bind Interact to the right stick's click, and look a step faster. Then wake up.
        tap(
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
                A);
        display.awaitPlay();
        send("axis " + SDL_GAMEPAD_AXIS_LEFTY + " -24000", 0);
        for (int i = 0; i < 22; i++) {
            tap(SDL_GAMEPAD_BUTTON_RIGHT_STICK);
        }
        send("unplug", 0);
        plugIn(7);
        tap(SDL_GAMEPAD_BUTTON_START);
        display.awaitPlay();
        send("axis " + SDL_GAMEPAD_AXIS_RIGHTX + " 32767", 300);
        send("axis " + SDL_GAMEPAD_AXIS_RIGHTX + " 0", 100);
        Game game = display.saved(process);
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
}
