package roguemind.rules.creature;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import roguemind.core.Dice;
import roguemind.core.Lists;
import roguemind.core.Ticks;
import roguemind.core.geometry.Angles;
import roguemind.core.geometry.Cell;
import roguemind.core.geometry.Point;
import roguemind.core.geometry.Pose;
import roguemind.core.geometry.Rect;
import roguemind.core.geometry.Side;
import roguemind.creature.Priority;
import roguemind.creature.Roaming;
import roguemind.creature.WanderGoals;
import roguemind.generation.Leads;
import roguemind.maze.Grid;
import roguemind.maze.Sight;
import roguemind.rules.CreatureArbiter;
import roguemind.world.Guidance;
import roguemind.world.WorldView;

/** Stands the creature where the player is about to come upon it, or walks it across the far end of their view. */
public record Sightings(WorldView world, Offstage offstage, CreatureArbiter arbiter, Dice dice) {
    // Where the player is guessed to be in a few seconds.
    private static final int LEAST_LOOKOUT_STEPS = 4;
    private static final int MOST_LOOKOUT_STEPS = 10;
    private static final int LOOKOUTS_TRIED = 12;
    // How far from there the creature is.
    private static final double NEAREST_METRES = 6.5;
    private static final double FARTHEST_METRES = 13;
    private static final double CROSSES_BEYOND_METRES = 11;
    private static final int WAITS_TICKS = Ticks.of(30);

    /** A place for the creature, and the one from which it will be seen. */
    public record Post(Cell cell, Cell lookout) {
        public double awayFromPlayer() {
            return lookout.centre().headingTo(cell.centre());
        }
    }

    /** Finds a place to show the creature, or nothing if it could be seen to leave or no place will do. */
    public Optional<Post> find(Predicate<Cell> suits) {

        List<Cell> hidden = Lists.only(dice.shuffled(offstage.destinations(10, 26)), suits);
        return lookouts().stream()
                .flatMap(lookout -> hidden.stream()
                        .filter(cell -> inViewFrom(lookout, cell))
                        .max(Comparator.comparing(this::lit))
                        .map(cell -> new Post(cell, lookout))
                        .stream())
                .findFirst();
    }

    /** The cells that the player may soon reach, likeliest first: ahead of them, toward their goal, and in doorways. */
    private List<Cell> lookouts() {
        Pose pose = world.player().pose();
        Optional<Point> goal =
                Guidance.leads(world, world.floor()).nearest(pose.at()).map(Leads.Goal::at);
        return world.distances().between(LEAST_LOOKOUT_STEPS, MOST_LOOKOUT_STEPS).stream()
                .filter(cell -> Math.abs(pose.turnTo(cell.centre())) < 70)
                .sorted(Comparator.comparingDouble(cell -> Math.abs(pose.turnTo(cell.centre())) / 12
                        + goal.map(cell.centre()::distanceTo).orElse(0.0) / 2
                        - (world.grid().doorway(cell) == null ? 0 : 5)))
                .limit(LOOKOUTS_TRIED)
                .toList();
    }

    private boolean inViewFrom(Cell lookout, Cell cell) {
        double metres = lookout.distanceTo(cell);
        if (metres < NEAREST_METRES || metres > FARTHEST_METRES) {
            return false;
        }
        Point from = lookout.centre();
        return world.distances().to(cell) > world.distances().to(lookout) + 4
                && Math.abs(Angles.turn(world.player().pose().at().headingTo(from), from.headingTo(cell.centre()))) < 55
                && Sight.clear(world.grid(), from, cell.centre());
    }

    private boolean lit(Cell cell) {
        return Lists.any(
                Objects.requireNonNull(world.grid().leaf(cell)).props(),
                thing -> thing.prop().light() != null && thing.at().distanceTo(cell.centre()) < 1);
    }

    /** Stands the creature at a post, facing a heading. Once seen, it leaves by a path that does not pass the player. */
    public void stand(Post post, double heading) {
        Pose pose = new Pose(post.cell().centre(), heading);
        offstage.moveTo(pose);
        Point facing = pose.at().moved(heading, 0.9);
        arbiter.request(
                Priority.MEDIUM, new Roaming.Lurking(facing, exitBeyond(post.cell()), world.tick() + WAITS_TICKS));
    }

    private Cell exitBeyond(Cell post) {
        int steps = world.distances().to(post);
        return Lists.first(
                        world.distances().between(steps + 14, steps + 18),
                        cell -> Lists.any(world.distances().wayBack(cell), step -> step.distanceTo(post) < 3))
                .orElseGet(() -> new WanderGoals(world.grid(), world.distances(), 0, dice).away(post));
    }

    /** Walks the creature across the far end of the player's view, if there is room to. Says whether it did. */
    boolean cross() {
        Pose eye = world.player().pose();
        Grid grid = world.grid();
        for (Cell from : dice.shuffled(offstage.destinations(13, 28))) {
            double turn = eye.turnTo(from.centre());
            Side across = Side.nearest(eye.at().headingTo(from.centre()) - Math.signum(turn) * 90);
            Cell middle = from.step(across, 3);
            if (Math.abs(turn) < 35
                    && world.vision().sees(middle, grid)
                    && middle.centre().distanceTo(eye.at()) > CROSSES_BEYOND_METRES
                    && Rect.spanning(from, from.step(across, 7))
                            .all(cell -> grid.tile(cell).free())) {
                offstage.moveTo(new Pose(from.centre(), across.heading()));
                arbiter.request(Priority.MEDIUM, Roaming.Wandering.from(from.step(across, 7)));
                return true;
            }
        }
        return false;
    }
}
