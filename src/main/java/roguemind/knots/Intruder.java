package roguemind.knots;

import java.util.Comparator;
import java.util.List;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.FloodFill;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.creature.Diverted;
import roguemind.creature.Priority;
import roguemind.creature.Senses;
import roguemind.maze.KnotSite;
import roguemind.rules.CreatureArbiter;
import roguemind.rules.creature.Director;
import roguemind.world.Event;
import roguemind.world.Events;
import roguemind.world.WorldView;
import roguemind.world.state.Knot;

/** At the last key the creature waits outside the knot, and comes in for the second beat. It creeps up while it is not watched, and backs off while it is. */
record Intruder(WorldView world, Events events, CreatureArbiter arbiter, Director director) {
    private static final int CALLED_AFTER_TICKS = Ticks.of(4);
    private static final int CREEPS_AFTER_TICKS = Ticks.of(6);
    private static final int FARTHEST_STEPS = 60;
    private static final int KEEPS_STEPS = 5;
    private static final int BACKS_STEPS = 4;

    // Metres a second.
    private static final double ARRIVES = 3;
    private static final double CREEPS = 0.5;
    private static final double BACKS_OFF = 1.5;
    private static final double SHRINKS = 3.5;

    /** Says whether the creature may be in the hall. */
    boolean tick(Knot knot) {
        if (!knot.guardsLast(world.keys()) || knot.solved() || director.alertness() == Senses.Alertness.OBLIVIOUS) {
            return false;
        }
        KnotSite site = knot.site();
        Cell inside = site.porch().corner().step(site.forward(), 2);
        Cell player = world.player().pose().cell();
        if (!knot.progress().twisted()) {
            if (knot.progress().spent() >= CALLED_AFTER_TICKS) {
                call(site, site.porch().corner());
            }
        } else if (!site.hall().contains(world.creature().pose().cell())) {
            call(site, inside);
        } else if (world.creatureInSight() || knot.progress().spent() < CREEPS_AFTER_TICKS || inTheWay()) {
            if (world.creatureInSight()) {
                events.emit(new Event.Cue("knot.intruder", true));
            }
            backOff(site);
        } else {
            lead(player, CREEPS, true);
        }
        return knot.progress().twisted();
    }

    /** Nobody can be blamed for walking into it blind, so it closes only on someone who stands still. */
    private boolean inTheWay() {
        return world.player().posture().moving() && world.stepsToCreature() < KEEPS_STEPS;
    }

    private void call(KnotSite site, Cell goal) {
        Point porch = site.porch().centre();
        if (world.tick() % Ticks.PER_SECOND == 0 && arbiter.wouldGrant(Priority.MEDIUM)) {
            int steps = world.stepsToCreature();
            director.offstage().destinations(0, Math.min(FARTHEST_STEPS, steps - 4)).stream()
                    .min(Comparator.comparingInt(world.distances()::to))
                    .ifPresent(cell -> director.offstage()
                            .moveTo(new Pose(cell.centre(), cell.centre().headingTo(porch))));
        }
        lead(goal, ARRIVES, false);
    }

    /** Away from the player and from the gate, and quickly if the player is close. */
    private void backOff(KnotSite site) {
        Cell self = world.creature().pose().cell();
        Cell goal = world.creature().mood() instanceof Diverted.Creeping now
                        && !now.closing()
                        && site.hall().contains(now.goal())
                        && world.tick() % 20 != 0
                ? now.goal()
                : FloodFill.from(
                                Rect.of(self).grown(BACKS_STEPS).intersection(site.hall()),
                                List.of(self),
                                cell -> world.grid().bareFloor(cell)
                                        && world.distances().to(cell) >= world.stepsToCreature() - 1)
                        .stream()
                        .max(Comparator.comparingDouble(
                                cell -> world.distances().to(cell) + 2 * site.before(cell.centre())))
                        .orElse(self);
        lead(goal, world.stepsToCreature() < KEEPS_STEPS ? SHRINKS : BACKS_OFF, false);
    }

    private void lead(Cell goal, double pace, boolean closing) {
        arbiter.request(Priority.MEDIUM, new Diverted.Creeping(goal, pace, closing, world.tick() + Ticks.PER_SECOND));
        arbiter.reserve();
    }
}
