package roguemind.front.input;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import roguemind.core.Numbers;
import roguemind.core.geometry.Point;
import roguemind.save.settings.PadButton;

/** All the gamepads that are plugged in, as if they were one. The sticks go from -1 to 1, to the right and toward the player. */
public record PadState(int pads, PadStyle style, Set<PadButton> down, Point left, Point right) {
    public static final Point CENTRED = new Point(0, 0);
    public static final PadState NONE = new PadState(0, PadStyle.XBOX, Set.of(), CENTRED, CENTRED);

    /** So that a hand which is holding still gives one command, and a recording stays small. */
    private static final int STEPS = 32;

    /** Merges the states of two pads. The style of the buttons is that of the pad which is being used. */
    public PadState and(PadState other) {
        return new PadState(
                pads + other.pads,
                pads == 0 || other.touched() ? other.style : style,
                Stream.concat(down.stream(), other.down.stream()).collect(Collectors.toSet()),
                further(left, other.left),
                further(right, other.right));
    }

    private static Point further(Point one, Point other) {
        return one.distanceTo(CENTRED) > other.distanceTo(CENTRED) ? one : other;
    }

    public boolean touched() {
        return !down.isEmpty() || !left.equals(CENTRED) || !right.equals(CENTRED);
    }

    /** With nothing inside the dead zone, and all of the range outside it. Looking starts gently, for fine aim. */
    public PadState shaped(double deadZone) {
        return new PadState(pads, style, down, shaped(left, deadZone, false), shaped(right, deadZone, true));
    }

    private static Point shaped(Point stick, double deadZone, boolean gentle) {
        double length = stick.distanceTo(CENTRED);
        // Few sticks reach their full range on a diagonal.
        double share = Numbers.ramp(length, deadZone, 0.95);
        double scale = share == 0 ? 0 : (gentle ? share * (0.3 + 0.7 * share) : share) / length;
        return new Point(
                Math.round(stick.x() * scale * STEPS) / (double) STEPS,
                Math.round(stick.y() * scale * STEPS) / (double) STEPS);
    }
}
