package roguemind.autoplay;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import roguemind.core.EnumNames;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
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
    private final Perception world;
    private final KnotSight sight;
    private final Legs legs;
    private final boolean waitsForHint;
    private final Set<Rect> hinted = new HashSet<>();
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

    /** A step toward the entrance of a knot that the player has seen, if any. */
    Optional<Command> approach(boolean sprint) {
        return Optional.ofNullable(wayIn).flatMap(cell -> legs.toward(cell, sprint));
    }

    void notice() {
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
        if (world.prompted("knot." + EnumNames.of(knot.kind()) + ".oblique")
                || world.prompted("knot." + EnumNames.of(knot.kind()) + ".plain")) {
            hinted.add(hall);
        }
        // The player steps clear of the doorway before it stops to look.

        if (++inside < Ticks.of(0.5)) {
            return Optional.of(
                    legs.step(world.pose().at().moved(knot.site().forward().heading(), 1), Set.of()));
        }
        if (waitsForHint ? !hinted.contains(hall) : inside < LOOKS_TICKS) {
            return Optional.of(new Command(0, 0, LOOKS_DEGREES, 0, Set.of()));
        }
        triedAt = world.happened(Event.LinkCrossed.class) ? world.tick() : triedAt;
        if (moves == null || world.tick() - triedAt > PATIENCE_TICKS) {
            moves = new KnotMoves(world, sight, legs, hall);
            triedAt = world.tick();
        }
        return Optional.of(moves.next(knot.kind()));
    }
}
