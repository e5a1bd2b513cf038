package roguemind.rules.creature;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import roguemind.content.Sound;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.Numbers;
import roguemind.core.Ticks;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Pose;
import roguemind.creature.Creature;
import roguemind.creature.Temper;
import roguemind.maze.Distances;
import roguemind.rules.Bodies;
import roguemind.rules.Hidden;
import roguemind.world.SaveRegistry;
import roguemind.world.WorldView;

/** Moves the creature without walking it: only between places that cannot be seen, and no farther than it could have run since it was last seen or heard. */
public final class Offstage {
    private static final int MOST_STEPS = 200;

    /** {@code spare} is how many steps more it could have run than it has, by the time that it had {@code walked} so far. */
    public record State(double spare, double walked) {}

    private final WorldView world;
    private final Bodies bodies;
    private final Dice dice;
    private double spare;
    private double walked;

    Offstage(WorldView world, Bodies bodies, Dice dice, SaveRegistry saved) {
        this.world = world;
        this.bodies = bodies;
        this.dice = dice;
        State state = saved.keep(
                "offstage", new State(MOST_STEPS, world.creature().walked()), () -> new State(spare, walked));
        spare = state.spare();
        walked = state.walked();
    }

    /** Counts a tick in which the creature could have been running, if the player could not tell where it was. */
    void keepTime(double sprintNoise) {
        Creature creature = world.creature();
        Optional<Sound> voice = creature.voice();
        boolean known = creature.mood().afterPlayer()
                || (voice.isPresent() && world.stepsToCreature() < voice.get().reach());
        double run = Temper.huntingSpeed(world.setup().difficulty(), sprintNoise, 0) / Ticks.PER_SECOND;
        spare = known ? 0 : Numbers.clamp(spare + run - (creature.walked() - walked), 0, MOST_STEPS);
        walked = creature.walked();
    }

    /** It comes after the player has looked, since a glimpse may last for one tick. */
    public void noteGlimpse() {
        spare = world.creatureInSight() ? 0 : spare;
    }

    public void bringWithin(int leastSteps, int mostSteps) {
        bringWithin(leastSteps, mostSteps, cell -> true);
    }

    /** Moves the creature to a hidden cell within a range of steps from the player, if it can be moved to any. */
    public void bringWithin(int leastSteps, int mostSteps, Predicate<Cell> suits) {
        moveToAny(Lists.only(destinations(leastSteps, mostSteps), suits));
    }

    /** The hidden cells within a range of steps from the player that the creature may be moved to now. There are none while it could be in view. */
    public List<Cell> destinations(int leastSteps, int mostSteps) {
        return world.creatureHere() && !Hidden.is(world, world.creature().pose().cell())
                ? List.of()
                : inReach(Hidden.cells(world, leastSteps, mostSteps));
    }

    /** Whether it could be moved to one cell now, however far that is from the player. */
    public boolean canGoTo(Cell cell) {
        return world.creatureHere()
                && Hidden.is(world, world.creature().pose().cell())
                && Hidden.is(world, cell)
                && !inReach(List.of(cell)).isEmpty();
    }

    /** From another floor it has had the time to get anywhere. */
    private List<Cell> inReach(List<Cell> cells) {
        if (!world.creatureHere()) {
            return cells;
        }
        Distances run = fromCreature();
        return Lists.only(cells, cell -> run.to(cell, (int) spare) != Distances.FAR);
    }

    private Distances fromCreature() {
        return world.floor()
                .distancesToGoal(world.grid().foothold(world.creature().pose().cell()));
    }

    /** Moves the creature to the farthest quarter of the floor while the player is senseless, and so cannot tell how long that took. */
    void sendFar(int leastSteps) {
        List<Cell> far = Hidden.cells(world, leastSteps, Distances.FAR);
        moveToAny(far.subList(far.size() * 3 / 4, far.size()));
    }

    /** Moves the creature near, to a hidden cell if there is one. Otherwise it is in view when the player's eyes open. */
    void bringBehindShutEyes(int leastSteps, int mostSteps) {
        List<Cell> hidden = inReach(Hidden.cells(world, leastSteps, mostSteps));
        moveToAny(
                hidden.isEmpty()
                        ? inReach(Lists.only(world.distances().between(leastSteps, mostSteps), world.grid()::bareFloor))
                        : hidden);
    }

    private void moveToAny(List<Cell> cells) {
        dice.pickAny(cells)
                .ifPresent(cell ->
                        moveTo(new Pose(cell.centre(), world.creature().pose().heading())));
    }

    /** Puts the creature on one of its {@link #destinations}. */
    public void moveTo(Pose pose) {
        spare = world.creatureHere() ? Math.max(0, spare - fromCreature().to(pose.cell())) : 0;
        bodies.teleportCreature(pose);
    }
}
