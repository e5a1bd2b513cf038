package roguemind.knots;

import java.util.Optional;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.creature.Creature;
import roguemind.creature.Diverted;
import roguemind.creature.Mood;
import roguemind.creature.Priority;
import roguemind.creature.Roaming;
import roguemind.maze.KnotSite;
import roguemind.rules.CreatureArbiter;
import roguemind.rules.Rule;
import roguemind.rules.creature.Director;
import roguemind.world.Amendment;
import roguemind.world.Command;
import roguemind.world.Events;
import roguemind.world.WorldView;
import roguemind.world.state.Knot;
import roguemind.world.state.Law;
import roguemind.world.state.Laws;

/** The creature stops at the threshold of a knot that the player is in, until they have been stuck long past the last hint. The last knot has an {@link Intruder}. */
public record Sanctuary(WorldView world, Events events, CreatureArbiter arbiter, Director director)
        implements Rule, Amendment {
    /** The creature comes to stand in the doorway this long before it is let in. */
    private static final int WARNING_TICKS = Ticks.of(14);

    private static final int AFTER_SOLVING_TICKS = Ticks.of(20);
    private static final int STANDS_TICKS = Ticks.of(6);
    private static final int FARTHEST_STEPS = 40;

    private Optional<Knot> sheltering() {
        Optional<Knot> here = world.knotHere();
        if (here.isEmpty()) {
            return here;
        }
        Knot.Progress progress = here.get().progress();
        boolean solvedLongAgo = progress.solution().isPresent()
                && world.tick() - progress.solution().get().tick() > AFTER_SOLVING_TICKS;
        return progress.stalled() < Knot.GRACE_TICKS && !solvedLongAgo ? here : Optional.empty();
    }

    @Override
    public Laws apply(Laws laws, WorldView run) {
        return sheltering().isPresent() ? laws.with(Law.CREATURE_ALERT, false) : laws;
    }

    @Override
    public void tick(Command command) {
        Optional<Knot> knot = sheltering();
        if (knot.isPresent()
                && world.creatureHere()
                && !new Intruder(world, events, arbiter, director).tick(knot.get())) {
            keepOut(knot.get());
        }
    }

    private void keepOut(Knot knot) {
        Creature creature = world.creature();
        KnotSite site = knot.site();
        Mood mood = creature.mood();
        Cell player = world.player().pose().cell();
        if (site.hall().contains(creature.pose().cell())) {
            if (!(mood instanceof Diverted.Fleeing)) {
                director.driveOff();
            }
        } else if (creature.aboutToEnter(site.entrance().cells())
                && mood.destination()
                        .filter(goal -> site.hall().grown(1).contains(goal))
                        .isPresent()) {
            Cell away = director.goals().away(creature.pose().cell());
            arbiter.request(Priority.FORCED, new Roaming.Lurking(player.centre(), away, world.tick() + STANDS_TICKS));
        } else if (knot.progress().stalled() == Knot.GRACE_TICKS - WARNING_TICKS) {
            if (world.stepsToCreature() > FARTHEST_STEPS) {
                director.offstage().bringWithin(Director.NEAREST_REAPPEARANCE, FARTHEST_STEPS);
            }
            arbiter.request(
                    Priority.MEDIUM, new Roaming.Drawn(site.porch().corner().step(site.forward(), 2)));
        }
    }
}
