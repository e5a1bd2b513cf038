package roguemind.autoplay;

import java.util.Optional;
import java.util.Set;
import roguemind.content.Sense;
import roguemind.core.Ticks;
import roguemind.core.geometry.Point;
import roguemind.world.Command;

/** What to do about a creature that has been seen and is not hunting: watch it, keep out of its way, and hide if it is coming. */
final class Caution {
    private static final int WATCHES_TICKS = Ticks.of(7);
    private static final int FORGETS_TICKS = Ticks.of(1.5);
    private static final int WARY_TICKS = Ticks.of(10);
    private static final double TOO_NEAR_METRES = 8;
    private static final double BACKS_OFF_METRES = 4;

    private final Perception world;
    private final Ears ears;
    private final Legs legs;
    private final Hiding hiding;
    private final int reactionTicks;
    private final boolean creeps;
    private Point seen = new Point(0, 0);
    private int firstSeenAt;
    private int lastSeenAt = Ticks.LONG_AGO;
    private double firstMetres;

    Caution(Perception world, Ears ears, Legs legs, Hiding hiding, int reactionTicks, boolean creeps) {
        this.world = world;
        this.ears = ears;
        this.legs = legs;
        this.hiding = hiding;
        this.reactionTicks = reactionTicks;
        this.creeps = creeps;
    }

    void notice() {
        world.creatureInSight().filter(at -> world.openingOver()).ifPresent(at -> {
            if (world.tick() - lastSeenAt > WATCHES_TICKS) {
                firstSeenAt = world.tick();
                firstMetres = 0;
            }
            firstMetres = Math.max(firstMetres, at.distanceTo(world.pose().at()));
            seen = at;
            lastSeenAt = world.tick();
        });
        legs.avoid(world.tick() - lastSeenAt < WARY_TICKS ? Optional.of(seen) : world.smear());
    }

    /** Whether the creature was seen a moment ago, or sounds close. */
    boolean worried() {
        return world.tick() - lastSeenAt < FORGETS_TICKS || (ears.about() && world.lightsSag());
    }

    /** Whether to crouch: the creature is about, and in these rooms it hunts by ear. */
    boolean creeping() {
        return creeps && worried() && world.senseHere() == Sense.HEARING;
    }

    Optional<Command> next() {
        int watched = world.tick() - firstSeenAt;
        if (world.tick() - lastSeenAt > FORGETS_TICKS || watched < reactionTicks || watched > WATCHES_TICKS) {
            return Optional.empty();
        }
        double metres = seen.distanceTo(world.pose().at());
        if (metres < TOO_NEAR_METRES
                && metres < firstMetres - 1.5
                && world.senseHere() == Sense.SIGHT
                && world.tick() % 10 == 0) {
            hiding.seek(cell -> cell.centre().distanceTo(seen) > metres - 1);
        }
        Command watching = legs.face(seen, Set.of());
        return Optional.of(metres < BACKS_OFF_METRES ? new Command(-1, 0.5, watching.turn(), 0, Set.of()) : watching);
    }
}
