package roguemind.autoplay;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import roguemind.core.EnumNames;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Rect;
import roguemind.world.Command;
import roguemind.world.Event;
import roguemind.world.state.Knot;

/** Solves knots, the puzzles that guard keys. The explorer looks about for a while first, and the novice until it has had its second hint. */
final class KnotWork {
    private static final int LOOKS_TICKS = Ticks.of(8);
    /** A try that has not worked by now is begun again. */
    private static final int PATIENCE_TICKS = Ticks.of(30);

    private static final double LOOKS_DEGREES = 1.5;
    private static final double TOO_NEAR_METRES = 2.5;
    private static final int STARES_TICKS = Ticks.of(3.5);
    private final Perception world;
    private final KnotSight sight;
    private final Legs legs;
    private final boolean waitsForHint;
    /** The beats whose hints have been read, each as its hall and the number done before it. */
    private final Set<List<Object>> hinted = new HashSet<>();

    private int beat;
    private int staredAt = Ticks.LONG_AGO;
    private @Nullable Cell wool;
    private @Nullable KnotMoves moves;
    private int triedAt;
    private int inside;
    private @Nullable Cell wayIn;

    KnotWork(Perception world, KnotSight sight, Legs legs, boolean waitsForHint) {
        this.world = world;
        this.sight = sight;
        this.legs = legs;
        this.waitsForHint = waitsForHint;
    }

    /** A step toward the entrance of a knot that the player has seen, or after its wool. */
    Optional<Command> approach(boolean sprint) {
        return Optional.ofNullable(wayIn)
                .or(() -> Optional.ofNullable(wool))
                .flatMap(cell -> legs.toward(cell, sprint));
    }

    void notice() {
        wool = sight.wool()
                .or(() -> Optional.ofNullable(wool))
                .filter(cell -> cell.distanceTo(world.pose().cell()) > 1.5
                        && !world.helpless()
                        && sight.here().isEmpty())
                .orElse(null);
        wayIn = world.happened(Event.KeyTaken.class) || world.happened(Event.LiftRidden.class) || world.helpless()
                ? null
                : sight.wayIn().orElse(wayIn);
    }

    Optional<Command> next() {
        Optional<Knot> here = sight.here();
        if (here.isEmpty()) {
            moves = null;
            inside = 0;
            return sight.pitch() == 0
                    ? Optional.empty()
                    : Optional.of(new Command(0, 0, 0, Numbers.clamp(-sight.pitch(), -2, 2), Set.of()));
        }
        Knot knot = here.get();
        Rect hall = knot.site().hall();
        if (knot.solved()) {
            wayIn = null;
            return Optional.of(
                    legs.through(knot.progress().solution().orElseThrow().way(), Set.of()));
        }
        if (knot.beatsDone() != beat) {
            beat = knot.beatsDone();
            moves = null;
            inside = Math.min(inside, Ticks.of(0.5));
        }
        String hint = "knot." + EnumNames.of(knot.kind()) + (beat > 0 ? ".again" : "");
        if (world.prompted(hint + ".oblique") || world.prompted(hint + ".plain")) {
            hinted.add(List.of(hall, beat));
        }
        Optional<Command> staring = stareDown();
        if (staring.isPresent()) {
            return staring;
        }
        // The player steps clear of the doorway before it stops to look.

        if (++inside < Ticks.of(0.5)) {
            return Optional.of(
                    legs.step(world.pose().at().moved(knot.site().forward().heading(), 1), Set.of()));
        }
        if (waitsForHint ? !hinted.contains(List.of(hall, beat)) : inside < LOOKS_TICKS) {
            return Optional.of(new Command(0, 0, LOOKS_DEGREES, 0, Set.of()));
        }
        triedAt = world.happened(Event.LinkCrossed.class) ? world.tick() : triedAt;
        if (moves == null || world.tick() - triedAt > PATIENCE_TICKS) {
            moves = beat == 0
                    ? new FirstMoves(world, sight, legs, knot.site())
                    : new SecondMoves(world, sight, legs, knot.site());
            triedAt = world.tick();
        }
        return Optional.of(moves.next(knot.kind()));
    }

    /** Turns on a creature that has crept too near, and begins the beat again afterwards. It does not look twice running. */
    private Optional<Command> stareDown() {
        Optional<Point> intruder = sight.intruder();
        if (world.tick() - staredAt > 2 * STARES_TICKS
                && intruder.filter(at -> at.distanceTo(world.pose().at()) < TOO_NEAR_METRES)
                        .isPresent()
                && world.creatureInSight().isEmpty()
                && sight.standing()) {
            staredAt = world.tick();
            moves = null;
        }
        return intruder.filter(at -> world.tick() - staredAt < STARES_TICKS).map(at -> legs.face(at, Set.of()));
    }
}
