package roguemind.world.state;

import java.util.Optional;
import roguemind.content.KnotKind;
import roguemind.core.IfAbsent;
import roguemind.core.SavedAs;
import roguemind.core.Ticks;
import roguemind.core.geometry.FloorNumber;
import roguemind.core.geometry.Point;
import roguemind.maze.KnotSite;
import roguemind.maze.WallFace;

/** A puzzle room that guards a key, and how far the player has got with it. */
public record Knot(KnotKind kind, @FloorNumber int floor, KnotSite site, Point key, Progress progress) {
    /** The first beat shows the rule, and the second breaks the first answer. */
    public static final int BEATS = 2;

    // Ticks of a beat before each hint.
    public static final int NUDGE_TICKS = Ticks.of(15);
    public static final int OBLIQUE_TICKS = Ticks.of(30);
    public static final int PLAIN_TICKS = Ticks.of(50);

    /** Ticks without progress before the creature is free to hunt in the hall. */
    public static final int GRACE_TICKS = Ticks.of(100);

    /** The stretch of wall that opened toward the key, and when. */
    public record Solution(WallFace way, int tick) {}

    /**
     * How far the player has got with a knot. Only time spent in it counts.
     *
     * @param steps the furthest that they have got in this beat, in the kind's own steps
     * @param stalled ticks since that
     * @param spent ticks in this beat
     * @param answeredAt the tick of their last right move
     * @param twisted whether the first beat is done
     * @param darkAt the tick at which the lights last went out, for the room to change
     */
    public record Progress(
            Optional<Integer> metAt,
            int steps,
            int stalled,
            @SavedAs("longestStall") int spent,
            int answeredAt,
            Optional<Solution> solution,
            @IfAbsent("false") boolean twisted,
            @IfAbsent("-1000000") int darkAt) {
        public static final Progress NONE =
                new Progress(Optional.empty(), 0, 0, 0, Ticks.LONG_AGO, Optional.empty(), false, Ticks.LONG_AGO);

        public Progress met(int tick) {
            return new Progress(Optional.of(tick), steps, stalled, spent, answeredAt, solution, twisted, darkAt);
        }

        public Progress later() {
            return new Progress(metAt, steps, stalled + 1, spent + 1, answeredAt, solution, twisted, darkAt);
        }

        /** The progress after reaching a step. Only a new furthest step puts off the creature. */
        public Progress reached(int step, int tick) {
            return new Progress(
                    metAt, Math.max(steps, step), step > steps ? 0 : stalled, spent, tick, solution, twisted, darkAt);
        }

        public Progress darkened(int tick) {
            return new Progress(metAt, steps, stalled, spent, answeredAt, solution, twisted, tick);
        }

        public Progress secondBeat(int tick) {
            return new Progress(metAt, 0, 0, 0, tick, solution, true, tick);
        }

        public Progress solved(WallFace way, int tick) {
            return new Progress(metAt, steps, 0, spent, tick, Optional.of(new Solution(way, tick)), twisted, darkAt);
        }
    }

    public int beatsDone() {
        return solved() ? BEATS : progress.twisted() ? 1 : 0;
    }

    public Knot with(Progress now) {
        return new Knot(kind, floor, site, key, now);
    }

    public boolean solved() {
        return progress.solution().isPresent();
    }

    public boolean holds(Player player) {
        Point at = player.pose().at();
        return player.floor() == floor && site.hall().contains((int) at.x(), (int) at.y());
    }

    public boolean guards(DoorKey other) {
        return other.place().floor() == floor && other.place().at().equals(key);
    }

    public boolean guardsLast(DoorKeys keys) {
        return keys.left().size() == 1 && guards(keys.left().get(0));
    }
}
