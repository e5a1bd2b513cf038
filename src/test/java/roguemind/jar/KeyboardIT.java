package roguemind.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.core.Seed;
import roguemind.game.Game;
import roguemind.render.Renderer;
import roguemind.render.frame.ViewOptions;
import roguemind.render.pixel.Picture;
import roguemind.render.text.KeyLabel;
import roguemind.testing.Copies;
import roguemind.testing.Plays;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.setup.Setup;

/** Real key events, under real layouts. */
class KeyboardIT extends OnADisplay {
    private static final int KEY_COLOUR = 0xFFC850;

    /** X's numbers for the keys that are W A S D, and then E F R 1 2 3 4, on QWERTY. */
    private static final List<Integer> WALKING = List.of(25, 38, 39, 40);

    private static final String PRESSED = "26 41 27 10 11 12 13";

    private static List<Integer> keyPixels(int[] pixels) {
        return IntStream.range(0, pixels.length)
                .filter(i -> (pixels[i] & 0xFFFFFF) == KEY_COLOUR)
                .boxed()
                .toList();
    }

    /** Waits until the keys named on the screen are, pixel for pixel, those that would be drawn for these names. */
    private void awaitPrompt(Game game, KeyLabel name) throws Exception {
        Renderer renderer = new Renderer(new Picture(480, 270), Plays.CONTENT);
        renderer.draw(
                game.world(),
                game.story(),
                Copies.with(ViewOptions.DEFAULT, "keyNames", List.of(name, new KeyLabel("look", "Mouse"))));
        List<Integer> expected = keyPixels(renderer.picture().pixels());
        assertThat(expected).isNotEmpty();
        Jar.await("a prompt that says " + name.key(), () -> {
            Rectangle window = display.picture();
            return window.width == 480
                    && window.height == 270
                    && keyPixels(display.look().getRGB(window.x, window.y, 480, 270, null, 0, 480))
                            .equals(expected);
        });
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '>', textBlock = """
            de > W A S D
            fr > Z Q S D
            cz > W A S D
            us -variant dvorak > Comma A O E
            tr -variant f > G U I E
            ru > \u0426 \u0424 \u042b \u0412
            ua > \u0426 \u0424 \u0406 \u0412
            bg > \u0423 \u042c \u042f \u0410
            gr > \u03c2 \u0391 \u03a3 \u0394
            ara > W A S D
            ir > W A S D
            il > W A S D
            th > W A S D
            in > W A S D
            am > W A S D
            """)
    void everyDefaultKeyKeepsItsPlaceWithOrWithoutShiftAndThePromptNamesIt(String layout, String named)
            throws Exception {
        Jar.need("setxkbmap", "xkbcomp");
        display.keys("Shift_L");
        jar.run(List.of(("setxkbmap " + layout).split(" ", -1)), "");
        Process process = display.launch("--new --seed window --window 480x270 --record run.rec");
        awaitPrompt(new Game(Setup.of(new Seed("window")), Plays.CONTENT), new KeyLabel("move", named));
        display.awaitPlay();

        // Shift goes down while each is held, so that one which stuck would show in the rest.
        display.send(WALKING.stream()
                        .map(key ->
                                "keydown %d sleep 0.06 keydown 50 keyup %d keyup 50 sleep 0.06 ".formatted(key, key))
                        .collect(Collectors.joining())
                + "key --delay 90 " + PRESSED + " 50+" + PRESSED.replace(" ", " 50+") + " sleep 0.1");

        List<Command> commands = display.recorded(process);
        assertThat(commands.stream()
                        .filter(command -> command.forward() != 0 || command.strafe() != 0)
                        .map(command -> command.forward() + " " + command.strafe())
                        .distinct())
                .containsExactly("1.0 0.0", "0.0 -1.0", "-1.0 0.0", "0.0 1.0");
        List<Action> once = List.of(
                Action.INTERACT,
                Action.USE,
                Action.NEXT_ITEM,
                Action.ITEM_1,
                Action.ITEM_2,
                Action.ITEM_3,
                Action.ITEM_4);
        assertThat(commands.stream()
                        .flatMap(command -> command.actions().stream().sorted())
                        .filter(Action.PRESSED::contains))
                .containsExactlyElementsOf(
                        Stream.concat(once.stream(), once.stream()).toList());
    }

    @Test
    void theKeypadsTwinsWorkToo() throws Exception {
        Process process = display.launch("--new --seed window --record run.rec");
        display.awaitPlay();

        // Up, left and Enter, and then 2 with Num Lock on.
        display.keys("80 83 104 77 88");

        List<Command> commands = display.recorded(process);
        assertThat(commands).anyMatch(command -> command.forward() > 0).anyMatch(command -> command.turn() < 0);
        assertThat(commands.stream().flatMap(command -> command.actions().stream()))
                .containsExactly(Action.INTERACT, Action.ITEM_2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Escape", "F11"})
    void aToggleAndAHeldKeyOutlastAPauseAndAChangeOfScreen(String change) throws Exception {
        settings("{\"toggle-crouch\": true}");
        Process process = display.launch("--new --seed window --window 640x360 --record run.rec");
        display.awaitPlay();

        display.send("key c keydown w key " + change);
        if (change.equals("Escape")) {
            display.awaitMenu();
            display.send("key Escape");
        } else {
            Jar.await("a full screen", () -> display.picture().width == Display.WIDTH);
        }
        display.awaitPlay();

        assertThat(display.recordedWithWaits(process)).last().isEqualTo(new Command(1, 0, 0, 0, Set.of(Action.CROUCH)));
    }

    @Test
    void theKeypadAndKeysThatThePlayerChoseWorkInTheMenusToo() throws Exception {
        settings("{\"key-pause\": \"P\", \"key-screenshot\": \"K\"}");
        display.launch("--new --seed window");
        display.awaitPlay();
        display.send("key p");
        Rectangle first = display.awaitMenu();

        display.send("key k");
        Jar.await("a screenshot", () -> Files.exists(folder.resolve("home/screenshot.png")));
        display.send("key 88");
        Jar.await("the keypad to move down", () -> display.awaitMenu().y > first.y);
        display.send("key p");
        display.awaitPlay();
    }

    @Test
    void theTitleTakesAScreenshotToo() throws Exception {
        display.launch("");
        display.awaitMenu();

        display.send("key F12");

        Jar.await("a screenshot", () -> Files.exists(folder.resolve("home/screenshot.png")));
    }
}
