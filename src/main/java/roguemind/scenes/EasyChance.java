package roguemind.scenes;

import roguemind.core.Ticks;
import roguemind.core.geometry.Pose;
import roguemind.creature.Priority;
import roguemind.creature.Roaming;
import roguemind.creature.Senses;
import roguemind.rules.CreatureArbiter;
import roguemind.rules.Forgettable;
import roguemind.rules.Rule;
import roguemind.rules.When;
import roguemind.rules.creature.Director;
import roguemind.rules.creature.Sightings;
import roguemind.world.Act;
import roguemind.world.Command;
import roguemind.world.SaveRegistry;
import roguemind.world.WorldView;

/** Once in a run, before the last key, stands the creature just behind a wall that the player is near, where it can be forgotten. */
public final class EasyChance implements Rule {
    private static final int AFTER_OPENING_TICKS = Ticks.of(35);
private static final int AFTER_KEY_TICKS = Ticks.of(25);
    private static final int TICKS_BETWEEN_TRIES = Ticks.of(0.4);
    private static final int STANDS_TICKS = Ticks.of(22);
    private static final double NEAREST_METRES = 3.5;
    private static final double FARTHEST_METRES = 9;
    private static final double AHEAD_DEGREES = 50;
    /** It must be at least this much of a walk away, so that it is no ambush. */
    private static final int LEAST_STEPS = 12;

    private static final int MOST_STEPS = 60;

    /** {@code until} is 0 until it has been staged. */
    public record State(int until) {}

    private final WorldView world;
    private final CreatureArbiter arbiter;
    private final Director director;

    private int until;

    public EasyChance(WorldView world, CreatureArbiter arbiter, Director director, SaveRegistry saved) {
        this.world = world;
        this.arbiter = arbiter;
        this.director = director;
        until = saved.keep("easy-chance", new State(0), () -> new State(until)).until();
    }

    @Override
    public When when() {
        return When.AWAKE.in(Act.SEARCH);
    }

    @Override
    public void tick(Command command) {
        if (until == 0 && world.tick() % TICKS_BETWEEN_TRIES == 0 && due()) {
            stage();
        }
        if (world.tick() < until && world.creature().mood() instanceof Roaming.Lurking) {
            arbiter.reserve();
        }
    }

    private boolean due() {
        return (world.keys().found() > 1
                        ? world.tick() - world.keys().lastTakenAt() > AFTER_KEY_TICKS
                        : world.opening().ticksSince(world.tick()) > AFTER_OPENING_TICKS)
                && world.memories().held().size() > 1
                && world.creatureHere()
                && !arbiter.reserved()
                && arbiter.wouldGrant(Priority.LOW)
                && director.alertness() == Senses.Alertness.FULL
                && !director.playerLoud()
                && !director.lingered(0)
                && !world.player().sprinting()
                && !world.grid().unyielding(world.player().pose().cell());
    }

    private void stage() {
        Pose player = world.player().pose();
        director.offstage().destinations(LEAST_STEPS, MOST_STEPS).stream()
                .filter(cell -> {
                    double metres = player.at().distanceTo(cell.centre());
                    return metres > NEAREST_METRES
                            && metres < FARTHEST_METRES
                            && Math.abs(player.turnTo(cell.centre())) < AHEAD_DEGREES
                            && Forgettable.behind(
                                            world,
                                            cell,
                                            new Pose(player.at(), player.at().headingTo(cell.centre())),
                                            FARTHEST_METRES)
                                    .filter(wall -> wall.spot().distanceTo(cell.centre()) < NEAREST_METRES)
                                    .isPresent();
                })
                .findFirst()
                .ifPresent(cell -> {
                    director.sightings()
                            .stand(
                                    new Sightings.Post(cell, player.cell()),
                                    cell.centre().headingTo(player.at()));
                    until = world.tick() + STANDS_TICKS;
                });
    }
}
