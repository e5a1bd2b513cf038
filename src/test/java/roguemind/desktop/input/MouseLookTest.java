package roguemind.desktop.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Dimension;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import roguemind.core.OperatingSystem;
import roguemind.core.geometry.Point;
import roguemind.front.input.Controls;
import roguemind.testing.Plays;

class MouseLookTest {
    private static final Dimension WINDOW = new Dimension(960, 540);

    /** What a system does when it is asked to move the pointer. */
    enum Answer {
        MOVES,
        /** As macOS does. */
        MOVES_LATER,
        /** As macOS does without permission. */
        IGNORES,
        /** As XWayland does without pointer constraints: it reports the middle until the mouse next moves. */
        PRETENDS
    }

    private final Controls controls = new Controls();
    private Answer answer = Answer.MOVES;
    private double real = -200;
    private double overtakes;
    private boolean asked;
    private int complaints;
    private long millis;
    private final MouseLook look = new MouseLook(
            controls,
            new MouseLook.Device() {
                @Override
                public Point where() {
                    return new Point(asked && answer == Answer.PRETENDS ? 0 : real, 0);
                }

                @Override
                public void recentre() {
                    asked = answer != Answer.MOVES;
                    real = asked ? real : overtakes;
                }
            },
            () -> complaints++);

    private void hold(Answer how) {
        answer = how;
        look.takeHold();
        move(0, 1);
        move(1, 1);
    }

    private void move(int pixels, int times) {
        for (int i = 0; i < times; i++) {
            real = (asked && answer == Answer.MOVES_LATER ? 0 : real) + pixels;
            asked &= pixels == 0 && answer == Answer.PRETENDS;
            look.moved(WINDOW, millis += 10);
        }
    }

    private double pixelsTurned() {
        return controls.next().turn() / 0.12;
    }

    @ParameterizedTest
    @CsvSource({"MOVES, 3", "MOVES, 50", "MOVES, 140", "MOVES, 900", "MOVES_LATER, 3", "MOVES_LATER, 40"})
    void recentringLosesNoMotionAtAnySpeed(Answer how, int step) {
        hold(how);
        move(step, 300);

        assertThat(pixelsTurned()).isCloseTo(300 * step, within(1e-6));
        assertThat(complaints).isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"IGNORES", "PRETENDS"})
    void aPointerThatCannotBeHeldIsNoticedWithNoJerkAndTriedAgainOnResuming(Answer how) {
        hold(how);
        move(-2, 20);
        move(5, 4);
        move(-2, 20);
        assertThat(complaints).isEqualTo(1);
        assertThat(pixelsTurned()).isCloseTo(-60, within(1e-6));

        move(-5, 30);
        controls.next();
        assertThat(pixelsTurned()).as("at the edge it keeps turning").isNegative();

        controls.dropPending();
        hold(Answer.MOVES);
        move(20, 100);
        assertThat(pixelsTurned()).isCloseTo(2000, within(1e-6));
        assertThat(complaints).isEqualTo(1);
    }

    /** The mouse goes on as far again before the pointer can be read, so the recentring seems not to have worked. */
    private void flick(int times) {
        overtakes = 250;
        move(250, times);
        overtakes = 0;
    }

    @Test
    void aFlickThatOvertakesEveryRecentringIsNotTakenForAPointerThatCannotBeMoved() {
        hold(Answer.MOVES);
        flick(100);

        assertThat(complaints).isZero();
    }

    @Test
    void whatTheHandDoesWhileThePointerIsPutBackStillTurnsTheView() {
        hold(Answer.MOVES);
        overtakes = 30;
        move(150, 10);

        assertThat(pixelsTurned()).isCloseTo(10 * (150 + 30), within(1e-6));
    }

    @Test
    void aTimerThatComesBeforeALateEventTakesNoMotionFromIt() {
        hold(Answer.MOVES);
        for (int i = 0; i < 10; i++) {
            real += 150;
            look.check(WINDOW, millis += 100);
            move(10, 1);
        }

        assertThat(pixelsTurned()).isCloseTo(10 * (150 + 10), within(1e-6));
    }

    @Test
    void missesThatAreFarApartDoNotAddUp() {
        hold(Answer.IGNORES);
        for (int i = 0; i < 5; i++) {
            look.check(WINDOW, millis += 5000);
        }

        assertThat(complaints).isZero();
    }

    @Test
    void aPointerThatHasBeenMovedIsNeverLetGoEvenAfterAPause() {
        hold(Answer.MOVES);
        move(20, 30);
        real = 400;
        hold(Answer.IGNORES);
        move(5, 100);
        IntStream.range(0, 10).forEach(tick -> look.check(WINDOW, millis += 100));

        assertThat(complaints).isZero();
    }

    @Test
    void aStillPointerThatCannotBeMovedIsNoticedByTheTimer() {
        hold(Answer.IGNORES);
        IntStream.range(0, 5).forEach(tick -> look.check(WINDOW, millis += 100));

        assertThat(complaints).isEqualTo(1);
    }

    @Test
    void aPointerThatLeftWithNoEventIsFetchedBackWithoutTurningTheView() {
        hold(Answer.MOVES);
        real = 700;
        look.check(WINDOW, 100);
        move(0, 1);

        assertThat(real).isZero();
        assertThat(pixelsTurned()).isZero();
    }

    @Test
    void theAdviceNamesTheSetting() {
        assertThat(Plays.say(PointerLock.advice(OperatingSystem.MAC))).contains("Accessibility");
    }
}
