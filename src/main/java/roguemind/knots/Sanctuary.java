package roguemind.knots;

import java.util.Optional;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.creature.Creature;
import roguemind.creature.Mood;
import roguemind.creature.Urge;
import roguemind.maze.KnotSite;
import roguemind.rules.Rule;
import roguemind.rules.creature.Director;
import roguemind.world.World;
import roguemind.world.state.Knot;

/** The creature stops at the threshold of a knot that the player is in, until they have been stuck past the last hint. That is once for each knot. */
public final class Sanctuary implements Rule {
    /** So long before it is let in, it comes to stand in the doorway. */
    private static final int WARNING_TICKS = Ticks.of(14);

    private static final int AFTER_SOLVING_TICKS = Ticks.of(20);
    private static final int STANDS_TICKS = Ticks.of(6);
    private static final int FARTHEST_STEPS = 40;
    private final World world;
    private final Director director;

    public Sanctuary(World world, Director director) {
        this.world = world;
        this.director = director;
    }

    private Optional<Knot> sheltering() {
        return world.knotHere()
                .filter(knot -> knot.progress().longestStall() < Knot.GRACE_TICKS
                        && knot.progress()
                                .solution()
                                .filter(solution -> world.tick() - solution.tick() > AFTER_SOLVING_TICKS)
                                .isEmpty());
    }

    @Override
    public boolean dullsCreature() {
        return sheltering().isPresent();
    }

    @Override
    public boolean steer() {
        sheltering().filter(knot -> world.creatureHere()).ifPresent(this::keepOut);
        return false;
    }

    private void keepOut(Knot knot) {
        Creature creature = world.creature();
        KnotSite site = knot.site();
        Mood mood = creature.mood();
        Cell player = world.player().pose().cell();
        if (site.hall().contains(creature.pose().cell())) {
            if (!(mood instanceof Mood.Fleeing)) {
                director.driveOff();
            }
        } else if (creature.aboutToEnter(site.entrance().cells())
                && mood.destination()
                        .filter(goal -> site.hall().grown(1).contains(goal))
                        .isPresent()) {
            creature.ask(
                    Urge.FORCE,
                    new Mood.Lurking(
                            player.centre(),
                            director.goals().away(creature.pose().cell()),
                            world.tick() + STANDS_TICKS));
        } else if (knot.progress().stalled() == Knot.GRACE_TICKS - WARNING_TICKS) {
            if (world.stepsToCreature() > FARTHEST_STEPS) {
                director.offstage().bringWithin(Director.NEAREST_REAPPEARANCE, FARTHEST_STEPS);
            }
            creature.ask(Urge.SUMMONS, new Mood.Drawn(site.porch().corner().step(site.forward(), 2)));
        }
    }
}
