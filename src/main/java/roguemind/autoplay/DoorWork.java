package roguemind.autoplay;

import java.util.Optional;
import java.util.Set;
import roguemind.core.Ticks;
import roguemind.core.geometry.Point;
import roguemind.creature.Temper;
import roguemind.world.Action;
import roguemind.world.Command;
import roguemind.world.state.DoorKeys;

/** Turns the last locks, and gets out of the way when the creature is back too soon. */
final class DoorWork {
    /** From its touch to its strike, and a little more. */
    private static final int SPARE_TICKS = Ticks.of(2.4);

    private static final double ITS_METRES_A_TICK = Temper.DRAWN_SPEED / Ticks.PER_SECOND;
    private static final double ASIDE_METRES = 3.2;

    private final Perception world;
    private final Legs legs;
    private boolean withdrawing;
    private boolean leaving;

    DoorWork(Perception world, Legs legs) {
        this.world = world;
        this.legs = legs;
    }

    Optional<Command> next(boolean alarmed) {
        if (!world.atTheDoor() || !world.atHome()) {
            withdrawing = false;
            leaving = false;
            return Optional.empty();
        }
        Optional<Double> coming = world.metresToCreatureComing().filter(metres -> world.creatureStrikes());
        int spare = alarmed
                ? Ticks.of(0.8)
                : coming.map(metres -> (int) (metres / ITS_METRES_A_TICK) + SPARE_TICKS)
                        .orElse(Integer.MAX_VALUE);
        // The door needs only to open. After a lock there must be time to get clear.
        boolean unlocked = world.locksOpen() == DoorKeys.COUNT;
        int needed = world.turningLock().orElse(world.turnTicks()) + (unlocked ? 0 : SPARE_TICKS + Ticks.of(1.2));
        if (world.turningLock().isPresent() && needed <= spare) {
            return world.pose().at().distanceTo(world.doorstep()) < 1.5
                    ? Optional.of(Command.WAIT)
                    : legs.toward(world.doorstep().cell(), true);
        }
        withdrawing |= coming.isPresent() && needed > spare && world.pose().at().distanceTo(world.doorstep()) < 2;
        return withdrawing && !alarmed ? withdraw() : Optional.empty();
    }

    /** By the side wall, until the creature has gone past, and then out. */
    private Optional<Command> withdraw() {
        double out = world.door().headingTo(world.doorstep());
        Point wall = world.doorstep().moved(out, 5).moved(out + 90, ASIDE_METRES);
        boolean past = world.creatureInSight()
                .filter(at -> at.distanceTo(world.doorstep()) < 4)
                .isPresent();
        boolean there = world.pose().at().distanceTo(wall) < 0.6;
        leaving |= past;
        return leaving
                ? legs.toward(world.doorstep().moved(out, 10).cell(), true)
                : there
                        ? Optional.of(legs.face(world.doorstep().moved(out, 4), Set.of()))
                        : Optional.of(legs.step(wall, Set.of(Action.SPRINT)));
    }
}
