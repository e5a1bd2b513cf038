package roguemind.desktop.pad;

import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Collectors;
import roguemind.core.geometry.Point;
import roguemind.front.input.PadState;
import roguemind.save.settings.PadButton;

/**
 * Keeps each stick's axes and each button of one pad from counting until it has moved. A pedal or a throttle rests at one end,
 * and a switch may be left on.
 */
final class RestingPlaces {
    /** A pad says that all is in the middle until its first report has come. */
    private static final long FIRST_REPORT_MILLIS = 250;

    /** More than an axis trembles. */
    private static final double MOVED = 0.1;

    private final long openedAt;
    private final double[] rest = new double[4];
    private final boolean[] moved = new boolean[4];
    private final Set<PadButton> leftOn = EnumSet.noneOf(PadButton.class);
    private boolean known;

    RestingPlaces(long openedAtMillis) {
        openedAt = openedAtMillis;
    }

    /** The state with whatever is still at rest taken out. */
    PadState filter(PadState pad, long millis) {
        double[] axes = {
            pad.left().x(), pad.left().y(), pad.right().x(), pad.right().y()
        };
        if (!known) {
            System.arraycopy(axes, 0, rest, 0, axes.length);
            leftOn.addAll(pad.down());
            known = millis - openedAt >= FIRST_REPORT_MILLIS;
        }
        for (int i = 0; i < axes.length; i++) {
            moved[i] |= Math.abs(axes[i] - rest[i]) > MOVED;
            axes[i] = moved[i] ? axes[i] : 0;
        }
        leftOn.retainAll(pad.down());
        return new PadState(
                pad.pads(),
                pad.style(),
                pad.down().stream().filter(button -> !leftOn.contains(button)).collect(Collectors.toSet()),
                new Point(axes[0], axes[1]),
                new Point(axes[2], axes[3]));
    }
}
