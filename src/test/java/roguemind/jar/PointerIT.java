package roguemind.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import roguemind.world.Action;

/** Real pointer events. */
class PointerIT extends OnADisplay {
    private static final Rectangle WINDOW = new Rectangle(160, 130, 960, 540);

    private Process play() throws Exception {
        Process process = display.launch("--new --seed window --window 960x540 --record run.rec");
        display.awaitPlay();
        return process;
    }

    @Test
    void onABusyMachineFastFlicksNeverLeaveThePointerOutside() throws Exception {
        display.startWindowManager("openbox");
        play();

        Flicks.assertNoneLosesThePointer(
                jar,
                (right, down) -> display.send(
                        ("mousemove_relative -- " + right + " " + down + " sleep " + Flicks.STEP_MILLIS / 1000.0 + " ")
                                .repeat(Flicks.STEPS)
                                .strip()),
                () -> WINDOW.contains(display.pointer()));
    }

    @Test
    void enteringOrMovingTheWindowNeverTurnsTheView() throws Exception {
        display.startWindowManager("openbox");
        display.send("mousemove 5 5");
        Process process = play();
        String window = display.send("search --onlyvisible --name ^Rogue.Mind$");
        assertThat(WINDOW.contains(display.pointer())).isTrue();

        display.send("windowmove " + window + " 100 60");
        display.send("sleep 0.2 mousemove_relative 1 0 sleep 0.5 mousemove_relative 1 0 sleep 0.1");
        display.send("windowmove " + window + " 700 460");
        display.send("sleep 0.2 mousemove 900 700 sleep 0.6");

        assertThat(display.recorded(process).stream()
                        .mapToDouble(command -> Math.abs(command.turn()) + Math.abs(command.pitch()))
                        .sum())
                .isLessThan(1);
    }

    @Test
    void onlyAButtonThatIsBoundDoesAnything() throws Exception {
        Process process = play();

        // The wheel's click, a scroll each way sideways and both thumb buttons; then left, right and the wheel.
        display.send(Stream.of(2, 6, 7, 8, 9, 1, 3, 5)
                .map(button -> "click " + button + " sleep 0.1")
                .collect(Collectors.joining(" ")));

        assertThat(display.recorded(process).stream()
                        .flatMap(command -> command.actions().stream().sorted()))
                .containsExactly(Action.INTERACT, Action.USE, Action.NEXT_ITEM);
    }

    @Test
    void aThumbButtonIsBoundInTheMenusAndHeldLikeAKey() throws Exception {
        Process process = display.launch("--seed window");
        display.awaitMenu();
        display.keys("Down Down Return Return Return");
        display.send("mousemove 700 400 sleep 0.1 click 8 sleep 0.3");
        display.keys("Escape Escape Home Return");
        display.awaitPlay();

        display.send("mousedown 8 sleep 0.4 mouseup 8");

        assertThat(display.saved(process).world().player().walked()).isGreaterThan(0.5);
        assertThat(folder.resolve("home/settings.json")).content().contains("\"key-forward\": \"Mouse 4\"");
    }
}
